// What every page remembers about the player.

import { randomId } from "./random.js";
import { Stored, union } from "./storage.js";

/**
 * @typedef {object} Profile
 * @property {string} id a secret, by which the server knows this player's games
 * @property {string[]} [formerIds] those that this browser had before a backup gave it another
 * @property {string} nickname
 * @property {string} language
 * @property {boolean} muted
 */

/** @type {Stored<Profile>} */
const stored = new Stored("profile", {
  version: 1,
  initial: () => ({ id: randomId(), nickname: "", language: "", muted: false }),
  isValid: ({ id, nickname, language, formerIds = [] }) =>
    Array.isArray(formerIds) && [id, nickname, language, ...formerIds].every((each) => typeof each === "string"),
  merge: mergeProfiles,
});

export const NICKNAME_LENGTH = 20;

export function profile() {
  return stored.readOrCreate();
}

/** @param {Partial<Profile>} changes */
export function remember(changes) {
  stored.update((current) => ({ ...current, ...changes }));
}

/**
 * The backup's id is taken. This browser's is kept too, since games may be stored under it.
 * @param {Profile} here
 * @param {Profile} other
 * @returns {Profile}
 */
function mergeProfiles(here, other) {
  const id = here.formerIds?.includes(other.id) ? here.id : other.id;
  const ids = union([here.id, ...(here.formerIds ?? [])], [other.id, ...(other.formerIds ?? [])]);
  return {
    id,
    formerIds: ids.filter((each) => each !== id),
    nickname: here.nickname || other.nickname,
    language: here.language || other.language,
    muted: here.muted,
  };
}
