// Judging a word that a player submits, against the rack, the rules and the dictionary.

import { expect, IllegalPlayError, NoTileError, quote, WordListError } from "./errors.js";
import { BLANK } from "./language.js";
import { Rack } from "./rack.js";
import { WordList } from "./word_list.js";

/** @import { Language, Reason, Verdict } from "../lexiconia.js" */

const MOST_CHARACTERS = 200; // In a word. It bounds the work that a player can cause.

/**
 * Judge a word, which is text or a list of tiles in which `?e` is a blank played as E.
 * Whatever `word` is, the answer is a verdict; only a wrong `rack` or `words` throws.
 * @param {unknown} word @param {Rack} rack @param {WordList} words
 * @returns {Verdict}
 */
export function judge(word, rack, words) {
  expect(rack instanceof Rack, "a Rack");
  expect(words instanceof WordList, "a WordList");
  checkSameLanguage(words.language, rack.language);
  try {
    const made = submitted(word, rack);
    const { score, tiles, blanks } = made;
    if (!words.hasTiles(tiles)) {
      throw new IllegalPlayError("not-a-word", `not in the word list: ${quote(made.word)}`);
    }
    const left = [...rack.tiles];
    for (const [index, tile] of tiles.entries()) {
      left.splice(left.indexOf(blanks.includes(index) ? BLANK : tile), 1);
    }
    return { accepted: true, score, tiles, blanks, left, reason: null, message: null };
  } catch (error) {
    if (!(error instanceof IllegalPlayError || error instanceof NoTileError)) throw error;
    const reason = /** @type {Reason} */ ("reason" in error ? error.reason : "no-tile");
    const { message } = error;
    return { accepted: false, score: 0, tiles: [], blanks: [], left: [...rack], reason, message };
  }
}

/**
 * Throw if the word list is for another language than the rack. Another version is fine, even with
 * other scores. Having the same tiles is not enough: French and English both have A to Z.
 * @param {Language} listed @param {Language} played
 */
function checkSameLanguage(listed, played) {
  if (listed === played) return;
  const tiles = (/** @type {Language} */ own) => `${[...own.spelling.tiles].sort()}`;
  const isAkin =
    listed.tag.split("-")[0] === played.tag.split("-")[0] ||
    listed.alphabet.every((tile) => listed.letters[tile] === played.letters[tile]);
  if (!isAkin || tiles(listed) !== tiles(played)) {
    throw new WordListError(`the word list of ${listed.tag} does not fit a rack of ${played.tag}`);
  }
}

/** @param {unknown} word @param {Rack} rack */
function submitted(word, rack) {
  if (typeof word === "string") {
    checkLength(word);
    return rack.make(word);
  }
  if (Array.isArray(word)) checkLength(word);
  if (!(Array.isArray(word) && [...word].every((item) => typeof item === "string"))) {
    throw new IllegalPlayError("malformed", "expected a text or a list of tiles");
  }
  checkLength(word.map((item) => item.slice(0, 3 * MOST_CHARACTERS)).join(""));
  const { spelling, tag } = rack.language;
  const asBlanks = [...word.keys()].filter((index) => word[index].startsWith(BLANK));
  const tiles = word.map((item, index) => {
    const written = item.replace(/^\?/, "");
    const tile = spelling.tiles.has(written) ? written : spelling.fold(written);
    if (spelling.tiles.has(tile)) return tile;
    const advice = item === BLANK ? "; write the tile that a blank stands for after the ?" : "";
    const message = `${quote(item)} at position ${index + 1} is not a tile in ${tag}${advice}`;
    throw new IllegalPlayError("no-tile", message);
  });
  return rack.layOut(tiles.join(""), tiles, asBlanks);
}

/**
 * Count code points or items. Only the start is counted, so a huge word costs nothing: a code point
 * is at most two UTF-16 units, so three times the limit is enough.
 * @param {string | unknown[]} word
 */
function checkLength(word) {
  if ([...word.slice(0, 3 * MOST_CHARACTERS)].length > MOST_CHARACTERS) {
    throw new IllegalPlayError("too-long", `a word may have at most ${MOST_CHARACTERS} characters`);
  }
}
