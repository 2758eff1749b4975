// The player's own record at Son Harf, and the different names they have found.
// It is kept in the browser, so it outlives a server that loses its database.

import { Stored, mergeByKey, union } from "./storage.js";

/** @import { OwnRecord } from "#python/ui/scores/mine" */

/** @returns {OwnRecord} */
const empty = () => ({ best: 0, longest: 0, names: {} });

/** @type {Stored<OwnRecord>} */
const stored = new Stored("chain.record", {
  version: 1,
  initial: empty,
  merge: merged,
  isValid: ({ best, longest, names }) =>
    [best, longest].every(Number.isInteger) &&
    Object.values(names).every((list) => list.every((/** @type {unknown} */ name) => name && typeof name === "string")),
});

export function ownRecord() {
  return stored.read();
}

export function countNames() {
  return new Set(Object.values(ownRecord().names).flat()).size;
}

/**
 * Call it with every view of a game, so that a game which is left halfway counts too.
 * Pass and play and own lists do not count, and only the standard clock sets a record.
 * @param {import("#python/play/chain/view").GameView | null} game
 */
export function noteGame(game) {
  if (!game || game.party.length > 0 || game.board.category === "own") return;
  const answers = game.board.chain.filter(({ source }) => source !== "computer").map(({ word }) => word);
  if (answers.length === 0) return;
  addToRecord({
    ...empty(),
    ...(game.turn_length === "standard" && { best: game.score, longest: game.board.length }),
    ...(game.board.category === "names" && { names: { [game.board.language]: [...new Set(answers)] } }),
  });
}

/**
 * Adding the same thing twice changes nothing.
 * @param {OwnRecord} other
 */
export function addToRecord(other) {
  const before = stored.read();
  const after = merged(before, other);
  if (JSON.stringify(after) !== JSON.stringify(before)) stored.write(after);
}

export function clearRecord() {
  stored.write(empty());
}

/**
 * @param {OwnRecord} one
 * @param {OwnRecord} other
 * @returns {OwnRecord}
 */
function merged(one, other) {
  const names = mergeByKey(/** @type {typeof union<string>} */ (union))(one.names, other.names);
  return { best: Math.max(one.best, other.best), longest: Math.max(one.longest, other.longest), names };
}
