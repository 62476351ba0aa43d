// An opponent. It must choose just as scoring/bot.py does, which explains the method.

import { expect, unusable } from "./errors.js";
import { byCodePoints } from "./hashes.js";
import { BLANK } from "./language.js";
import { Rack } from "./rack.js";
import { expectSeed, generatorFor, shuffled } from "./seeded_random.js";
import { WordList } from "./word_list.js";

/** @import { RackWord, Seed } from "../lexiconia.js" */

const SHARES = [0.42, 0.55, 0.7, 0.87]; // Of levels 1 to 4.
const BEST_LEVEL = 5;
const LAST_BEGINNER = 2;
const VARIATION = 0.15;
const VIEW_MARGIN = 2;
const LEAST_VIEW = 0.5;
const MOST_VIEW = 0.85;

/** A player of `level` 1 to 5. Level 5 plays the best word. None plays an offensive one. */
export class Bot {
  /** @param {WordList} words @param {number} level */
  constructor(words, level) {
    expect(words instanceof WordList, "a WordList");
    expect(Number.isInteger(level) && level >= 1 && level <= BEST_LEVEL, "a level from 1 to 5");
    if (!words.knowsUnsuggestedWords) {
      throw unusable("the word graph is too old to say which words are offensive");
    }
    this.words = words;
    this.level = level;
  }

  /**
   * Its word for a rack, or null if that makes none. A seed always gives the same word.
   * @param {Rack} rack @param {Seed} seed
   * @returns {RackWord | null}
   */
  choose(rack, seed) {
    expect(rack instanceof Rack, "a Rack");
    expectSeed(seed);
    const { words, level } = this;
    const [best = null] = rack.bestWords(words, 1);
    if (!best || level === BEST_LEVEL) return best;
    const random = generatorFor([seed, ...[...rack].sort(byCodePoints)].join(" "));
    const share = SHARES[level - 1] * (1 + VARIATION * (2 * random() - 1));
    const maxScore = Math.floor(best.score * share + 0.5);
    const isBeginner = level <= LAST_BEGINNER;
    const tiles = rack.tiles.filter((tile) => !(isBeginner && tile === BLANK));
    const view = inView(rack, shuffled(tiles, random), VIEW_MARGIN * maxScore);
    const common = isBeginner && words.hasCommonWords;
    const made =
      view.bestWords(words, 1, { common, maxScore })[0] ??
      rack.bestWords(words, 1, { common, maxScore })[0] ??
      rack.bestWords(words, null, { common }).pop() ??
      rack.bestWords(words, null).pop();
    return rack.layOut(made.word, made.tiles);
  }
}

/**
 * The first of the rack's tiles that are worth these points together.
 * @param {Rack} rack @param {string[]} tiles @param {number} points
 */
function inView({ language, game }, tiles, points) {
  const worth = (/** @type {number} */ count) =>
    tiles.slice(0, count).reduce((sum, tile) => sum + (language.letters[tile] ?? 0), 0);
  let count = Math.floor(LEAST_VIEW * tiles.length);
  while (count + 1 <= MOST_VIEW * tiles.length && worth(count) < points) count++;
  return new Rack(tiles.slice(0, count), language, game);
}
