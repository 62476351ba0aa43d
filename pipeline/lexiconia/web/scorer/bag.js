// A language's bag of tiles: one deal from it, or a whole match's draws and exchanges.

import {
  ArgumentError,
  checkDocument,
  expect,
  IllegalPlayError,
  NoBagError,
  NotationError,
} from "./errors.js";
import { chooseDraw, DealRule } from "./fair_deals.js";
import { byCodePoints, pythonJson, shortHash } from "./hashes.js";
import { BLANK, Language } from "./language.js";
import { Rack } from "./rack.js";
import { generatorFor, shuffled } from "./seeded_random.js";

/** @import { GameDocument, Seed } from "../lexiconia.js" */

const BAG_FORMAT = 1;
const SEED_DIGITS = 32;

/** The one bag that all players of a match draw from. A seed gives the same tiles as in Python. */
export class Bag {
  /** How many of each tile a match starts with. */
  #full;
  #tiles = /** @type {string[]} */ ([]);
  #nextSeed = "";

  /** @param {Language} language @param {Seed} seed @param {GameDocument | null} [game] */
  constructor(language, seed, game = null) {
    expect(language instanceof Language, "a Language");
    if (game) checkDocument(game, "rack", "games/<id>.json");
    if (!language.counts) {
      const advice = `run \`lexiconia derive -l ${language.tag} --write --keep-scores\``;
      throw new NoBagError(`the table of ${language.tag} has scores but no counts; ${advice}`);
    }
    this.language = language;
    this.game = game;
    const counts = Object.entries({ ...language.counts, [BLANK]: language.blanks });
    this.#full = Object.fromEntries(counts.filter(([, count]) => count > 0));
    const tiles = counts.flatMap(([tile, count]) => Array(count).fill(tile));
    this.#shuffle(tiles, generatorFor(seed));
    Object.freeze(this);
  }

  /** How many tiles are left. */
  get length() {
    return this.#tiles.length;
  }

  /** Take `n` tiles out, or all that are left if those are fewer. @param {number} n */
  draw(n) {
    expect(Number.isInteger(n) && n >= 0, "a whole number of tiles to draw, from 0");
    return this.#tiles.splice(0, n);
  }

  /**
   * A rack of these tiles and as many new ones as fill it, or as the bag still has.
   * @param {string | Iterable<string>} [tiles]
   */
  refill(tiles = []) {
    const game = this.game ?? (tiles instanceof Rack ? tiles.game : null);
    if (!game) throw new ArgumentError("a refill needs a game; use new Bag(language, seed, game)");
    const kept = new Rack(tiles, this.language, game).tiles;
    const count = Math.min(game.rack - kept.length, this.length);
    const rule = dealRule(game, this.language);
    const drawn = rule ? this.#drawFairly(count, kept, rule) : this.draw(count);
    return new Rack([...kept, ...drawn], this.language, game);
  }

  /**
   * Draw as many tiles as are given, then put the given ones back. Throws IllegalPlayError.
   * @param {string | Iterable<string>} tiles
   */
  exchange(tiles) {
    const old = new Rack(tiles, this.language, this.game).tiles;
    if (old.length === 0) return [];
    const needed = Math.max(old.length, this.game?.exchange_minimum ?? 0);
    if (this.length < needed) {
      const message = `this exchange needs ${needed} tile(s) in the bag, which has ${this.length}`;
      throw new IllegalPlayError("bag-too-small", message);
    }
    const surplus = this.#surplus([...this.#tiles, ...old]);
    if (surplus.length > 0) {
      const faces = new Rack(surplus, this.language);
      throw new IllegalPlayError("not-on-rack", `not drawn from this bag: ${faces}`);
    }
    const drawn = this.draw(old.length);
    this.#shuffle([...this.#tiles, ...old], generatorFor(this.#nextSeed));
    return drawn;
  }

  /** The state, for `fromJson` or Python. It shows the tiles to come, so keep it from players. */
  toJson() {
    const [bag, tiles] = [shortHash(this.#full), this.#tiles.join(" ")];
    const state = { format: BAG_FORMAT, bag, rules: this.#rules(), tiles, seed: this.#nextSeed };
    return pythonJson(state);
  }

  /**
   * The bag that was stored, as text or parsed. Throws NotationError.
   * @param {string | object} state @param {Language} language @param {GameDocument | null} [game]
   */
  static fromJson(state, language, game = null) {
    const bag = new Bag(language, 0, game);
    const { format, bag: hash, rules, tiles, seed } = parsedState(state);
    const refuse = (/** @type {string} */ cause) => {
      throw new NotationError(`the stored bag ${cause}`);
    };
    if (format > BAG_FORMAT) refuse(`has format ${format}, which needs a newer lexiconia.js`);
    const isWhole = format === BAG_FORMAT && typeof tiles === "string" && rules !== undefined;
    if (!(isWhole && /^[0-9a-f]{32}$/.test(seed))) refuse(DAMAGED);
    if (hash !== shortHash(bag.#full)) {
      refuse(`began with other tiles than ${language.tag} has; give the match's own version`);
    }
    if (pythonJson(rules, true) !== pythonJson(bag.#rules(), true)) {
      refuse("has other rules; give the game that the match began with, if it had one");
    }
    bag.#tiles = tiles.split(" ").filter(Boolean);
    bag.#nextSeed = String(seed);
    if (bag.#surplus(bag.#tiles).length > 0) refuse(DAMAGED);
    return bag;
  }

  /**
   * Take the next tiles if they are fair. If not, each fair draw is as likely as another.
   * @param {number} count @param {string[]} kept @param {DealRule} rule
   */
  #drawFairly(count, kept, rule) {
    const draws = rule.fairDraws(rule.mixOf(kept), rule.mixOf(this.#tiles), count);
    const next = rule.mixOf(this.#tiles.slice(0, count));
    if (draws.some((draw) => `${draw.mix}` === `${next}`)) return this.draw(count);
    const random = generatorFor(this.#nextSeed);
    const needed = chooseDraw(draws, random());
    const [drawn, rest] = /** @type {string[][]} */ ([[], []]);
    for (const tile of shuffled(this.#tiles, random)) {
      (needed[rule.kindOf(tile)]-- > 0 ? drawn : rest).push(tile);
    }
    this.#shuffle(rest, random); // Else the tiles that were passed over would come next.
    return drawn;
  }

  /** Each shuffle draws the seed of the next. @param {string[]} tiles @param {() => number} random */
  #shuffle(tiles, random) {
    this.#tiles = shuffled(tiles, random);
    const digit = () => Math.floor(16 * random()).toString(16);
    this.#nextSeed = Array.from({ length: SEED_DIGITS }, digit).join("");
  }

  /** Those of the tiles that a full bag does not have. @param {string[]} tiles */
  #surplus(tiles) {
    const left = new Map(Object.entries(this.#full));
    return tiles.filter((tile) => {
      const count = left.get(tile) ?? 0;
      left.set(tile, count - 1);
      return count <= 0;
    });
  }

  /** All of the game that decides what the bag does. */
  #rules() {
    if (!this.game) return null;
    const { rack, exchange_minimum } = this.game;
    const rule = dealRule(this.game, this.language);
    if (!rule) return { rack, exchange_minimum };
    const vowels = [...rule.vowels].sort(byCodePoints).join(" ");
    return { rack, exchange_minimum, deal: [rule.minVowels, rule.minConsonants, vowels] };
  }
}

const DAMAGED = "is damaged; give the text of toJson() unchanged";

/** @param {unknown} state @returns {Record<string, any>} */
function parsedState(state) {
  try {
    return { ...(typeof state === "string" ? JSON.parse(state) : state) };
  } catch {
    return {};
  }
}

/** @param {GameDocument} game @param {Language} language */
function dealRule(game, language) {
  return game.min_vowels || game.min_consonants ? new DealRule(game, language) : null;
}

/**
 * Draw a rack from a full bag. A seed gives the same rack as in Python.
 * @param {GameDocument} game @param {Language} language @param {Seed} seed
 */
export function deal(game, language, seed) {
  checkDocument(game, "rack", "games/<id>.json");
  const bag = new Bag(language, seed, game);
  if (bag.length >= game.rack) return bag.refill();
  throw new NoBagError(`the bag of ${language.tag} cannot fill a rack of ${game.rack} tiles`);
}
