// From a written word to tiles, by the procedure in docs/artifacts.md.

import { WordError } from "./errors.js";
import { byCodePoints, shortHash } from "./hashes.js";

/** @import { LanguageDocument } from "../lexiconia.js" */

const CHARACTERS_REMEMBERED = 20000;

/** The rules that count for a fingerprint. @param {LanguageDocument["spelling"]} spelling */
export function rulesInUse(spelling) {
  const isUsed = (/** @type {[string, any]} */ [key, rule]) =>
    key !== "nouns" &&
    Object.keys(rule).length > 0 &&
    rule !== { case: "ignored", marks: "significant", syllables: "whole" }[key];
  return Object.fromEntries(Object.entries(spelling).filter(isUsed));
}

/** How one language's words are spelt in its tiles. It is no part of the interface. */
export class Spelling {
  #rules;
  #characters;
  #lower;
  #replacements;
  #sequences;
  #digraphs;
  #breaks;
  #plain = remembered((character) => this.#plainForm(character));
  #played = remembered((character) => this.#playedForm(character));

  /** @param {Required<LanguageDocument>} document */
  constructor({ alphabet, spelling, folding }) {
    /** All that a word may have, with the letters that only a blank plays. */
    this.tiles = new Set([...alphabet, ...(spelling.blank_only ?? [])]);
    this.#rules = spelling;
    this.#characters = new Set([...this.tiles].join(""));
    // A tile stays as it is, also where this platform's Unicode has a lower case for it.
    this.#lower = new Map(Object.entries(folding.lower));
    for (const character of this.#characters) this.#lower.set(character, character);
    this.#replacements = new Map(Object.entries(folding.characters));
    this.#sequences = replacer(folding.sequences);
    this.#digraphs = longestFirst([...this.tiles].filter((tile) => [...tile].length > 1));
    this.#breaks = spelling.breaks.map((text) => text.split("|"));
  }

  /** The hash of all that decides which tiles a word has. A dictionary is compiled for one. */
  fingerprint() {
    return shortHash([[...this.tiles].sort(byCodePoints), rulesInUse(this.#rules)]);
  }

  /** The tiles of a word, or null if one is not allowed. @param {string} word */
  split(word, allowed = this.tiles) {
    if (typeof word !== "string") throw new WordError(`a word is a string, not ${typeof word}`);
    const pieces = this.pieces(this.fold(word));
    if (word && pieces.length === 0) return null;
    return pieces.every((piece) => allowed.has(piece)) ? pieces : null;
  }

  /** Rewrite text in the characters of the tiles. @param {string} text */
  fold(text) {
    const plain = compose(translate(compose(text), this.#plain));
    return translate(this.#sequences(plain), this.#played);
  }

  /** Cut folded text into digraphs and single characters. @param {string} folded */
  pieces(folded) {
    if (this.#digraphs.length === 0) return [...folded];
    const pieces = [];
    for (let at = 0; at < folded.length; ) {
      const digraph = this.#digraphs.find((tile) => this.#isWholeAt(folded, tile, at));
      const piece = digraph ?? String.fromCodePoint(folded.codePointAt(at) ?? 0);
      pieces.push(piece);
      at += piece.length;
    }
    return pieces;
  }

  /** @param {string} text */
  lower(text) {
    if (this.#rules.case === "significant") return compose(text);
    return compose(translate(compose(text), (c) => this.#lower.get(c) ?? c.toLowerCase()));
  }

  /** Trace the first piece without a tile back to what was written. @param {string} word */
  faultPosition(word, allowed = this.tiles) {
    const pieces = this.pieces(this.fold(word));
    const fault = pieces.findIndex((piece) => !allowed.has(piece));
    if (fault < 0) return 1;
    const offset = pieces.slice(0, fault).join("").length;
    const written = [...word];
    const rest = (/** @type {number} */ n) => this.fold(written.slice(0, n).join("")).slice(offset);
    let end = 0;
    for (let high = written.length; end < high; ) {
      const middle = (end + high) >> 1;
      if (rest(middle)) high = middle;
      else end = middle + 1;
    }
    // In decomposed text the fault may be one of the marks that follow.
    return [end, end + 1, end + 2, end + 3].find((n) => rest(n).startsWith(pieces[fault])) ?? end;
  }

  /** @param {string} folded @param {string} digraph @param {number} start */
  #isWholeAt(folded, digraph, start) {
    if (!folded.startsWith(digraph, start)) return false;
    for (let at = start + 1; at < start + digraph.length; at++) {
      for (const [left, right] of this.#breaks) {
        if (folded.startsWith(right, at) && folded.endsWith(left, at)) return false;
      }
    }
    return true;
  }

  /** @param {string} character */
  #plainForm(character) {
    const text = this.lower(character);
    const isKnown = this.#characters.has(text) || this.#replacements.has(text);
    return isKnown || !/\p{L}/u.test(character) ? text : this.lower(character.normalize("NFKC"));
  }

  /** @param {string} character @returns {string} */
  #playedForm(character) {
    const { distinct, syllables, marks } = this.#rules;
    const replacement = this.#replacements.get(character);
    if (replacement !== undefined) return replacement;
    if (this.#characters.has(character) || distinct.includes(character)) return character;
    const parts = character.normalize("NFD");
    if (syllables === "split" && /[가-힣]/.test(character)) return translate(parts, this.#played);
    if (marks !== "ignored") return character;
    if (/\p{Mn}/u.test(character)) return "";
    const rest = parts.replace(/\p{Mn}$/u, "");
    return rest === parts ? character : translate(compose(rest), this.#played);
  }
}

// Normalising sorts marks in quadratic time, so a joiner ends a long stack (UAX #15).
const MOST_MARKS = 30;
const JOINER = "\u034f";
const MAY_BE_MARK = String.raw`[^\0-\u02ff\p{L}\p{N}${JOINER}]`;
const LONG_STACK = new RegExp(`${MAY_BE_MARK}{${MOST_MARKS}}(?=${MAY_BE_MARK})`, "gu");

/** @param {string} text */
export function compose(text) {
  if (text.length <= MOST_MARKS) return text.normalize();
  const cut = text.replace(LONG_STACK, (run) => (/\p{M}/u.test(run) ? run + JOINER : run));
  if (cut !== text && text.normalize() === text) return text;
  return cut.normalize();
}

/** @param {string} text @param {(character: string) => string} rule */
function translate(text, rule) {
  let result = "";
  for (const character of text) result += rule(character);
  return result;
}

/** @param {(character: string) => string} rule */
function remembered(rule) {
  const known = /** @type {Map<string, string>} */ (new Map());
  return (/** @type {string} */ character) => {
    let result = known.get(character);
    if (result === undefined) {
      result = rule(character);
      if (known.size < CHARACTERS_REMEMBERED) known.set(character, result);
    }
    return result;
  };
}

/** @param {Record<string, string>} sequences @returns {(text: string) => string} */
function replacer(sequences) {
  const texts = longestFirst(Object.keys(sequences));
  if (texts.length === 0) return (text) => text;
  const escaped = texts.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(escaped.join("|"), "gu");
  return (text) => text.replace(pattern, (found) => sequences[found]);
}

/** @param {string[]} texts */
function longestFirst(texts) {
  return texts.sort((a, b) => b.length - a.length);
}
