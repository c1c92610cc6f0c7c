/** @param {unknown} _figure @param {number} _pixels @returns {string | undefined} */
export const boardSvg = (_figure, _pixels) => undefined;
