// The next game's settings: this browser's stored choices, overridden by those of a link.

import { Stored } from "../shared/storage.js";

export const OFFERED = {
  language: ["tr", "en"],
  difficulty: ["easy", "medium", "hard", "usta"],
  rules: ["relaxed", "classic"],
  category: ["names", "places", "countries", "words", "own"],
  turn: ["standard", "15", "30", "none"],
  people: ["1", "2", "3", "4", "5", "6"],
};

/** @typedef {Required<import("#python/play/chain/messages").Start>} Start */
/** @typedef {Pick<Start, Exclude<keyof typeof OFFERED, "people"> | "party"> & {people: string}} Choices */
/** @typedef {import("#python/play/chain/invitation").InvitationView} Invitation */

/** @type {Choices} */
const DEFAULTS = {
  language: "tr",
  difficulty: "medium",
  rules: "relaxed",
  category: "names",
  turn: "standard",
  people: "1",
  party: [],
};
const TURKISH_ONLY = ["places", "words"];

/** @type {Stored<Partial<Choices>>} */
const stored = new Stored("chain.choices", {
  version: 1,
  initial: () => /** @type {Partial<Choices>} */ ({}),
  isValid: (value) =>
    Array.isArray(value.party) &&
    Object.entries(OFFERED).every(([name, offered]) => !(name in value) || offered.includes(value[name])),
  merge: (here, other) => ({ ...other, ...here, party: here.party?.some(Boolean) ? here.party : other.party }),
});

/** @type {Partial<Choices>} What a link has chosen. It is never stored. */
let fromLink = {};

/** @returns {Choices} */
export function choices() {
  return { ...DEFAULTS, ...stored.read(), ...fromLink };
}

/** @param {Partial<Choices>} changes */
export function choose(changes) {
  stored.update((chosen) => ({ ...DEFAULTS, ...chosen, ...changes }));
  for (const name of Object.keys(changes)) delete fromLink[/** @type {keyof Choices} */ (name)];
}

/**
 * Whole sets of choices, by name. Everyday words exist only in Turkish.
 * @returns {Record<string, Partial<Choices>>}
 */
export function presets() {
  const { category, difficulty, rules, turn, people } = DEFAULTS;
  const usual = { category, difficulty, rules, turn, people };
  const childsList = choices().language === "tr" ? "words" : "names";
  return {
    usual,
    child: { ...usual, category: childsList, difficulty: "easy", turn: "none" },
    tough: { ...usual, difficulty: "hard", rules: "classic" },
    party: { ...usual, people: "2" },
  };
}

/** The name of the preset that the choices match, if any. */
export function chosenPreset() {
  return Object.entries(presets()).find(([, preset]) => areChosen(preset))?.[0];
}

/** @param {Partial<Choices>} some */
function areChosen(some) {
  const chosen = /** @type {Record<string, unknown>} */ (choices());
  return Object.entries(some).every(([name, value]) => chosen[name] === value);
}

/** The language of the chosen list. */
export function listLanguage() {
  const { category, language } = choices();
  return TURKISH_ONLY.includes(category) ? "tr" : language;
}

/** @param {Invitation} invitation */
export function followLink(invitation) {
  fromLink = choicesOf(invitation);
}

/** @param {Invitation} invitation */
export function isFollowing(invitation) {
  return areChosen(choicesOf(invitation));
}

/** The link's game has begun. A newcomer, who has no choices to go back to, keeps the link's. */
export function finishLink() {
  if (Object.keys(stored.read()).length) forgetLink();
}

export function forgetLink() {
  fromLink = {};
}

/**
 * @param {Invitation} invitation
 * @returns {Partial<Choices>}
 */
function choicesOf({ category, languages, choices: others, dare }) {
  if (!languages.length) return others;
  const { language } = choices();
  const fits = languages.includes(language) || TURKISH_ONLY.includes(category);
  return { ...others, category, language: fits ? language : languages[0], ...(dare && { people: "1" }) };
}

/** The choices as Python's "start" takes them. */
export function setup() {
  const { party, people, ...kind } = choices();
  const names = Array.from({ length: Number(people) }, (_, seat) => party[seat] ?? "");
  return { ...kind, party: names.length > 1 ? names : [] };
}
