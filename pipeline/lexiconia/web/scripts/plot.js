// Scatter plots with a logarithmic x axis.

import { element, isolated, shape } from "./dom.js";
import { placeLabels } from "./labels.js";

/** @typedef {{x: number, y: number, label: string, stressed?: boolean}} Point */
/** @typedef {{points: Point[], xTitle: string, yTitle: string, curve?: number[][]}} Plot */

// The size of a plot, and the edges of the area in which dots lie, in its own units.
const PLOT = { width: 360, height: 320, left: 56, right: 336, top: 52, bottom: 266 };
const AXIS_WIDTH = 30;
const X_TICKS = [0.01, 0.03, 0.1, 0.3, 1, 2, 3, 5, 10, 20, 50, 100, 300, 1000];
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const MOST_STEPS = 7;
const DOT_SIZE = 6;
const LEAST_TICK_GAP = 24;

/** Points that coincide share a dot, and no label lies on a dot or another. @param {Plot} plot */
export function scatter({ points, xTitle, yTitle, curve = [] }) {
  const xs = points.map(({ x }) => x);
  const ys = [...points.map(({ y }) => y), ...curve.map(([, y]) => y)];
  const [least, most] = [Math.min(...xs), Math.max(...xs)];
  const [lowest, highest] = [Math.min(0, ...ys), Math.max(1, ...ys)];
  /** @param {number} x */
  const across = (x) => {
    const fraction = most > least ? Math.log(x / least) / Math.log(most / least) : 0.5;
    return Math.round(PLOT.left + (PLOT.right - PLOT.left) * fraction);
  };
  /** @param {number} y */
  const up = (y) =>
    Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * (y - lowest)) / (highest - lowest));

  const dots = dotsOf(points, across, up);
  const room = { left: AXIS_WIDTH, right: PLOT.width, top: 20, bottom: PLOT.bottom + 14 };
  const labels = placeLabels(dots, room);
  const picture = shape(
    "svg",
    {
      viewBox: `0 0 ${PLOT.width} ${PLOT.height}`,
      role: "img",
      "aria-label": `${yTitle} against ${xTitle.toLowerCase()}`,
    },
    yAxis(yTitle, evenTicks(lowest, highest), up, PLOT.width),
    xTicks(least, most, across).map((x) =>
      shape("text", { class: "axis", x: across(x), y: PLOT.height - 24 }, x),
    ),
    shape(
      "text",
      { class: "axis", x: PLOT.width / 2, y: PLOT.height - 5 },
      `${xTitle} (logarithmic scale)`,
    ),
    curve.length > 0 &&
      shape("polyline", { points: curve.map(([x, y]) => `${across(x)},${up(y)}`).join(" ") }),
    labels.flatMap(drawnLabel),
    dots.map(({ x, y, stressed, names }) =>
      shape(
        "circle",
        { class: stressed && "stressed", cx: x, cy: y, r: DOT_SIZE / 2 },
        shape("title", {}, names.join(" ")),
      ),
    ),
  );
  const unlabelled = dots.filter((dot) => !labels.some((label) => label.dot === dot));
  const lacking = unlabelled.map(({ place, names }) =>
    element("div", {}, `The dot at ${place} is `, isolated(names.join(" "))),
  );
  return element("figure", {}, picture, lacking.length > 0 && element("figcaption", {}, lacking));
}

/** @param {Point[]} points @param {(x: number) => number} across @param {(y: number) => number} up */
function dotsOf(points, across, up) {
  const dots = /** @type {import("./labels.js").Dot[]} */ ([]);
  for (const point of points) {
    const [x, y, stressed] = [across(point.x), up(point.y), point.stressed ?? false];
    const place = `${Number(point.x.toPrecision(2))} across and ${Number(point.y.toPrecision(2))} up`;
    const covering = dots.find(
      (dot) => dot.x === x && Math.abs(dot.y - y) < DOT_SIZE && dot.stressed === stressed,
    );
    if (covering) covering.names.push(point.label);
    else dots.push({ x, y, stressed, place, names: [point.label] });
  }
  return dots;
}

/** @param {import("./labels.js").Label} label */
function drawnLabel({ dot, box, lines, leader }) {
  const x = (box.left + box.right) / 2;
  const height = (box.bottom - box.top) / lines.length;
  const texts = lines.map((line, index) =>
    shape(
      "text",
      { class: dot.stressed ? "label stressed" : "label", x, y: box.top + (index + 0.8) * height },
      line,
    ),
  );
  const line =
    leader && shape("path", { class: "leader", d: `M${dot.x} ${dot.y}L${leader.x} ${leader.y}` });
  return [line, ...texts];
}

/**
 * The y axis: its title, numbers and grid lines.
 * @param {string} title @param {number[]} ticks @param {(y: number) => number} up @param {number} right
 */
export function yAxis(title, ticks, up, right) {
  const marks = ticks.flatMap((y) => [
    shape("path", { class: "grid", d: `M${AXIS_WIDTH} ${up(y)}H${right}` }),
    shape("text", { class: "axis", x: AXIS_WIDTH / 2 - 2, y: up(y) + 4 }, y),
  ]);
  const heading = shape("text", { class: "axis", x: 0, y: 13, style: "text-anchor: start" }, title);
  return [heading, ...marks];
}

/** Round numbers for an axis. @param {number} lowest @param {number} highest */
export function evenTicks(lowest, highest) {
  const step = STEPS.find((size) => (highest - lowest) / size <= MOST_STEPS) ?? Math.max(...STEPS);
  const ticks = [];
  for (let y = Math.ceil(lowest / step) * step; y <= highest; y += step) ticks.push(y);
  return ticks;
}

/** @param {number} least @param {number} most @param {(x: number) => number} across */
function xTicks(least, most, across) {
  const ends = [least, most].filter(Number.isInteger);
  const ticks = /** @type {number[]} */ ([]);
  for (const x of [...X_TICKS.filter((tick) => least <= tick && tick <= most), ...ends]) {
    if (ticks.every((tick) => Math.abs(across(tick) - across(x)) >= LEAST_TICK_GAP)) ticks.push(x);
  }
  return ticks;
}
