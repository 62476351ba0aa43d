// Fetching a table's dictionary, which a browser allows only where the folder is served.

import { WordList } from "../lexiconia.js";

/** @import { Table } from "./table.js" */

/** @typedef {{words?: WordList, lack?: string}} Lookup The words, or else why there are none. */

/** @type {Map<Table, WordList>} */
const fetched = new Map();

/** @param {Table} table @returns {Promise<Lookup>} */
export async function fetchDictionary(table) {
  const { dictionary } = table.card;
  if (!dictionary) {
    return { lack: "No dictionary is published for this table, so words are not checked." };
  }
  if (!location.protocol.startsWith("http")) {
    return {
      lack:
        "Words are not checked, since a browser cannot read the dictionary from a file. " +
        "Ask for a link to this page on a web server.",
    };
  }
  const path = `words/${dictionary.tag}.kwg`;
  try {
    if (!fetched.has(table)) {
      // The fingerprint keeps a browser from using its copy of an older graph.
      const response = await fetch(`${path}?${dictionary.fingerprint}`);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const words = new WordList(await response.arrayBuffer(), table.language, dictionary);
      fetched.set(table, words);
    }
    return { words: fetched.get(table) };
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    return { lack: `Words are not checked, since ${path} could not be read (${cause}).` };
  }
}
