// What every page remembers about the player.

import { randomId } from "./random.js";
import { Stored } from "./storage.js";

/** @typedef {{id: string, nickname: string, language: string, muted: boolean}} Profile */

/** @type {Stored<Profile>} */
const stored = new Stored("profile", {
  version: 1,
  initial: () => ({ id: randomId(), nickname: "", language: "", muted: false }),
  isValid: (value) => [value.id, value.nickname, value.language].every((v) => typeof v === "string"),
});
stored.write(stored.read());

export const NICKNAME_LENGTH = 20;

export function profile() {
  return stored.read();
}

/** @param {Partial<Profile>} changes */
export function remember(changes) {
  stored.write({ ...stored.read(), ...changes });
}
