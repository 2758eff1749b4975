// The shared room types, with Son Harf's view and actions filled in.

/** @import { FriendsSession } from "#python/play/friends/session" */
/** @import { View } from "#python/play/friends/view" */

/** @typedef {import("../rooms/types.js").Room<View>} Room */
/** @typedef {import("../rooms/types.js").Part<Room>} Part */
/** @typedef {import("../rooms/seat.js").Seat<import("../rooms/types.js").ActionOf<FriendsSession>>} Seat */

export {};
