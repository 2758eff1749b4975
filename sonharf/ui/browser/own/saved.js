// The own list as this browser remembers it, and the lists that it has replaced.

import { fromBase64, toBase64 } from "../shared/base64.js";
import { Stored } from "../shared/storage.js";

// The browser's storage is small, and 21 Kelime's history must always fit beside the lists.
const MAX_SOURCE_BYTES = 300_000;
const MAX_ENTRIES_LENGTH = 600_000;
const MAX_EARLIER_LISTS = 8;
const MAX_EARLIER_LENGTH = 600_000;

/**
 * Where a list came from, and what the player chose. A list stored by an older release lacks the
 * optional fields.
 * @typedef {object} Source
 * @property {string} name the file's, or "" for pasted text
 * @property {string} bytes the file or the pasted text, in base64
 * @property {number | null} column null leaves it to the server
 * @property {boolean} givenNames
 * @property {string | null} edited the entries, one a line, once the player has changed them
 * @property {number | null} [sheet]
 * @property {string[]} [kept] the texts, or the kinds, of the reader's changes that the player undid
 * @property {string} [meanings] for `edited`: the lines, with their meanings, before the first edit
 */

const current = new Stored("own_list", {
  version: 1,
  initial: () => /** @type {Source | null} */ (null),
  isValid: (value) => value === null || isSource(value),
  merge(here, other) {
    if (here && !isSame(here, other)) keepForUndo(other);
    return here ?? other;
  },
});

/** The newest first. */
const earlier = new Stored("earlier_lists", {
  version: 1,
  initial: () => /** @type {Source[]} */ ([]),
  isValid: (value) => value.every(isSource),
  merge: (here, other) => bounded([...here, ...other]),
});

/**
 * The whole list, kept in memory when it is too large to store. It is used while storage still holds `storedAs`.
 * @type {{source: Source, storedAs: Source | null} | undefined}
 */
let large;

/** @returns {Source | null} */
export function currentList() {
  const stored = current.read();
  return large && isSame(large.storedAs, stored) ? large.source : stored;
}

/** @returns {Source[]} */
export function earlierLists() {
  return earlier.read();
}

/** Whether the current list will outlast the page. */
export function isRemembered() {
  return current.persistent && !(currentList() && !current.read());
}

/**
 * Save a change that loses nothing. Of a large file only the entries are stored.
 * @param {Source | null} source
 * @param {string} [lines] what the server read from it, once that is known
 */
export function saveList(source, lines) {
  let storedAs = source;
  if (source && source.bytes.length * 0.75 > MAX_SOURCE_BYTES) {
    const edited = source.edited ?? (lines === undefined ? null : entriesOf(lines));
    storedAs = edited === null ? null : { ...source, bytes: "", edited, meanings: source.meanings ?? lines };
  }
  const length = storedAs?.edited?.length ?? 0;
  if (storedAs && length + (storedAs.meanings?.length ?? 0) > MAX_ENTRIES_LENGTH) {
    storedAs = length > MAX_ENTRIES_LENGTH ? null : { ...storedAs, meanings: "" };
  }
  large = source && storedAs !== source ? { source, storedAs } : undefined;
  current.write(storedAs);
}

/** @param {string} lines what the server read from the current list */
export function saveEntriesIfLarge(lines) {
  if (large && currentList() === large.source) saveList(large.source, lines);
}

/**
 * Put another list, or none, in the place of the current one, which becomes the newest earlier list.
 * @param {Source | null} source
 */
export function replaceList(source) {
  const replaced = current.read();
  forgetEarlier(source);
  if (!isSame(replaced, source)) keepForUndo(replaced);
  saveList(source);
}

/** @param {Source | null} source */
export function forgetEarlier(source) {
  if (earlier.read().some((each) => isSame(each, source))) {
    earlier.update((lists) => lists.filter((each) => !isSame(each, source)));
  }
}

/**
 * @param {string} name
 * @param {ArrayBuffer} bytes
 * @returns {Source}
 */
export function newSource(name, bytes) {
  return { name, bytes: toBase64(bytes), column: null, givenNames: false, edited: null };
}

/** @param {Source | null} source */
export function pastedText(source) {
  return source && !source.name ? new TextDecoder().decode(fromBase64(source.bytes)) : "";
}

/** @param {string} lines a proposal's */
export function entriesOf(lines) {
  return lines.replace(/\t.*/g, "");
}

/**
 * @param {Source | null | undefined} one
 * @param {Source | null | undefined} other
 */
export function isSame(one, other) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** @param {Source | null} source */
function keepForUndo(source) {
  if (source) earlier.update((lists) => bounded([source, ...lists]));
}

/**
 * The first few different lists. The very first is kept whatever its size.
 * @param {Source[]} lists
 */
function bounded(lists) {
  let length = 0;
  return [...new Set(lists.map((each) => JSON.stringify(each)))]
    .filter((text, index) => (length += text.length) <= MAX_EARLIER_LENGTH || index === 0)
    .slice(0, MAX_EARLIER_LISTS)
    .map((text) => /** @type {Source} */ (JSON.parse(text)));
}

/** @param {any} value */
function isSource({ name, bytes, column, givenNames, edited, sheet = null, kept = [], meanings = "" }) {
  return (
    [name, bytes, edited ?? "", meanings, ...kept].every((text) => typeof text === "string") &&
    /^[\w-]*={0,2}$/.test(bytes) &&
    bytes.length % 4 === 0 &&
    [column, sheet].every((number) => number === null || Number.isInteger(number)) &&
    typeof givenNames === "boolean" &&
    edited !== undefined &&
    Array.isArray(kept)
  );
}
