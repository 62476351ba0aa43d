// The word that a player is making from a rack: pressed tiles, followed by typed text.

import { NoTileError } from "../lexiconia.js";

/** @import { Rack } from "../lexiconia.js" */

/**
 * @typedef {object} Piece One tile of the word.
 * @property {string} tile
 * @property {boolean} [isBlank] Whether the player chose a blank for it.
 * @property {number} [slot] Its place on the rack. It is -1 if the rack has nothing to play it.
 */

/** Pressed tiles are never read again as text, which would turn Welsh E, RH into E, R, H. */
export class Draft {
  /** @param {Rack} rack @param {string} pressed As in `e rh ?a`. @param {string} typed */
  constructor(rack, pressed = "", typed = "") {
    this.rack = rack;
    this.typed = typed;
    /** @type {Piece[]} */
    this.pressed = pressed
      .split(" ")
      .slice(0, rack.tiles.length)
      .map((item) => ({ tile: item.replace(/^\?/, ""), isBlank: item.startsWith("?") }))
      .filter(({ tile }) => rack.language.spelling.tiles.has(tile));
  }

  get text() {
    return textOf(this.pressed) + this.typed;
  }

  /** Keep the pressed tiles with which the text begins. The rest of it is typed. */
  edit(/** @type {string} */ text) {
    while (!text.startsWith(textOf(this.pressed))) this.pressed.pop();
    this.typed = text.slice(textOf(this.pressed).length);
  }

  /** Add a tile. Text that was typed before it becomes tiles, as far as it has any. */
  add(/** @type {Piece} */ piece) {
    [this.pressed, this.typed] = [[...this.pieces(), piece], ""];
  }

  /** Put a tile back on the rack. @param {number} slot */
  takeBack(slot) {
    [this.pressed, this.typed] = [this.pieces().filter((piece) => piece.slot !== slot), ""];
  }

  /** The error for the first typed character without a tile, if there is one. */
  fault() {
    const { spelling, tag } = this.rack.language;
    const typed = this.typed.trim();
    const takesNoTile = this.pressed.length > 0 && !spelling.fold(typed); // Such as Japanese ー.
    if (!typed || takesNoTile || spelling.split(typed)) return null;
    const before = textOf(this.pressed);
    return new NoTileError(before + typed, [...before].length + spelling.faultPosition(typed), tag);
  }

  /** The word's tiles, each with its slot. A blank plays a tile that the rack lacks. */
  pieces() {
    const { tiles, language } = this.rack;
    const typed = language.spelling
      .pieces(language.spelling.fold(this.typed.trim()))
      .filter((tile) => language.spelling.tiles.has(tile));
    /** @type {Piece[]} */
    const pieces = [...this.pressed, ...typed.map((tile) => ({ tile }))];
    const taken = new Set(pieces.map(({ slot }) => slot));
    const free = (/** @type {string} */ wanted) =>
      tiles.findIndex((tile, slot) => tile === wanted && !taken.has(slot));
    return pieces.map(({ tile, isBlank, slot = -1 }) => {
      if (slot < 0 && !isBlank) slot = free(tile);
      if (slot < 0) slot = free("?");
      taken.add(slot);
      return { tile, isBlank: isBlank || tiles[slot] === "?", slot };
    });
  }
}

/** Tiles as `judge` takes them, where `?e` is a blank played as E. @param {Piece[]} pieces */
export function itemsOf(pieces) {
  return pieces.map(({ tile, isBlank }) => (isBlank ? `?${tile}` : tile));
}

/** @param {Piece[]} pieces */
function textOf(pieces) {
  return pieces.map(({ tile }) => tile).join("");
}
