// Puts questions to the lexiconia.js in a folder of artifacts. They come as JSON on standard input:
// each has a `tag`, `words`, and perhaps a `rack` and a `game`.

import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { Language, LexiconiaError, Rack, WordList } = await import(
  pathToFileURL(`${folder}/lexiconia.js`)
);
const read = (path) => JSON.parse(readFileSync(`${folder}/${path}`, "utf8"));

function outcome(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof LexiconiaError)) throw error;
    return [error.name, error.position ?? error.reason ?? null];
  }
}

function answer({ tag, words, rack: tiles, game, limit }) {
  const language = new Language(read(`languages/${tag}.json`));
  if (tiles === undefined) {
    return words.map((word) => outcome(() => [language.tiles(word), language.score(word)]));
  }
  const rack = new Rack(tiles, language, game && read(`games/${game}.json`));
  const graph = `${folder}/words/${tag}.kwg`;
  const list = existsSync(graph) ? new WordList(readFileSync(graph), language) : null;
  return {
    tiles: rack.tiles,
    made: words.map((word) => [rack.canMake(word), outcome(() => rack.make(word))]),
    listed: list && words.map((word) => list.has(word)),
    best: list && rack.bestWords(list, limit),
  };
}

const questions = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(questions.map((question) => outcome(() => answer(question)))));
