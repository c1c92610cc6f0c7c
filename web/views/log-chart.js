// Figures against N, on a logarithmic axis. It needs no style sheet, so one drawing serves the page and a download.

import { html, svg } from "lit-html";

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {number} style series of one style share a colour
 * @property {boolean} [isDotted]
 * @property {(number | undefined)[]} values one for each N; 0 has no place on the axis
 * @property {(number | undefined)[][]} [spread] the most and the least, for each N
 */

/** Each can be seen on white and on near black. */
const COLOURS = ["#d1503c", "#b98100", "#3774e8", "#159477", "#a45bd0", "#7b8494", "#d0549a"];
const DASHES = ["none", "10 4", "10 3 2 3"];
const BOX = { width: 370, height: 280, left: 40, right: 358, top: 10, bottom: 238 };
const MAX_TICKS = 10;
const LINE = 18;

/** @param {Series} series */
const colourOf = ({ style }) => COLOURS[style % COLOURS.length];

/** @param {Series} series @param {string} path */
const stroked = (series, path) =>
  svg`<path d=${path} fill="none" stroke=${colourOf(series)} stroke-width="2"
    stroke-dasharray=${series.isDotted ? "2 4" : DASHES[series.style % DASHES.length]} />`;

/** @param {number[]} sizes @param {Series[]} series */
function plot(sizes, series) {
  const { left, right, top, bottom } = BOX;
  const exponents = series
    .flatMap(({ values, spread = [] }) => [values, ...spread].flat())
    .flatMap((value) => (value ? Math.log10(value) : []));
  const least = exponents.length ? Math.floor(Math.min(...exponents)) : 0;
  const decades = Math.floor(Math.max(least, ...exponents)) + 1 - least;
  const every = [1, 2, 5].find((step) => decades / step <= MAX_TICKS) ?? 10;
  const ticks = Array.from({ length: decades + 1 }, (_, i) => least + i).filter((tick) => tick % every === 0);
  /** @param {number} i */
  const x = (i) => left + (i * (right - left)) / (sizes.length - 1);
  /** @param {number} exponent */
  const y = (exponent) => bottom - ((exponent - least) * (bottom - top)) / decades;
  /** @param {Series["values"]} values */
  const pointsOf = (values) => values.map((value, i) => (value ? `${x(i)} ${y(Math.log10(value))}` : ""));

  const lines = series.map((one) => {
    const points = pointsOf(one.values);
    const [most = [], fewest = []] = (one.spread ?? []).map(pointsOf);
    return svg`<polygon points=${[...most, ...fewest.reverse()].join(" ")} fill=${colourOf(one)} opacity=".2" />
      ${stroked(one, points.map((point, i) => point && (points[i - 1] ? "L" : "M") + point).join(""))}
      <path d=${points.map((point) => point && `M${point}h0`).join("")} stroke=${colourOf(one)} stroke-width="5" stroke-linecap="round" />`;
  });
  const across = ticks.map(
    (tick) => svg`<path d="M${left} ${y(tick)}H${right}" stroke="#8884" />
      <text x="2" y=${y(tick) + 5}>10<tspan dy="-5" font-size="9">${String(tick).replace("-", "−")}</tspan></text>`,
  );
  const upright = [...sizes.keys()]
    .filter((i) => i % 2 === 0)
    .map(
      (i) =>
        svg`<path d="M${x(i)} ${top}V${bottom}" stroke="#8884" /><text x=${x(i)} y=${bottom + LINE}>${sizes[i]}</text>`,
    );
  return svg`${across}<g text-anchor="middle">${upright}<text x=${(left + right) / 2} y=${bottom + 2 * LINE}>N</text></g>${lines}`;
}

/** @param {string} description @param {number[]} sizes @param {Series[]} series */
export const logChart = (description, sizes, series) =>
  html`<svg viewBox="0 0 ${BOX.width} ${BOX.height}" role="img" aria-label=${description} fill="currentColor" font-size="13"
      >${plot(sizes, series)}</svg>
    <ul class="key">${series.map(
      (one) =>
        html`<li><svg width="30" height="8" aria-hidden="true">${stroked(one, "M0 4h30")}</svg>${one.label}</li>`,
    )}</ul>`;

/** On white, with its title and its key inside. @param {string} title @param {number[]} sizes @param {Series[]} series */
export function printedChart(title, sizes, series) {
  const [width, height] = [BOX.width + 2 * LINE, BOX.height + (series.length + 3) * LINE];
  const key = series.map((one, i) => {
    const y = BOX.height + (i + 0.5) * LINE;
    return svg`${stroked(one, `M0 ${y}h30`)}<text x="38" y=${y + 4}>${one.label}</text>`;
  });
  return html`<svg viewBox="0 0 ${width} ${height}" fill="#1d2029" font-size="12">
    <rect width=${width} height=${height} fill="#fff" /><text x=${LINE} y="26" font-size="15" font-weight="600">${title}</text>
    <g transform="translate(${LINE} ${2 * LINE})">${plot(sizes, series)}${key}</g>
  </svg>`;
}
