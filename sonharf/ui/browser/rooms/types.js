// How a game's generated view combines with the room's, and what a game gives to the shared page.

/** @import { PageView, RoomView } from "#python/play/rooms/view" */
/** @import { Player } from "#python/seating" */
/** @import { NewRoomOptions } from "../shared/new_room.js" */
/** @import { Reply } from "../shared/protocol.js" */
/** @import { Details } from "./players.js" */
/** @import { Seat } from "./seat.js" */

/**
 * The fields that the shared page reads from any game's view. `phase` is "lobby", "finished" or the game's own.
 * @typedef {{players: Player[], phase: string, turn: number, has_begun: boolean}} GameView
 */

/**
 * A room's view, merged with its game's.
 * @template [Game=GameView]
 * @typedef {Omit<RoomView, "game"> & Game} Room
 */

/**
 * A part of a room's page. It is built once, so that its fields keep their text and focus.
 * @template [R=Room]
 * @typedef {{element: HTMLElement, render: (room: R, view: PageView) => void, stop?: () => void}} Part
 */

/**
 * The actions that a Python session takes in a `Play` message.
 * @template {{message: unknown}} Session
 * @typedef {Session["message"] extends infer M ? (M extends {action: infer A} ? A : never) : never} ActionOf
 */

/**
 * What a game adds to the page that all rooms share.
 * @template {Room} [R=any]
 * @template [Limits=any]
 * @typedef {object} RoomGame
 * @property {string} name its texts have `title`, `tagline`, `invitation`, `chat_empty` and `how_1` to `how_4`
 * @property {() => HTMLElement} emblem a picture for the entrance
 * @property {(seat: Seat, limits: Limits) => Part<R>[]} parts
 * @property {(player: R["players"][number], room: R) => Details} describe
 * @property {(before: R, room: R) => void} cue sounds and announcements for a change
 * @property {(room: R) => string} [chatHint]
 * @property {() => HTMLElement} [entranceLink] another kind of room, offered below "Create a room"
 * @property {(seat: Seat, options: NewRoomOptions) => Promise<Reply>} [create] opens the room that a link asked for
 */

export {};
