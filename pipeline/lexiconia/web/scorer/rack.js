// A player's tiles, and the words that they make.

import {
  checkDocument,
  expect,
  IllegalPlayError,
  NotationError,
  quote,
  WordListError,
} from "./errors.js";
import { byCodePoints, pythonJson } from "./hashes.js";
import { BLANK, Language, spell } from "./language.js";
import { compose } from "./spelling.js";
import { layOut, WordList } from "./word_list.js";

/** @import { GameDocument, RackWord } from "../lexiconia.js" */

/** The tiles that a player holds. With a game, its rack size, least length and bonuses hold. */
export class Rack {
  #minLength;

  /**
   * @param {string | Iterable<string>} tiles A list, or text such as `QUIZ?`. `?` is a blank.
   * @param {Language} language
   * @param {GameDocument | null} [game]
   */
  constructor(tiles, language, game = null) {
    expect(language instanceof Language, "a Language");
    expect(typeof tiles?.[Symbol.iterator] === "function", "a text or a list of tiles");
    if (game) checkDocument(game, "rack", "games/<id>.json");
    const written = typeof tiles === "string" ? cutRack(tiles, language) : [...tiles];
    this.tiles = written.map((text) => readTile(String(text), language));
    this.language = language;
    this.game = game;
    this.#minLength = game?.min_length ?? 1;
    if (game && written.length > game.rack) {
      const limit = `one in ${game.id} holds ${game.rack}`;
      throw new NotationError(`the rack has ${written.length} tiles, but ${limit}`);
    }
    Object.freeze(this);
  }

  /** Whether the word is long enough, and the rack has its tiles. @param {string} word */
  canMake(word) {
    const tiles = this.language.spelling.split(word);
    if (!tiles || tiles.length < this.#minLength) return false;
    return this.#layOut(word, tiles).blanks.length <= this.#blanks();
  }

  /** Lay a word out, with blanks only where no real tile is left. @param {string} word */
  make(word) {
    return this.layOut(word, spell(word, this.language, this.language.spelling.tiles));
  }

  /**
   * As `make`, for a word that is in tiles already. It is no part of the interface.
   * @param {string} word @param {string[]} tiles @param {number[]} [asBlanks]
   */
  layOut(word, tiles, asBlanks = []) {
    if (tiles.length < this.#minLength) {
      const least = this.#minLength > 1 ? `${this.#minLength} tiles` : "a tile";
      const message = `a word needs ${least} or more, and ${quote(word)} has ${tiles.length}`;
      throw new IllegalPlayError("too-short", message);
    }
    const made = this.#layOut(word, tiles, asBlanks);
    if (made.blanks.length > this.#blanks()) {
      const face = (/** @type {number} */ index) =>
        asBlanks.includes(index) ? BLANK : this.language.faces[tiles[index]];
      const faces = made.blanks.map(face).join(" ");
      const spare = this.#blanks() ? `, and has only ${this.#blanks()} blank(s)` : "";
      const message = `for ${quote(word)} the rack lacks ${faces}${spare}`;
      throw new IllegalPlayError("not-on-rack", message);
    }
    return made;
  }

  /** The points for the word as `make` lays it out. @param {string} word */
  score(word) {
    return this.make(word).score;
  }

  /**
   * The words that score most, or all if `limit` is null. Ties go to the shorter word.
   * `common` keeps to common words, and `everything` adds the words that are never suggested.
   * @param {WordList} words @param {number | null} [limit]
   * @param {{common?: boolean, everything?: boolean, maxScore?: number | null}} [options]
   * @returns {RackWord[]}
   */
  bestWords(words, limit = 10, options = {}) {
    expect(words instanceof WordList, "a WordList");
    expect(
      limit === null || (Number.isInteger(limit) && limit >= 0),
      "a whole number or null as the limit",
    );
    expect(options !== null && typeof options === "object", "options such as { common: true }");
    const { common = false, everything = false } = options;
    const maxScore = options.maxScore ?? Infinity;
    if (pythonJson(words.language.letters, true) !== pythonJson(this.language.letters, true)) {
      throw new WordListError("the word list has other scores; open it with the rack's language");
    }
    if (common) words.requireCommonWords();
    const bonuses = this.tiles.map((_, index) => this.#bonus(index + 1));
    let best = /** @type {RackWord[]} */ ([]);
    let least = 0;
    words.anagrams(this.tiles, (tiles, points) => {
      const score = points + bonuses[tiles.length - 1];
      if (tiles.length < this.#minLength || score < least || score > maxScore) return;
      if (!everything && words.isUnsuggested(tiles)) return;
      if (common && !words.isCommon(tiles)) return;
      best.push(this.#layOut(tiles.join(""), [...tiles]));
      if (limit !== null && best.length > 2 * limit) {
        best = best.sort(byRank).slice(0, limit);
        least = best[limit - 1]?.score ?? Infinity;
      }
    });
    best = best.sort(byRank).slice(0, limit ?? Infinity);
    return best.map((made) => ({ ...made, word: words.spellingsOfTiles(made.tiles)[0] }));
  }

  [Symbol.iterator]() {
    return this.tiles.values();
  }

  toString() {
    return this.tiles.map((tile) => this.language.faces[tile] ?? tile).join(" ");
  }

  /** @param {string} word @param {string[]} tiles @param {number[]} [asBlanks] */
  #layOut(word, tiles, asBlanks) {
    const { blanks, points } = layOut(tiles, this.tiles, this.language, asBlanks);
    return { word, tiles, blanks, score: points + this.#bonus(tiles.length) };
  }

  #blanks() {
    return this.tiles.filter((tile) => tile === BLANK).length;
  }

  /** @param {number} length */
  #bonus(length) {
    const bonus = this.game?.bonus;
    // Keys that are numbers come in rising order, so the last is the greatest length reached.
    const reached = Object.entries(this.game?.length_bonuses ?? {}).filter(([n]) => +n <= length);
    return (bonus && length >= bonus.tiles ? bonus.points : 0) + (reached.pop()?.[1] ?? 0);
  }
}

// A tile in brackets, a sign, or a run of letters. Commas, spaces and parentheses only part them.
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python takes these for spaces too.
const RACK_TOKEN = /\[([^[\]]+)\]|[?.[\]]|[^\p{White_Space}\x1c-\x1f,?.[\]()]+/gu;

/**
 * Each tile of a rack as it is written. `CH` is one tile, unless the text has brackets.
 * @param {string} text @param {Language} language
 */
function cutRack(text, { alphabet, spelling }) {
  const joinsDigraphs = !text.includes("[");
  const plain = spelling.pieces(spelling.lower(text)).filter((piece) => piece !== " ");
  if (joinsDigraphs && plain.every((tile) => tile === BLANK || alphabet.includes(tile))) {
    return plain;
  }
  return [...compose(text).matchAll(RACK_TOKEN)].flatMap(([token, bracketed]) => {
    if (bracketed) return [bracketed.startsWith(BLANK) ? token : bracketed];
    // Keep one character for each written one, so the two stay aligned: İ lower-cases to two.
    const written = [...token];
    const lower = written.map((character) => [...spelling.lower(character)][0]).join("");
    return spelling.pieces(lower).flatMap((piece) => {
      const characters = written.splice(0, [...piece].length);
      const isApart = !joinsDigraphs && [...piece].every((c) => spelling.tiles.has(c));
      return isApart ? characters : [characters.join("")];
    });
  });
}

/** @param {string} written @param {Language} language */
function readTile(written, { alphabet, spelling, tag }) {
  const lower = spelling.lower(written);
  const tile = alphabet.includes(lower) ? lower : spelling.fold(written);
  if (written === BLANK || alphabet.includes(tile)) return tile;
  const advice = "write each tile as it is printed, and ? for a blank";
  throw new NotationError(`${quote(written)} is not a tile in ${tag}; ${advice}`);
}

/** @param {RackWord} a @param {RackWord} b */
function byRank(a, b) {
  const order = b.score - a.score || a.tiles.length - b.tiles.length;
  return order || byCodePoints(a.tiles.join(" "), b.tiles.join(" "));
}
