// What embed.html and the snippets that lead to it agree on.

/** By the value of `figure` in its address. @type {Record<string, string>} */
export const TAGS = {
  board: "n-queens",
  table: "n-queens-table",
  chart: "n-queens-chart",
  race: "n-queens-race",
  gallery: "n-queens-gallery",
};

/** That of its body. */
export const MARGIN = 8;

/** The letters grow with a frame that is both wide and tall. @param {string} width @param {string} height @param {boolean} isBoard */
export const fontSizeIn = (width, height, isBoard) =>
  isBoard ? `clamp(14px, min(0.023 * ${height}, 0.036 * ${width}), 26px)` : "15px";
