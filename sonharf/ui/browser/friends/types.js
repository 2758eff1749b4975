// The shared room types, with Son Harf's view filled in.

/** @import { PlayerView, View } from "#python/play/friends/view" */

/** @typedef {Omit<import("../rooms/types.js").Room, "players" | "phase"> & View} Room */
/** @typedef {PlayerView} Player */
/** @typedef {View["options"]} Options */
/** @typedef {import("../rooms/types.js").Limits & {lives: number}} Limits */
/** @typedef {import("../rooms/types.js").Part<Room>} Part */

export {};
