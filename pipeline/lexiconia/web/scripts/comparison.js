// Two tables side by side, with their differences marked.

import { addressOf, rememberOptions } from "./address.js";
import { spellingNote } from "./card.js";
import {
  choice,
  counted,
  element,
  isolated,
  list,
  panel,
  paragraph,
  setChildren,
  title,
} from "./dom.js";

/** @import { Table } from "./table.js" */

/**
 * The table to offer for comparison first: another of the same language, or else English.
 * @param {Table} table @param {Table[]} tables
 */
export function likelyRival(table, tables) {
  const others = tables.filter((other) => other !== table);
  const language = table.primaryTag;
  const withTag = (/** @type {string} */ tag) => others.find((other) => other.tag === tag);
  const edition = others.find((other) => other.tag.startsWith(`${language}-`) && other.bagSize > 0);
  return withTag(language) ?? edition ?? withTag("en") ?? others.at(0);
}

/** @param {Table} first @param {Table} second @param {Table[]} tables */
export function comparisonView(first, second, tables) {
  const pair = [first, second];
  const content = element("div");
  const options = tables.map(
    ({ tag, name }) => /** @type {[string, string]} */ ([tag, `${name} (${tag})`]),
  );
  const choices = ["First table", "Second table"].map((label, side) =>
    choice(label, options, pair[side].tag, (tag) => {
      pair[side] = tables.find((table) => table.tag === tag) ?? pair[side];
      draw();
      rememberOptions({ against: pair[1].tag }, pair[0].tag);
    }),
  );

  function draw() {
    const spellings = [spellingBeside(pair[0], pair[1]), spellingBeside(pair[1], pair[0])];
    setChildren(content, [valuesOf(pair), element("div", { class: "columns" }, spellings)]);
  }

  draw();
  return [
    title("Two tables side by side"),
    element("div", { class: "controls" }, choices),
    content,
  ];
}

/** @param {Table[]} pair */
function valuesOf(pair) {
  const letters = [...new Set(pair.flatMap((table) => table.language.alphabet))];
  const rows = letters.map((letter) => ({
    name: isolated(
      (pair.find((table) => letter in table.language.letters) ?? pair[0]).face(letter),
    ),
    scores: pair.map((table) => table.language.letters[letter]),
    counts: pair.map((table) => table.language.counts?.[letter]),
  }));
  const shared = rows.filter(({ scores }) => scores.every((score) => score !== undefined));
  const differing = (/** @type {"scores" | "counts"} */ key) =>
    shared.filter((row) => row[key][0] !== row[key][1]).length;
  const summary =
    `They share ${counted(shared.length, "tile")}, with ${counted(differing("scores"), "difference")} ` +
    `in score and ${differing("counts")} in count. Tiles that only one table has: ${rows.length - shared.length}.`;
  const tags = pair.map(({ tag }) => element("a", { href: addressOf(tag) }, tag));
  const headings = ["Score", "Count"].flatMap((what) =>
    tags.map((tag) => element("th", { scope: "col" }, what, element("br"), tag.cloneNode(true))),
  );
  const head = element("tr", {}, element("th", { scope: "col" }, "Tile"), headings);
  const body = [
    ...rows.map(({ name, scores, counts }) => comparedRow(name, scores, counts)),
    comparedRow(
      "Blank",
      [0, 0],
      pair.map((table) => table.language.blanks),
    ),
    comparedRow(
      "Bag",
      [],
      pair.map((table) => table.bagSize || undefined),
    ),
  ];
  const caption = element(
    "caption",
    {},
    "Differences are marked. A dash means that a table lacks the value.",
  );
  return panel(
    "Values",
    element("p", { role: "status" }, summary),
    element(
      "table",
      { class: "figures" },
      caption,
      element("thead", {}, head),
      element("tbody", {}, body),
    ),
  );
}

/** @param {Node | string} name @param {...(number | undefined)[]} pairs */
function comparedRow(name, ...pairs) {
  const cells = pairs.flatMap((pair) => {
    if (pair.length === 0) return [element("td", { colspan: 2 })];
    const shown = pair.map((value) => value ?? "–");
    return shown.map((value) =>
      element("td", {}, pair[0] === pair[1] ? value : element("mark", {}, value)),
    );
  });
  return element("tr", {}, element("th", { scope: "row" }, name), cells);
}

/** A table's spelling, with the rules marked that the other lacks. */
function spellingBeside(/** @type {Table} */ table, /** @type {Table} */ other) {
  const others = new Set(other.card.notes.map(String));
  const notes = table.card.notes.map((note) => {
    const isShared = others.has(String(note));
    return [!isShared && element("mark", {}, "Differs:"), " ", ...spellingNote(note)];
  });
  return panel(
    `Spelling in ${table.name}`,
    paragraph(`Its values: ${table.standing.label.toLowerCase()}.`),
    list(notes),
  );
}
