// The browser's reader of texts/*.json; sonharf/ui/texts.py reads the same files.

/** @type {Record<string, Record<string, Record<string, string>>>} */
const areas = {};
let current = "tr";

/** @param {string} area */
export async function loadTexts(area) {
  areas[area] ??= await (await fetch(new URL(`../texts/${area}.json`, import.meta.url))).json();
}

/** @param {string} language */
export function setLanguage(language) {
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  current = language;
}

/** The interface's language: "tr" or "en". It can change between two views. */
export function language() {
  return current;
}

/** For dates: the day comes first in both languages. */
export function locale() {
  return current === "tr" ? "tr" : "en-GB";
}

/** @param {string} key */
function lookUp(key) {
  const dot = key.indexOf(".");
  return areas[key.slice(0, dot)]?.[key.slice(dot + 1)]?.[current];
}

/** @param {string} key */
export function hasText(key) {
  return lookUp(key) !== undefined;
}

/**
 * `t("chain.play")` is the entry "play" of chain.json, with its {places} filled.
 * @param {string} key
 * @param {object} [values]
 */
export function t(key, values = {}) {
  const text = lookUp(key);
  if (text === undefined) throw new Error(`No text for ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(Reflect.get(values, name)));
}

/** @param {number} value */
export function tenths(value) {
  return value.toLocaleString(current, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** @param {number} value */
export function whole(value) {
  return value.toLocaleString(current);
}
