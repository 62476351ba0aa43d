// Finding room for the labels of a plot's dots.

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{x: number, y: number, stressed: boolean, names: string[], place: string}} Dot */
/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */
/** @typedef {{dot: Dot, box: Box, lines: string[], leader: Spot | null}} Label */

// The font of `svg text` in style.css. Labels are measured in bold, which is the widest case.
const LABEL_FONT = 'bold 13px "Own script", system-ui, sans-serif';
const LINE_HEIGHT = 15;
const NAMES_ON_A_LINE = [6, 4, 2];
// Around each other dot, so that a label is plainly nearest to its own.
const DOT_ROOM = 9;
const TOUCHING = 5;
const LABEL_GAP = 7; // Wider than a space, so that two labels do not read as one.
const LINE_ROOM = 2; // On each side of the plot's line.
const LINE_STEP = 3;
const MOST_ROUNDS = 6;
// A label lies beside its dot if it can, and otherwise further off, with a line that leads to it.
const DISTANCES = [5, 14, 24, 36, 50, 70, 95];
const STRAIGHT = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
];
const SLANTED = [
  [1, -1],
  [0.4, -1],
  [1, -0.4],
].flatMap(([dx, dy]) => [
  [dx, dy],
  [-dx, dy],
  [dx, -dy],
  [-dx, -dy],
]);

/**
 * A label for each dot that has room for one. None lies on a dot, on another or on the line.
 * @param {Dot[]} dots @param {Spot[]} line @param {Box} room
 */
export function placeLabels(dots, line, room) {
  const onLine = line.slice(1).flatMap((end, index) => boxesAlong(line[index], end, LINE_ROOM));
  // Stressed dots choose first, and then those with the longest labels.
  let order = [...dots].sort(
    (a, b) => Number(b.stressed) - Number(a.stressed) || b.names.length - a.names.length,
  );
  for (let round = 1; ; round++) {
    const labels = placedInOrder(order, onLine, room);
    const placed = labels.map(({ dot }) => dot);
    if (placed.length === dots.length || round === MOST_ROUNDS) return labels;
    // Those that found no room choose first in the next round.
    order = [...order.filter((dot) => !placed.includes(dot)), ...placed];
  }
}

/** @param {Dot[]} dots @param {Box[]} onLine @param {Box} room */
function placedInOrder(dots, onLine, room) {
  const labels = /** @type {Label[]} */ ([]);
  const drawn = /** @type {Box[]} */ ([]);
  for (const dot of dots) {
    // A dot that touches this one would bar every way out.
    const others = dots.filter(({ x, y }) => Math.hypot(x - dot.x, y - dot.y) > TOUCHING);
    const barredToLabels = [
      ...others.map(({ x, y }) => boxAround(x, y, DOT_ROOM, DOT_ROOM)),
      ...dots.map(({ x, y }) => boxAround(x, y, 3, 3)),
      ...drawn,
      ...onLine,
    ];
    const barredToLeaders = [...others.map(({ x, y }) => boxAround(x, y, 2, 2)), ...drawn];
    for (const label of possibleLabels(dot)) {
      const isFree = isInside(label.box, room) && !overlapsAny(label.box, barredToLabels);
      if (isFree && !alongLeader(label).some((step) => overlapsAny(step, barredToLeaders))) {
        labels.push(label);
        drawn.push(widened(label.box), ...alongLeader(label));
        break;
      }
    }
  }
  return labels;
}

/** The ways to label a dot, the nearest first. @param {Dot} dot @returns {Generator<Label>} */
function* possibleLabels(dot) {
  const shapes = NAMES_ON_A_LINE.map((size) => {
    const lines = inLines(dot.names, size);
    const halfWidth = Math.max(...lines.map(textWidth)) / 2 + 1;
    return { lines, halfWidth, halfHeight: (lines.length * LINE_HEIGHT) / 2 };
  });
  for (const distance of DISTANCES) {
    for (const { lines, halfWidth, halfHeight } of shapes) {
      for (const [dx, dy] of [...STRAIGHT, ...SLANTED]) {
        const edge = { x: dot.x + dx * distance, y: dot.y + dy * distance };
        const box = boxAround(
          edge.x + dx * halfWidth,
          edge.y + dy * halfHeight,
          halfWidth,
          halfHeight,
        );
        yield { dot, box, lines, leader: distance > DISTANCES[0] ? edge : null };
      }
    }
  }
}

/** The names in lines of even length. @param {string[]} names @param {number} most */
function inLines(names, most) {
  const length = Math.ceil(names.length / most);
  const size = Math.ceil(names.length / length);
  return Array.from({ length }, (_, line) => names.slice(line * size, (line + 1) * size).join(" "));
}

const measurer = document.createElement("canvas").getContext("2d");

/** @param {string} text */
function textWidth(text) {
  if (!measurer) return LINE_HEIGHT * text.length;
  measurer.font = LABEL_FONT;
  return measurer.measureText(text).width;
}

/** @param {number} x @param {number} y @param {number} halfWidth @param {number} halfHeight */
function boxAround(x, y, halfWidth, halfHeight) {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
}

/** @param {Box} box */
function widened(box) {
  return { ...box, left: box.left - LABEL_GAP, right: box.right + LABEL_GAP };
}

/** The line from a dot to its label, less the part that the dot hides. @param {Label} label */
function alongLeader({ dot, leader }) {
  return leader ? boxesAlong(dot, leader, 1).slice(2) : [];
}

/** Small boxes that cover a straight line. @param {Spot} from @param {Spot} to @param {number} half */
function boxesAlong(from, to, half) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(1, Math.ceil(Math.hypot(dx, dy) / LINE_STEP));
  return Array.from({ length: steps + 1 }, (_, step) =>
    boxAround(from.x + (dx * step) / steps, from.y + (dy * step) / steps, half, half),
  );
}

/** @param {Box} a @param {Box[]} others */
function overlapsAny(a, others) {
  return others.some(
    (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
  );
}

/** @param {Box} box @param {Box} room */
function isInside(box, room) {
  return (
    box.left >= room.left &&
    box.right <= room.right &&
    box.top >= room.top &&
    box.bottom <= room.bottom
  );
}
