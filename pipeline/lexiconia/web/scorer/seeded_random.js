// The random numbers of Python's `random.Random(seed).random()`, which is the Mersenne Twister.

import { expect } from "./errors.js";
import { byCodePoints, sha512 } from "./hashes.js";

/** @import { Seed } from "../lexiconia.js" */

// The sizes and constants are those of Matsumoto and Nishimura's MT19937 of 2002.
const STATE_WORDS = 624;
const MIDDLE_WORD = 397;

/** @param {unknown} seed */
export function expectSeed(seed) {
  const isText = typeof seed === "string" && !/\p{Cs}/u.test(seed);
  const isWhole = typeof seed === "bigint" || Number.isSafeInteger(seed);
  expect(isText || isWhole, "a seed: a string, a whole number or, from 2 ** 53 on, a BigInt");
}

/** A function that gives the seed's next number from 0 up to 1. @param {Seed} seed */
export function generatorFor(seed) {
  expectSeed(seed);
  const state = twisterState(keyOf(seed));
  let index = 0;
  const next = () => {
    const following = (index + 1) % STATE_WORDS;
    const joined = (state[index] & 0x80000000) | (state[following] & 0x7fffffff);
    const far = state[(index + MIDDLE_WORD) % STATE_WORDS];
    let word = far ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[index] = word;
    index = following;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  };
  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}

/** A seed in words of 32 bits, the lowest first. A text is followed by its hash. @param {Seed} seed */
function keyOf(seed) {
  let number = typeof seed === "string" ? 0n : BigInt(seed < 0 ? -seed : seed);
  if (typeof seed === "string") {
    const bytes = new TextEncoder().encode(seed);
    for (const byte of bytes) number = (number << 8n) | BigInt(byte);
    number = (number << 512n) | sha512(bytes);
  }
  const key = [];
  do {
    key.push(Number(number & 0xffffffffn));
    number >>= 32n;
  } while (number);
  return key;
}

/** @param {number[]} key */
function twisterState(key) {
  const state = new Int32Array(STATE_WORDS);
  let at = 1;
  const scrambled = (/** @type {number} */ factor) =>
    Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  const mixIn = (/** @type {number} */ factor, /** @type {number} */ addend) => {
    state[at] = (state[at] ^ scrambled(factor)) + addend;
    if (++at === STATE_WORDS) [state[0], at] = [state[at - 1], 1];
  };
  for (state[0] = 19650218; at < STATE_WORDS; at++) state[at] = scrambled(1812433253) + at;
  at = 1;
  for (let step = 0; step < Math.max(STATE_WORDS, key.length); step++) {
    mixIn(1664525, key[step % key.length] + (step % key.length));
  }
  for (let step = 1; step < STATE_WORDS; step++) mixIn(1566083941, -at);
  state[0] = 0x80000000;
  return state;
}

/**
 * The tiles in an order that depends on the generator alone, and not on how they came.
 * @param {string[]} tiles @param {() => number} random
 */
export function shuffled(tiles, random) {
  const keyed = [...tiles].sort(byCodePoints).map((tile) => ({ tile, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ tile }) => tile);
}
