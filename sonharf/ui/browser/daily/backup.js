// The file that carries a player's results and unfinished games to a new phone. Pure, but for reading the file.

import { gameOf, isGame, keyOf } from "../puzzle/game.js";
import { isDayNumber, isRecord, isResult, resultOf } from "../puzzle/history.js";

/** @typedef {import("../puzzle/history.js").History} History */
/** @typedef {{history: History, games: Record<string, import("../puzzle/game.js").Game>}} Backup */
/** @typedef {Backup | {fault: string, day?: string}} Reading */

const FORMAT = "sonharf-21-kelime";
const VERSION = 1;
const MAX_BYTES = 2_000_000; // some thirty years

/** @param {Backup} backup */
export function toBackup({ history, games }) {
  return JSON.stringify({ format: FORMAT, version: VERSION, days: history, games }, null, 1) + "\n";
}

/**
 * All of the file or none of it.
 * @param {string} text
 * @param {number} today
 * @returns {Reading}
 */
export function fromBackup(text, today) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return { fault: text.includes(FORMAT) ? "cut" : "foreign" };
  }
  if (!isRecord(file) || file.format !== FORMAT) return { fault: "foreign" };
  if (typeof file.version === "number" && file.version > VERSION) return { fault: "newer" };
  const begun = file.games ?? {}; // older backups have none
  if (file.version !== VERSION || !isRecord(file.days) || !isRecord(begun)) return { fault: "cut" };
  const [days, games] = [Object.entries(file.days), Object.entries(begun)];
  for (const [day, result] of days) {
    if (!isDayNumber(day) || !isResult(result)) return { fault: "day", day: day.slice(0, 12) };
    if (Number(day) > today) return { fault: "future", day };
  }
  for (const [key, game] of games) {
    if (!isGame(game) || keyOf(game) !== key) return { fault: "day", day: key.slice(0, 12) };
    if (game.day > today) return { fault: "future", day: String(game.day) };
  }
  return {
    history: Object.fromEntries(days.map(([day, result]) => [day, resultOf(result)])),
    games: Object.fromEntries(games.map(([key, game]) => [key, gameOf(game)])),
  };
}

/**
 * @param {Blob} file
 * @param {number} today
 * @returns {Promise<Reading>}
 */
export async function readBackup(file, today) {
  if (file.size > MAX_BYTES) return { fault: "large" };
  return new Promise((resolve) => {
    // Unlike `file.text()`, this honours the byte order mark that Notepad writes.
    const reader = new FileReader();
    reader.onload = () => resolve(fromBackup(String(reader.result), today));
    reader.onerror = () => resolve({ fault: "unreadable" });
    reader.readAsText(file);
  });
}
