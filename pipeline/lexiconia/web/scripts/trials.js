// Trying a table out: scoring any word, and playing a dealt rack. lexiconia.js does the scoring.

import { IllegalPlayError, NoTileError, NotationError, Rack } from "../lexiconia.js";
import { rememberOptions } from "./address.js";
import { bestWordsSection } from "./best_words.js";
import {
  button,
  counted,
  element,
  isolated,
  panel,
  paragraph,
  remark,
  setChildren,
} from "./dom.js";
import { withCircle } from "./table.js";
import { tileOf, tileRow, wordTiles } from "./tiles.js";

/** @import { GameDocument, RackWord, WordList } from "../lexiconia.js" */
/** @import { Lookup } from "./dictionary.js" */
/** @import { Table } from "./table.js" */

const USUAL_RACK = 13;
const LONGEST_WORD = 200;

/** @param {Table} table @param {URLSearchParams} options @param {Promise<Lookup>} lookup */
export function wordTrial(table, options, lookup) {
  const input = wordInput("word", options);
  const result = element("div", { role: "status" });
  let words = /** @type {WordList | undefined} */ (undefined);

  function draw() {
    const word = input.value.trim();
    const score = () => ({
      word,
      tiles: table.language.tiles(word),
      blanks: [],
      score: table.language.score(word),
    });
    setChildren(result, word ? verdict(table, word, score, words) : []);
  }

  input.addEventListener("input", draw);
  lookup.then((found) => {
    words = found.words;
    draw();
  });
  draw();
  return panel("Try a word", element("label", {}, "A word, as people write it", input), result);
}

/**
 * @param {Table} table @param {URLSearchParams} options @param {Promise<Lookup>} lookup
 * @param {GameDocument} [game] The rules by which the rack is played.
 */
export function rackTrial(table, options, lookup, game) {
  const heading = "Play a rack";
  if (!table.bagSize) return panel(heading, paragraph("The table has no bag to deal from."));
  const size = Math.min(game?.rack ?? USUAL_RACK, table.bagSize);
  const input = wordInput("play", options);
  const [tiles, best] = [element("div"), element("div")];
  const result = element("div", { role: "status" });
  const controls = element(
    "div",
    { class: "controls" },
    element("label", {}, "Your word: type it, or press the tiles", input),
    button("Clear", () => type("")),
  );
  const playing = element("div", {}, tiles, controls, result, best);
  let rack = rackFrom(options.get("rack"), table, game);
  let found = /** @type {Lookup} */ ({});

  /** @param {string} text */
  function type(text) {
    input.value = text;
    input.dispatchEvent(new Event("input"));
  }

  function deal() {
    rack = new Rack(drawn(table, size), table.language, game);
    rememberOptions({ rack: rack.tiles.join(" ") });
    drawRack();
    type("");
  }

  function drawRack() {
    playing.hidden = !rack;
    if (!rack) return;
    const buttons = rack.tiles.map((letter) => {
      if (letter === "?") return tileOf(table, "", { isBlank: true });
      const tile = tileOf(table, letter, { isButton: true });
      tile.addEventListener("click", () => type(input.value + letter));
      return tile;
    });
    const hint = "To use a blank, type the letter that it stands for.";
    setChildren(tiles, [tileRow(table, buttons), rack.tiles.includes("?") && remark(hint)]);
    setChildren(best, bestWordsSection(table, rack, found));
    drawWord();
  }

  function drawWord() {
    const [word, held] = [input.value.trim(), rack];
    setChildren(
      result,
      word && held ? verdict(table, word, () => held.make(word), found.words) : [],
    );
  }

  input.addEventListener("input", drawWord);
  lookup.then((answer) => {
    found = answer;
    drawRack();
  });
  drawRack();
  return panel(heading, paragraph(button(`Deal ${counted(size, "tile")}`, deal)), playing);
}

/** A field for a word, which the address keeps under this key. */
function wordInput(/** @type {string} */ key, /** @type {URLSearchParams} */ options) {
  const input = element("input", {
    name: key,
    value: options.get(key)?.slice(0, LONGEST_WORD) ?? "",
    maxlength: LONGEST_WORD,
    dir: "auto",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  input.addEventListener("input", () => rememberOptions({ [key]: input.value }));
  return input;
}

/**
 * A word's tiles and score, or why it is refused.
 * @param {Table} table @param {string} word @param {() => RackWord} make @param {WordList} [words]
 */
function verdict(table, word, make, words) {
  try {
    const { tiles, blanks, score } = make();
    const total = element("b", {}, counted(score, "point"));
    const listed = words?.has(word)
      ? element("span", { class: "good" }, " It is in the dictionary.")
      : element("span", { class: "alert" }, " It is not in the dictionary, so a game refuses it.");
    return [
      wordTiles(table, tiles, blanks),
      paragraph(total, ` for ${counted(tiles.length, "tile")}.`, words && listed),
    ];
  } catch (error) {
    const refusal = (/** @type {import("./dom.js").Child[]} */ why) => [
      element("p", { class: "alert" }, "Refused: ", why),
    ];
    if (error instanceof NoTileError) return refusal(whyNoTile(table, error));
    if (error instanceof IllegalPlayError)
      return refusal([`${error.message}.`, digraphHint(table, word)]);
    throw error;
  }
}

/** Someone who holds S and Z may wonder why the rack lacks SZ. */
function digraphHint(/** @type {Table} */ table, /** @type {string} */ word) {
  const tiles = table.language.spelling.split(word) ?? [];
  const digraph = tiles.find(
    (tile) => tile.length > 1 && [...tile].every((c) => c in table.language.letters),
  );
  return (
    digraph &&
    ` The letters of ${table.face(digraph)} are one tile, and two tiles cannot stand for it.`
  );
}

/** @param {Table} table @param {NoTileError} error */
function whyNoTile(table, { word, character, position }) {
  const { document } = table;
  const { spelling } = table.language;
  if (!spelling.fold(word)) return ["none of its characters takes a tile."];
  const place = `(character ${position})`;
  if (/\s/.test(character)) return [`there is no tile for a space ${place}.`];
  if (/\p{C}/u.test(character)) return [`there is no tile for an invisible character ${place}.`];
  const letter = spelling.fold(character);
  const within = table.tilesWith(letter);
  let reason = "";
  if (spelling.tiles.has(letter) && !document.alphabet.includes(letter)) {
    reason = " Only a blank can play it.";
  } else if (within) {
    reason = ` It is played only as part of ${within}.`;
  } else if (document.omits?.includes(letter)) {
    reason = " The table leaves it out on purpose.";
  }
  return ["there is no tile for “", isolated(withCircle(character)), `” ${place}.${reason}`];
}

/** Tiles drawn at random from a full bag. @param {Table} table @param {number} size */
function drawn({ language }, size) {
  const counts = Object.entries({ ...language.counts, "?": language.blanks });
  const bag = counts.flatMap(([tile, count]) => Array(count).fill(tile));
  return Array.from({ length: size }, () => bag.splice(Math.random() * bag.length, 1)[0]);
}

/**
 * The rack that the address names. One that this table cannot have is dropped from the address.
 * @param {string | null} text @param {Table} table @param {GameDocument} [game]
 */
function rackFrom(text, { language }, game) {
  if (!text) return null;
  try {
    const rack = new Rack(text, language, game);
    // More tiles or blanks than a deal can give might make the search for best words endless.
    const blanks = rack.tiles.filter((tile) => tile === "?").length;
    if (rack.tiles.length <= (game?.rack ?? USUAL_RACK) && blanks <= language.blanks) return rack;
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
  }
  rememberOptions({ rack: "", play: "" });
  return null;
}
