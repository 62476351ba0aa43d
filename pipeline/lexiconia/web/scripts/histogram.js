// A histogram of scores.

import { element, shape } from "./dom.js";
import { evenTicks, yAxis } from "./plot.js";

/** @typedef {{first: number, width: number, percents: number[], title: string}} Histogram */

// The size of the picture, and the edges of the area in which bars stand, in its own units.
const BARS = { width: 360, height: 210, left: 30, right: 350, top: 28, bottom: 168 };

/** A bar has `width` whole scores, and the first starts at `first`. @param {Histogram} histogram */
export function histogramOf({ first, width, percents, title }) {
  const last = first + width * percents.length - 1;
  const tallest = Math.max(1, ...percents);
  const step = (BARS.right - BARS.left) / (last - first + 1);
  const across = (/** @type {number} */ score) => BARS.left + step * (score - first + 0.5);
  const up = (/** @type {number} */ percent) =>
    BARS.bottom - ((BARS.bottom - BARS.top) * percent) / tallest;
  const bars = percents.map((percent, index) => {
    const from = first + index * width;
    const scores = width > 1 ? `${from} to ${from + width - 1}` : from;
    const box = {
      x: across(from - 0.5) + 1,
      y: up(percent),
      width: step * width - 2,
      height: BARS.bottom - up(percent),
    };
    return shape("rect", box, shape("title", {}, `${scores}: ${percent} %`));
  });
  const picture = shape(
    "svg",
    {
      viewBox: `0 0 ${BARS.width} ${BARS.height}`,
      role: "img",
      "aria-label": `${title}, from ${first} to ${last}`,
    },
    yAxis("Per cent of all", evenTicks(0, tallest), up, BARS.right),
    bars,
    evenTicks(first, last).map((score) =>
      shape("text", { class: "axis", x: across(score), y: BARS.bottom + 16 }, score),
    ),
    shape("text", { class: "axis", x: BARS.width / 2, y: BARS.height - 5 }, title),
  );
  return element("figure", {}, picture);
}
