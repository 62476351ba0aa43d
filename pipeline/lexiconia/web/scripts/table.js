// One table of letter values, and the facts about it that several views show.

import { Language } from "../lexiconia.js";
import { counted } from "./dom.js";

/**
 * @typedef {object} Provenance The keys of a language's document that are for people.
 * @property {string} script
 * @property {string[]} aliases
 * @property {{word: string, tiles: string[], score: number}[]} examples
 * @property {string[]} sources
 * @property {number | null} independent_sources
 * @property {string | null} caveat
 * @property {string | null} derived
 * @property {string[]} [house_rules]
 * @property {string[]} [omits]
 */

/**
 * @typedef {object} Dictionary The content of `words/<tag>.json`.
 * @property {number} format
 * @property {string} tag
 * @property {string} fingerprint
 * @property {number} words
 * @property {number[]} heights
 * @property {number} bytes
 * @property {string[]} tiles
 * @property {string | null} source
 * @property {string | null} licence
 * @property {string | null} cut
 * @property {{bytes: number, fingerprint: string}} [forms] This and the rest are not in older ones.
 * @property {number} [unsuggested]
 * @property {"unsuggested" | "blocked" | "allowed"} [offensive]
 * @property {number | null} [offensive_words] Null if the language has no list of them.
 * @property {number} [common]
 * @property {string | null} [commonness]
 */

/**
 * @typedef {object} Card The LanguageCard of report_page.py.
 * @property {Required<import("../lexiconia.js").LanguageDocument> & Provenance} document
 * @property {string} direction
 * @property {[text: string, items: string[]][]} notes
 * @property {string} sheet
 * @property {string} own_name
 * @property {string[]} other_names
 * @property {string[]} unplayable
 * @property {Dictionary | null} dictionary
 */

/**
 * @typedef {object} Standing How well a table's values are confirmed.
 * @property {number} rank The better confirmed, the higher.
 * @property {string} style A class of the style sheet.
 * @property {string} label
 */

export const RANKS = { unsourced: 0, derived: 1, unconfirmed: 2 };

export class Table {
  /** @param {Card} card */
  constructor(card) {
    this.card = card;
    this.document = card.document;
    this.language = new Language(card.document);
    this.tag = card.document.tag;
    this.primaryTag = this.tag.split("-")[0];
    this.name = card.document.name;
    this.standing = standingOf(card.document);
    this.unplayable = card.unplayable;
    const { counts, blanks } = card.document;
    this.bagSize = counts ? Object.values(counts).reduce((sum, count) => sum + count, blanks) : 0;
  }

  /** The faces of the longer tiles in which a letter is played, as q is in QU. */
  tilesWith(/** @type {string} */ letter) {
    const tiles = this.language.alphabet.filter((tile) => tile !== letter && tile.includes(letter));
    return letter ? this.faces(tiles, ", ") : "";
  }

  /** The letter as it is printed on its tile. @param {string} letter */
  face(letter) {
    return withCircle(this.language.faces[letter] ?? letter);
  }

  /** @param {string[]} tiles */
  faces(tiles, separator = " ") {
    return tiles.map((tile) => this.face(tile)).join(separator);
  }
}

/** A mark has no shape alone, so it is shown on a dotted circle. @param {string} text */
export function withCircle(text) {
  return /^\p{M}/u.test(text) ? `\u25cc${text}` : text;
}

/** @param {Provenance} provenance @returns {Standing} */
function standingOf({ derived, independent_sources, sources }) {
  const agreeing = independent_sources ?? 0;
  if (derived) return { rank: RANKS.derived, style: "alert", label: "Derived, not reviewed" };
  if (agreeing > 0) {
    const label = counted(agreeing, "independent source");
    return { rank: RANKS.unconfirmed + agreeing - 1, style: agreeing > 1 ? "good" : "", label };
  }
  if (sources.length > 0) {
    const label = `${counted(sources.length, "source")} listed`;
    return { rank: RANKS.unconfirmed, style: "", label };
  }
  return { rank: RANKS.unsourced, style: "alert", label: "No source given" };
}
