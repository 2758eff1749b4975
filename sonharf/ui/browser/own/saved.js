// The own list as this browser remembers it: where it came from, and what the player chose.

import { fromBase64, toBase64 } from "../shared/base64.js";
import { Stored } from "../shared/storage.js";

// The browser's storage is small, and 21 Kelime's history must always fit beside a list.
const MAX_SOURCE_BYTES = 300_000;
const MAX_ENTRIES_LENGTH = 600_000;

/**
 * @typedef {object} Source
 * @property {string} name the file's, or "" for pasted text
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {number | null} column null leaves it to the server
 * @property {boolean} givenNames
 * @property {string | null} edited the entries, one a line, once the player has changed them
 */

/** @typedef {Omit<Source, "bytes"> & {bytes: string}} SavedSource */

const stored = new Stored("own_list", {
  version: 1,
  initial: () => /** @type {SavedSource | null} */ (null),
  isValid: (value) =>
    value === null ||
    (typeof value.name === "string" &&
      /^[\w-]*={0,2}$/.test(value.bytes) &&
      value.bytes.length % 4 === 0 &&
      (value.column === null || Number.isInteger(value.column)) &&
      typeof value.givenNames === "boolean" &&
      (value.edited === null || typeof value.edited === "string")),
  merge: (here, other) => here ?? other,
});

/** @returns {Source} */
export function noSource() {
  return { name: "", bytes: new Uint8Array(), column: null, givenNames: false, edited: null };
}

/** @returns {Source} */
export function loadSource() {
  const saved = stored.read();
  if (!saved) return noSource();
  return { ...saved, bytes: new Uint8Array(fromBase64(saved.bytes)) };
}

/**
 * Of a large file only the entries are kept.
 * @param {Source} source
 * @param {string} entries
 * @returns {boolean} whether it will outlast the page
 */
export function saveSource(source, entries) {
  const keepsBytes = source.bytes.length <= MAX_SOURCE_BYTES;
  const edited = source.edited ?? (keepsBytes ? null : entries);
  const fits = (edited ?? "").length <= MAX_ENTRIES_LENGTH;
  const isEmpty = !source.bytes.length && !edited;
  stored.write(fits && !isEmpty ? { ...source, bytes: keepsBytes ? toBase64(source.bytes.buffer) : "", edited } : null);
  return fits && stored.persistent;
}
