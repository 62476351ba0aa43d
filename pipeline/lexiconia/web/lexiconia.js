// Lexiconia's scorer for browsers and Node, under the MIT licence. It gives the same tiles, scores,
// deals, verdicts and moves as the Python package. A build joins its parts into one module.

import { Bag, deal } from "./scorer/bag.js";
import { Bot } from "./scorer/bot.js";
import {
  ArgumentError,
  ArtifactError,
  IllegalPlayError,
  LexiconiaError,
  NoBagError,
  NoTileError,
  NotationError,
  WordError,
  WordListError,
} from "./scorer/errors.js";
import { Language } from "./scorer/language.js";
import { Rack } from "./scorer/rack.js";
import { judge } from "./scorer/verdict.js";
import { WordList } from "./scorer/word_list.js";

export {
  ArgumentError,
  ArtifactError,
  Bag,
  Bot,
  deal,
  IllegalPlayError,
  judge,
  Language,
  LexiconiaError,
  NoBagError,
  NoTileError,
  NotationError,
  Rack,
  WordError,
  WordList,
  WordListError,
};

/**
 * @typedef {object} LanguageDocument The content of `languages/<tag>.json`.
 * @property {number} format
 * @property {string} tag
 * @property {string} name
 * @property {string} [fingerprint]
 * @property {Record<string, number>} letters
 * @property {Record<string, number> | null} counts
 * @property {number} blanks
 * @property {string[]} alphabet
 * @property {string[]} vowels
 * @property {Record<string, string>} [faces]
 * @property {{case: string, marks: string, syllables: string, distinct: string[],
 *   ignore: string[], replace: Record<string, string>, breaks: string[],
 *   blank_only?: string[]}} spelling
 * @property {Record<"lower" | "sequences" | "characters", Record<string, string>>} [folding]
 */

/**
 * @typedef {object} GameDocument The content of `games/<id>.json`.
 * @property {number} format
 * @property {string} id
 * @property {number} rack
 * @property {{points: number, tiles: number} | null} bonus
 * @property {number} exchange_minimum
 * @property {number} [min_vowels]
 * @property {number} [min_consonants]
 * @property {Record<string, string[]>} [vowels]
 * @property {number} [min_length]
 * @property {Record<string, number>} [length_bonuses]
 */

/**
 * @typedef {object} DictionaryDocument The content of `words/<tag>.json`, or of a release.
 * @property {number} format
 * @property {string} tag
 * @property {string} fingerprint
 * @property {string} [spelling]
 * @property {number} words
 * @property {string[]} tiles
 * @property {number[]} heights
 * @property {number} [common]
 * @property {{words: number, fingerprint: string}} [graph]
 * @property {{bytes: number, fingerprint: string}} [forms]
 * @property {{words: Record<string, boolean>, unsuggested: Record<string, boolean>,
 *   forms: Record<string, (string | boolean)[][]>}} [changes]
 */

/**
 * @typedef {object} RackWord A word made from a rack.
 * @property {string} word
 * @property {string[]} tiles
 * @property {number[]} blanks The indexes in `tiles` that a blank stands for.
 * @property {number} score
 */

/**
 * @typedef {object} Verdict What a submitted word scores, or why it is refused.
 * @property {boolean} accepted
 * @property {number} score
 * @property {string[]} tiles
 * @property {number[]} blanks The indexes in `tiles` that a blank stands for.
 * @property {string[]} left What stays on the rack.
 * @property {Reason | null} reason
 * @property {string | null} message
 */

/**
 * @typedef {"malformed" | "too-long" | "no-tile" | "too-short" | "not-on-rack" | "not-a-word"} Reason
 */

/** @typedef {number | bigint | string} Seed */
