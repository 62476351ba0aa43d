// Times the lexiconia.js in a folder of artifacts, on the words and racks given on standard input.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { Language, Rack, WordList } = await import(pathToFileURL(`${folder}/lexiconia.js`));
const { tag, words, racks } = JSON.parse(readFileSync(0, "utf8"));
const language = new Language(JSON.parse(readFileSync(`${folder}/languages/${tag}.json`, "utf8")));
const [graph, description, forms] = ["kwg", "json", "forms"].map((suffix) =>
  readFileSync(`${folder}/words/${tag}.${suffix}`),
);
const published = new WordList(graph, language, JSON.parse(description.toString()), forms);
const held = racks.map((tiles) => new Rack(tiles, language));

/** The seconds of a second run, since the first also compiles the code. */
function seconds(work) {
  work();
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

const scoring = seconds(() => words.map((word) => language.score(word)));
const best = seconds(() => held.map((rack) => rack.bestWords(published)));
console.log(JSON.stringify({ scoring, best }));
