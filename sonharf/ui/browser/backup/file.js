// The backup file: every lasting stored value, as `{"format", "version", "values": {name: {version, value}}}`.

import { gameOf, isGame, keyOf } from "../puzzle/game.js";
import { isDayNumber, isRecord, isResult, resultOf } from "../puzzle/history.js";
import { announceStorageChange, isEntry, keepUnknown, lastingEntries, lastingValues } from "../shared/storage.js";

/** @import { Entry } from "../shared/storage.js" */

/** @typedef {{fault: string, detail?: string}} Refusal `fault` names a text of backup.json */
/** @typedef {{isSaved: boolean, days: number, added: number}} Restored The counts are 21 Kelime's days. */

const FORMAT = "sonharf-backup";
const PUZZLE_FORMAT = "sonharf-21-kelime"; // 21 Kelime's own export, from earlier releases
const VERSION = 1;
const MAX_BYTES = 10_000_000; // twice what a browser's storage holds

export function backupText() {
  return JSON.stringify({ format: FORMAT, version: VERSION, values: lastingEntries() }) + "\n";
}

/**
 * @param {Blob} file
 * @param {number} today 21 Kelime's day
 * @returns {Promise<Restored | Refusal>}
 */
export async function restoreFile(file, today) {
  if (file.size > MAX_BYTES) return { fault: "large" };
  /** @type {string | null} */
  const text = await new Promise((resolve) => {
    // Unlike `file.text()`, this honours the byte order mark that Notepad writes.
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(file);
  });
  return text === null ? { fault: "unreadable" } : restore(text, today);
}

/**
 * Merge a backup into this browser's values. If any part of it is refused, nothing changes.
 * @param {string} text
 * @param {number} today
 * @returns {Promise<Restored | Refusal>}
 */
export async function restore(text, today) {
  const reading = entriesOf(text, today);
  if ("fault" in reading) return reading;
  try {
    await import("./values.js");
  } catch {
    return { fault: "offline" };
  }
  const entries = Object.entries(reading.entries);
  const refusal = entries.map(([name, entry]) => refusalOf(name, entry)).find(Boolean);
  if (refusal) return refusal;

  const daysBefore = lastingEntries()["daily.results"]?.value ?? {};
  const days = Object.keys(reading.entries["daily.results"]?.value ?? {});
  const saved = entries.map(([name, entry]) => {
    const stored = lastingValues.get(name);
    if (!stored) return keepUnknown(name, entry);
    stored.mergeIn(entry.value);
    return stored.persistent;
  });
  announceStorageChange();
  return { isSaved: saved.every(Boolean), days: days.length, added: days.filter((day) => !daysBefore[day]).length };
}

/**
 * @param {string} text
 * @param {number} today
 * @returns {{entries: Record<string, Entry>} | Refusal}
 */
function entriesOf(text, today) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return { fault: text.includes(FORMAT) || text.includes(PUZZLE_FORMAT) ? "cut" : "foreign" };
  }
  if (!isRecord(file) || ![FORMAT, PUZZLE_FORMAT].includes(file.format)) return { fault: "foreign" };
  if (file.version !== VERSION) return { fault: Number.isInteger(file.version) && file.version > 0 ? "newer" : "cut" };
  if (file.format === PUZZLE_FORMAT) return puzzleEntries(file.days, file.games ?? {}, today);
  if (!isRecord(file.values)) return { fault: "cut" };
  const [days, games] = ["daily.results", "daily.games"].map((name) => file.values[name]?.value ?? {});
  const puzzle = puzzleEntries(days, games, today);
  return "fault" in puzzle ? puzzle : { entries: file.values };
}

/**
 * 21 Kelime's days are checked one by one, since a result for a day to come would take that day's game away.
 * @param {unknown} days
 * @param {unknown} games
 * @param {number} today
 * @returns {{entries: Record<string, Entry>} | Refusal}
 */
function puzzleEntries(days, games, today) {
  if (!isRecord(days) || !isRecord(games)) return { fault: "cut" };
  for (const [day, result] of Object.entries(days)) {
    if (!isDayNumber(day) || !isResult(result)) return { fault: "day", detail: day.slice(0, 12) };
    if (Number(day) > today) return { fault: "future", detail: day };
  }
  for (const [key, game] of Object.entries(games)) {
    if (!isGame(game) || keyOf(game) !== key) return { fault: "day", detail: key.slice(0, 12) };
    if (game.day > today) return { fault: "future", detail: String(game.day) };
  }
  /** @type {(record: Record<string, any>, clean: (each: any) => unknown) => Entry} */
  const entry = (record, clean) => ({
    version: 1,
    value: Object.fromEntries(Object.entries(record).map(([key, each]) => [key, clean(each)])),
  });
  return { entries: { "daily.results": entry(days, resultOf), "daily.games": entry(games, gameOf) } };
}

/**
 * @param {string} name
 * @param {unknown} entry
 * @returns {Refusal | undefined}
 */
function refusalOf(name, entry) {
  const stored = lastingValues.get(name);
  if (isEntry(entry) && (!stored || stored.accepts(entry))) return undefined;
  const isNewer = isEntry(entry) && stored && entry.version > stored.version;
  return isNewer ? { fault: "newer" } : { fault: "part", detail: name.slice(0, 40) };
}
