// The shared room types, with the class's view and actions filled in.

/** @import { View } from "#python/games/chain/classroom/view" */
/** @import { ClassSession } from "#python/play/classroom/session" */

/** @typedef {import("../rooms/types.js").Room<View>} Room */
/** @typedef {import("../rooms/types.js").Part<Room>} Part */
/** @typedef {import("../rooms/seat.js").Seat<import("../rooms/types.js").ActionOf<ClassSession>>} Seat */

export {};
