// The view of a match, as in `#es?level=2&seed=7&turn1=ch+o+?z+a&turn2=pass`.

import { LexiconiaError } from "../lexiconia.js";
import { addressOf, newSeed, rememberOptions } from "./address.js";
import { madeWord } from "./best_words.js";
import { fetchDictionary, ON_ITS_WAY } from "./dictionary.js";
import {
  button,
  choice,
  counted,
  element,
  isolated,
  list,
  panel,
  paragraph,
  remark,
  setChildren,
  title,
} from "./dom.js";
import { itemsOf } from "./draft.js";
import { gameSubject, PLAIN_GAME } from "./game.js";
import { MATCH_TURNS, Match } from "./match.js";
import { refused } from "./verdicts.js";
import { NO_DRAFT, wordEntry } from "./word_entry.js";

/** @import { GameDocument, RackWord } from "../lexiconia.js" */
/** @import { Lookup } from "./dictionary.js" */
/** @import { Turn } from "./match.js" */
/** @import { Table } from "./table.js" */

/** @type {[string, string][]} */
const LEVELS = [
  ["1", "1: a beginner"],
  ["2", "2: a casual player"],
  ["3", "3: a practised player"],
  ["4", "4: a strong player"],
  ["5", "5: always the best word"],
];
export const USUAL_LEVEL = "2";
const PASS = "pass";

/** @param {Table} table @param {URLSearchParams} options @param {GameDocument} game */
export function matchView(table, options, game) {
  const [level] = LEVELS.find(([key]) => key === options.get("level")) ?? [USUAL_LEVEL];
  const seed = options.get("seed");
  const content = element("div", { class: "match columns wide" }, remark(ON_ITS_WAY.lack));
  const cannot = (/** @type {string} */ why) =>
    setChildren(content, [
      element("p", { role: "alert" }, `A match cannot be played, since ${why}`),
    ]);

  /** @param {Lookup} lookup */
  function start(lookup) {
    if (!content.isConnected) return; // The reader has moved on, and the address is another view's.
    const advice = table.card.dictionary ? "" : ` “lexiconia dictionary ${table.tag}” adds one.`;
    if (!lookup.words) return cannot(lookup.cause + advice);
    const setup = setupPanel(table, game, level);
    if (!seed) return setChildren(content, [setup]);
    /**
     * Show an error in place of the match. A damaged file of written forms can throw in any turn.
     * @param {() => void} act
     */
    const guarded = (act) => {
      try {
        act();
      } catch (error) {
        if (!(error instanceof LexiconiaError)) throw error;
        cannot(`${error.message}.`);
      }
    };
    const { words } = lookup;
    guarded(() => {
      const match = new Match(words, game, Number(level), seed);
      replay(match, options);
      setChildren(content, [...matchPanels(table, match, lookup, guarded), setup]);
    });
  }

  if (!table.bagSize) cannot("the table has no bag to deal from.");
  else if (table.bagSize < 2 * game.rack) cannot("the bag has too few tiles for two racks.");
  else fetchDictionary(table).then(start);
  const back = element("a", { href: addressOf(table.tag) }, isolated(table.name));
  return [title("A match in ", back), content];
}

/** Play the moves that the address names. A refused one is dropped, with all that follow it. */
function replay(/** @type {Match} */ match, /** @type {URLSearchParams} */ options) {
  for (let turn = 1; turn <= MATCH_TURNS; turn++) {
    const move = options.get(`turn${turn}`);
    if (!move) continue;
    const isNext = match.turns.length === turn - 1 && !match.isOver;
    if (!(isNext && match.play(move === PASS ? null : move.split(" ")))) {
      rememberOptions({ [`turn${turn}`]: "" });
    }
  }
}

/** @param {Table} table @param {GameDocument} game @param {string} level */
function setupPanel(table, game, level) {
  const levels = choice("The bot's level", LEVELS, level, (chosen) => {
    level = chosen;
  });
  const begin = button("Start a match", () => {
    location.hash = addressOf(table.tag, { level, seed: newSeed() });
  });
  begin.className = "chief";
  const rules = element("a", { href: addressOf(gameSubject(game)) }, "the game's rules");
  return panel(
    "A new match",
    paragraph(
      `You and a bot take ${MATCH_TURNS} turns each, with ${counted(game.rack, "tile")} from one bag. `,
      "Make one word a turn, and your rack is filled up again. ",
      "If you pass, you exchange all your tiles while the bag has enough.",
      game !== PLAIN_GAME && [" See also ", rules, "."],
    ),
    element("div", { class: "controls" }, levels, begin),
  );
}

/**
 * @param {Table} table @param {Match} match @param {Lookup} lookup
 * @param {(act: () => void) => void} guarded
 */
function matchPanels(table, match, lookup, guarded) {
  const heading = element("h2", { tabindex: -1 });
  const standing = element("div", { role: "status", class: "standing" });
  const form = element("form");
  const record = element("div", { class: "panel" });

  /** @param {string[] | null} items */
  function play(items) {
    const wasTyping = document.activeElement instanceof HTMLInputElement;
    if (!match.play(items)) return; // The verdict already says why.
    rememberOptions({ [`turn${match.turns.length}`]: items?.join(" ") ?? PASS, ...NO_DRAFT });
    draw();
    // Focusing the field for someone who presses tiles would open a phone's keyboard.
    ((wasTyping && form.querySelector("input")) || heading).focus();
  }

  function draw() {
    const last = match.turns.at(-1);
    heading.textContent = headline(match);
    setChildren(standing, [scoreboard(match), last && turnInWords(last)]);
    setChildren(record, recordOf(table, match));
    if (match.isOver) return setChildren(form, []);
    const submit = element("button", { class: "chief" }, "Play");
    const pass = button("Pass", () => guarded(() => play(null)));
    const { parts, draft, result } = wordEntry(table, match.rack, () => lookup, [submit]);
    const bag = element(
      "span",
      { class: "faint" },
      `${counted(match.bag.length, "tile")} in the bag`,
    );
    setChildren(form, [...parts, element("div", { class: "controls passing" }, pass, bag)]);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!draft.text.trim()) setChildren(result, [refused("make a word first, or pass.")]);
      else if (!draft.fault()) guarded(() => play(itemsOf(draft.pieces())));
    };
  }

  draw();
  return [element("div", { class: "panel" }, heading, standing, form), record];
}

/** @param {Match} match */
function headline(match) {
  if (!match.isOver) return `Turn ${match.turns.length + 1} of ${MATCH_TURNS}`;
  const lead = match.total("yours") - match.total("bots");
  if (lead === 0) return "It is a draw";
  return `${lead > 0 ? "You win" : "The bot wins"} by ${counted(Math.abs(lead), "point")}`;
}

/** @param {Match} match */
function scoreboard(match) {
  const side = (/** @type {string} */ name, /** @type {number} */ score) =>
    element("span", {}, `${name} `, element("b", {}, score), " ");
  const sides = [
    side("You", match.total("yours")),
    side(`Level ${match.bot.level} bot`, match.total("bots")),
  ];
  return element("p", { class: "scoreboard" }, sides);
}

/** @param {Turn} turn */
function turnInWords({ yours, bots }) {
  const move = (/** @type {RackWord | null} */ made) =>
    made ? ["played ", element("b", {}, isolated(made.word)), ` for ${made.score}.`] : ["passed."];
  return paragraph("You ", move(yours), " The bot ", move(bots));
}

/** @param {Table} table @param {Match} match */
function recordOf(table, match) {
  const line = (
    /** @type {string} */ name,
    /** @type {RackWord | null} */ made,
    none = "passed",
  ) => [
    element("span", { class: "faint" }, `${name} `),
    element("span", {}, made ? madeWord(table, made) : none),
  ];
  const turns = match.turns.map(({ yours, best, bots }) =>
    element(
      "li",
      {},
      list([line("You", yours), line("Your best", best, "no word"), line("Bot", bots)]),
    ),
  );
  const key =
    "“Your best” is the best word that your rack had. A blank plays each underlined tile.";
  return [
    element("h2", {}, "The turns"),
    turns.length > 0 && element("ol", { class: "turns" }, turns),
    remark(turns.length > 0 ? key : "None is played yet. You begin."),
  ];
}
