// A published dictionary.

import { checkDocument, expect, unusable, WordListError } from "./errors.js";
import { sha256, shortHash } from "./hashes.js";
import { BLANK, Language } from "./language.js";
import {
  ENDS_RUN,
  ENDS_WORD,
  follow,
  NEXT_RUN,
  readGraph,
  TILE_SHIFT,
  WrittenForms,
} from "./word_graph.js";

/** @import { DictionaryDocument } from "../lexiconia.js" */

/** A published dictionary. */
export class WordList {
  #nodes;
  #tiles;
  #numbers;
  #unsuggested;
  #forms;
  // What a released version changes in the graph that it shares, by tiles joined with spaces.
  #changedWords;
  #changedUnsuggested;

  /**
   * @param {ArrayBuffer | Uint8Array} bytes The content of `words/<tag>.kwg`.
   * @param {Language} language
   * @param {DictionaryDocument} [description]
   * @param {ArrayBuffer | Uint8Array | null} [forms] The content of `words/<tag>.forms`.
   */
  constructor(bytes, language, description, forms = null) {
    expect(language instanceof Language, "a Language");
    expect(bytes?.byteLength >= 0, "the bytes of words/<tag>.kwg");
    if (description) checkDocument(description, "tiles", "words/<tag>.json");
    expect(forms === null || forms.byteLength >= 0, "the bytes of words/<tag>.forms");
    if (description && description.tag.split("-")[0] !== language.tag.split("-")[0]) {
      throw new WordListError(`the word list is for ${description.tag}, not ${language.tag}`);
    }
    const { tiles } = language.spelling;
    const numbered = description?.tiles ?? [...tiles];
    if (numbered.length !== tiles.size || !numbered.every((tile) => tiles.has(tile))) {
      throw unusable(`the word graph has other tiles than ${language.tag}`);
    }
    const nodes = readGraph(new Uint8Array(bytes), tiles.size);
    if (!nodes) throw unusable(`the bytes are not a whole word graph of ${language.tag}`);
    if (description) {
      const { words, fingerprint } = description.graph ?? description;
      const hashed = [sha256(new Uint8Array(bytes)), words, description.heights, numbered];
      if (shortHash(hashed) !== fingerprint) {
        throw unusable("the word graph is not the one that the description names");
      }
      if (description.spelling && description.spelling !== language.spelling.fingerprint()) {
        throw unusable(`the word graph was compiled for other spelling rules than ${language.tag}`);
      }
    }
    this.language = language;
    /** What names this version, if a description was given. */
    this.fingerprint = description?.fingerprint;
    this.#changedWords = byTiles(description?.changes?.words);
    this.#changedUnsuggested = byTiles(description?.changes?.unsuggested);
    this.#nodes = nodes;
    this.#tiles = ["", ...numbered];
    this.#numbers = new Map(numbered.map((tile, index) => [tile, index + 1]));
    // A last node without a tile points at the words never suggested. Older files have none.
    const last = nodes[nodes.length - 1];
    this.#unsuggested = nodes.length > 2 && last >>> TILE_SHIFT === 0 ? last : 0;
    this.#forms = forms && new WrittenForms(new Uint8Array(forms), description);
    /** It is no part of the interface. */
    this.hasCommonWords = this.#forms?.hasCommonWords ?? false;
    /** It is no part of the interface. */
    this.knowsUnsuggestedWords = this.#unsuggested !== 0;
    Object.freeze(this);
  }

  /** Whether the dictionary has a word, as people write it. @param {string} word */
  has(word) {
    return this.#listedTiles(word) !== null;
  }

  /** Every listed written form with the word's tiles, the commonest first. @param {string} word */
  spellings(word) {
    const tiles = this.#listedTiles(word);
    return tiles ? this.spellingsOfTiles(tiles) : [];
  }

  /** It is no part of the interface. @param {string[]} tiles Those of a listed word. */
  spellingsOfTiles(tiles) {
    const found = this.#forms?.find(tiles) ?? [];
    return found.length > 0 ? found.map((form) => form.written) : [tiles.join("")];
  }

  /** It is no part of the interface. @param {string[]} tiles */
  isCommon(tiles) {
    return this.#forms?.find(tiles).some((form) => form.isCommon) ?? false;
  }

  /** It is no part of the interface. @param {string[]} tiles */
  isUnsuggested(tiles) {
    return this.#holds(this.#unsuggested, this.#changedUnsuggested, tiles);
  }

  /** It is no part of the interface. */
  requireCommonWords() {
    if (this.hasCommonWords) return;
    const advice = this.#forms
      ? "run `lexiconia dictionary <tag> --corpus <text>`, and build again"
      : "give WordList the bytes of words/<tag>.forms as its fourth argument";
    throw new WordListError(`the word list does not know which words are common; ${advice}`);
  }

  /**
   * Visit each word that a rack makes. It is no part of the interface.
   * @param {string[]} rack @param {(tiles: string[], points: number) => void} visit
   */
  anagrams(rack, visit) {
    const values = this.#tiles.map((tile) => this.language.letters[tile] ?? 0);
    // How many the rack has of each tile. Number 0 stands for the blank.
    const held = this.#tiles.map((tile) => rack.filter((own) => own === (tile || BLANK)).length);
    const word = /** @type {string[]} */ ([]);
    const changed = this.#changedWords;
    const isChanged = () => changed.size > 0 && changed.has(word.join(" "));
    /** @param {number} run @param {number} points */
    const extend = (run, points) => {
      for (let index = run, node = 0; run && !(node & ENDS_RUN); index++) {
        node = this.#nodes[index];
        const tile = node >>> TILE_SHIFT;
        const used = held[tile] ? tile : 0; // A real tile always does better than a blank.
        if (!held[used]) continue;
        held[used]--;
        word.push(this.#tiles[tile]);
        if (node & ENDS_WORD && !isChanged()) visit(word, points + values[used]);
        extend(node & NEXT_RUN, points + values[used]);
        word.pop();
        held[used]++;
      }
    };
    extend(this.#nodes[0] & NEXT_RUN, 0);
    for (const [joined, isWord] of changed) {
      const tiles = joined.split(" ");
      const { blanks, points } = layOut(tiles, rack, this.language);
      if (isWord && blanks.length <= held[0]) visit(tiles, points);
    }
  }

  /** It is no part of the interface. @param {string[]} tiles */
  hasTiles(tiles) {
    return this.#holds(this.#nodes[0], this.#changedWords, tiles);
  }

  /** The tiles of a word, or null if it is not listed. @param {string} word */
  #listedTiles(word) {
    const tiles = typeof word === "string" && this.language.spelling.split(word);
    return tiles && this.hasTiles(tiles) ? tiles : null;
  }

  /**
   * @param {number} root A node that points at a graph.
   * @param {Map<string, boolean>} changes @param {string[]} tiles
   */
  #holds(root, changes, tiles) {
    const changed = changes.size > 0 ? changes.get(tiles.join(" ")) : undefined;
    const numbers = tiles.map((tile) => this.#numbers.get(tile) ?? 0);
    return changed ?? (follow(this.#nodes, root & NEXT_RUN, numbers) & ENDS_WORD) !== 0;
  }
}

/**
 * Key a release's changed words by their tiles joined with spaces. The file writes "c a t" as
 * "cat", and has spaces only in a word with a digraph, as in "ch e".
 * @param {Record<string, boolean>} words
 */
function byTiles(words = {}) {
  const spaced = (/** @type {string} */ word) => (word.includes(" ") ? word : [...word].join(" "));
  return new Map(Object.entries(words).map(([word, isHeld]) => [spaced(word), isHeld]));
}

/**
 * The indexes of the tiles that a rack lacks, and the points of the others.
 * @param {string[]} tiles @param {string[]} rack @param {Language} language
 * @param {number[]} [asBlanks] Where a blank is used even if the rack has the tile.
 */
export function layOut(tiles, rack, language, asBlanks = []) {
  const left = [...rack];
  const blanks = [];
  let points = 0;
  for (const [index, tile] of tiles.entries()) {
    if (left.includes(tile) && !asBlanks.includes(index)) {
      left.splice(left.indexOf(tile), 1);
      points += language.letters[tile];
    } else {
      blanks.push(index);
    }
  }
  return { blanks, points };
}
