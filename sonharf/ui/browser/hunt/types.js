// The shared room types, with Kelime Avı's view and actions filled in.

/** @import { View } from "#python/games/hunt/view" */
/** @import { HuntSession } from "#python/play/hunt/session" */

/** @typedef {import("../rooms/types.js").Room<View>} Room */
/** @typedef {import("../rooms/types.js").Part<Room>} Part */
/** @typedef {import("../rooms/seat.js").Seat<import("../rooms/types.js").ActionOf<HuntSession>>} Seat */

export {};
