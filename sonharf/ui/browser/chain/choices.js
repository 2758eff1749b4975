// The kind of game that this browser last chose.

import { Stored } from "../shared/storage.js";

export const OFFERED = {
  language: ["tr", "en"],
  difficulty: ["easy", "medium", "hard", "usta"],
  rules: ["relaxed", "classic"],
  category: ["names", "places", "countries", "words", "own"],
  people: ["1", "2", "3", "4", "5", "6"],
};

/** @typedef {Record<keyof typeof OFFERED, string> & {party: string[]}} Choices */

/** @type {Stored<Choices>} */
const stored = new Stored("chain.choices", {
  version: 1,
  initial: () => ({
    language: "tr",
    difficulty: "medium",
    rules: "relaxed",
    category: "names",
    people: "1",
    party: [],
  }),
  isValid: (value) =>
    Array.isArray(value.party) &&
    Object.entries(OFFERED).every(([name, offered]) => offered.includes(value[name])),
});

export function choices() {
  return stored.read();
}

/** @param {Partial<Choices>} changes */
export function choose(changes) {
  stored.write({ ...stored.read(), ...changes });
}

/** The choices as Python's "start" takes them. */
export function setup() {
  const { party, people, ...kind } = choices();
  const names = Array.from({ length: Number(people) }, (_, seat) => party[seat] ?? "");
  return { ...kind, party: names.length > 1 ? names : [] };
}
