// The earliest artifacts lack some keys of a language, which follow from the others.

import { shortHash } from "./hashes.js";
import { rulesInUse } from "./spelling.js";

/** @import { LanguageDocument } from "../lexiconia.js" */

// The letters of the first, middle and last parts of a Korean syllable, by their first code point.
const JAMO = {
  "\u1100": "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ",
  "\u1161": "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅘ ㅙ ㅚ ㅛ ㅜ ㅝ ㅞ ㅟ ㅠ ㅡ ㅢ ㅣ",
  "\u11a8":
    "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ",
};
// Places within an Indic script's block. Each vowel stands at a fixed distance before its sign.
const VOWEL_A = 0x05;
const FIRST_SIGN = 0x3e;
const VIRAMA = 0x4d;
const SIGN_TO_VOWEL = 0x38;

/** @param {LanguageDocument} document @returns {Required<LanguageDocument>} */
export function completed(document) {
  const { alphabet, letters, counts, blanks, spelling } = document;
  return {
    ...document,
    fingerprint: document.fingerprint ?? shortHash([letters, counts, blanks, rulesInUse(spelling)]),
    faces: document.faces ?? Object.fromEntries(alphabet.map((x) => [x, capitals(x, spelling)])),
    folding: document.folding ?? foldingOf(document),
  };
}

/** @param {string} tile @param {LanguageDocument["spelling"]} spelling */
function capitals(tile, spelling) {
  if (spelling.case === "significant" || /\p{sc=Georgian}/u.test(tile)) return tile;
  return tile.replace("ß", "ẞ").toLocaleUpperCase(spelling.case === "dotted-i" ? "tr" : "en");
}

/** @param {LanguageDocument} document */
function foldingOf({ alphabet, spelling }) {
  const known = alphabet.join("");
  const characters = /** @type {Record<string, string>} */ ({});
  const sequences = /** @type {Record<string, string>} */ ({});
  if (spelling.syllables === "split") {
    for (const [first, letters] of Object.entries(JAMO)) {
      for (const [index, played] of letters.split(" ").entries()) {
        characters[String.fromCharCode(first.charCodeAt(0) + index)] = played;
      }
    }
  }
  for (const mark of known.includes("'") ? "’ʼ" : "") {
    if (!known.includes(mark)) characters[mark] = "'";
  }
  for (const ignored of spelling.ignore) characters[ignored] = "";
  for (const [written, played] of Object.entries(spelling.replace)) {
    ([...written].length > 1 ? sequences : characters)[written] = played;
  }
  for (const tile of spelling.syllables === "split" ? alphabet : []) {
    const block = tile.charCodeAt(1) - VIRAMA;
    if (block % 128 !== 0) continue;
    const at = (/** @type {number} */ place) => String.fromCharCode(block + place);
    sequences[tile] = tile;
    sequences[tile[0]] = tile + at(VOWEL_A);
    for (let sign = FIRST_SIGN; sign < VIRAMA; sign++) {
      sequences[tile[0] + at(sign)] = tile + at(sign - SIGN_TO_VOWEL);
    }
  }
  const lower = { ς: "σ", ...(spelling.case === "dotted-i" && { I: "ı", İ: "i" }) };
  return { lower, sequences, characters };
}
