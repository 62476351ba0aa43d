// Finding room for the labels of a plot's dots.

/** @typedef {{x: number, y: number, stressed: boolean, names: string[], place: string}} Dot */
/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */
/** @typedef {{dot: Dot, box: Box, lines: string[], leader: {x: number, y: number} | null}} Label */

const LABEL_FONT = "bold 13px system-ui, sans-serif"; // As in the style sheet, at its widest.
const LINE_HEIGHT = 15;
const NAMES_ON_A_LINE = [6, 4, 2];
// Around each other dot, so that a label is plainly nearest to its own.
const DOT_ROOM = 9;
const LABEL_GAP = 7; // Wider than a space, so that two labels do not read as one.
const LEADER_STEPS = 10;
// A label lies beside its dot if it can, and otherwise further off, with a line that leads to it.
const DISTANCES = [5, 14, 24, 36, 50, 70];
const DIRECTIONS = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/** A label for each dot that has room for one. @param {Dot[]} dots @param {Box} room */
export function placeLabels(dots, room) {
  const labels = /** @type {Label[]} */ ([]);
  // Stressed dots choose first, and then those with the longest labels.
  const byNeed = [...dots].sort(
    (a, b) => Number(b.stressed) - Number(a.stressed) || b.names.length - a.names.length,
  );
  for (const dot of byNeed) {
    const others = dots.filter(({ x, y }) => x !== dot.x || y !== dot.y);
    const drawn = labels.flatMap((label) => [widened(label.box), ...alongLeader(label)]);
    const barredToLabels = [
      ...drawn,
      ...others.map(({ x, y }) => boxAround(x, y, DOT_ROOM, DOT_ROOM)),
    ];
    const barredToLeaders = [...drawn, ...others.map(({ x, y }) => boxAround(x, y, 3, 3))];
    for (const label of possibleLabels(dot)) {
      const isFree = isInside(label.box, room) && !overlapsAny(label.box, barredToLabels);
      if (isFree && !alongLeader(label).some((step) => overlapsAny(step, barredToLeaders))) {
        labels.push(label);
        break;
      }
    }
  }
  return labels;
}

/** The ways to label a dot, the nearest first. @param {Dot} dot @returns {Generator<Label>} */
function* possibleLabels(dot) {
  for (const distance of DISTANCES) {
    for (const size of NAMES_ON_A_LINE) {
      const lines = inLines(dot.names, size);
      const halfWidth = Math.max(...lines.map(textWidth)) / 2 + 1;
      const halfHeight = (lines.length * LINE_HEIGHT) / 2;
      for (const [dx, dy] of DIRECTIONS) {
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

/** Small boxes that cover the line from a dot to its label. @param {Label} label */
function alongLeader({ dot, leader }) {
  if (!leader) return [];
  return Array.from({ length: LEADER_STEPS }, (_, step) => {
    const share = (step + 1) / LEADER_STEPS;
    return boxAround(dot.x + share * (leader.x - dot.x), dot.y + share * (leader.y - dot.y), 1, 1);
  });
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
