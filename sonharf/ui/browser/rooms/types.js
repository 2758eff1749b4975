// The shapes that Python sends to every room's page: see sonharf/play/rooms/view.py.

/** @typedef {{seat: number, name: string}} Person */
/** @typedef {Person & {presence: "here" | "away" | "gone" | "left"}} Player */
/** @typedef {{number: number, by: Person, text: string}} ChatLine */
/** @typedef {{refusal: string | null, value: any}} Reply */

/**
 * A room, with the fields of its game's view laid over it. Every game has the last four.
 * @typedef {object} Room
 * @property {string} code
 * @property {number | null} seat null on a big screen
 * @property {number} host
 * @property {{lag: number, stopped_at: number | null}} clock
 * @property {string[]} waiting_for
 * @property {string} link
 * @property {string | null} qr
 * @property {ChatLine[]} chat
 * @property {Player[]} players
 * @property {string} phase "lobby", "finished", or one of the game's own
 * @property {number} turn
 * @property {boolean} has_begun
 */

/** @typedef {{min_players: number, max_players: number}} Limits */

/**
 * @typedef {object} View
 * @property {(Room & {game: object}) | null} room
 * @property {string | null} lost_seat
 * @property {boolean} is_available
 * @property {string} invited_to
 * @property {boolean} wants_screen
 * @property {any} limits
 * @property {any} page what the game has to tell this page alone
 */

/**
 * A piece of a room's page. It is built once, so that its fields keep their text and focus.
 * @template [R=Room]
 * @typedef {{element: HTMLElement, render: (room: R, view: any) => void, stop?: () => void}} Part
 */

/**
 * What a game adds to the page that all rooms share.
 * @typedef {object} RoomGame
 * @property {string} name its texts have `title`, `tagline`, `invitation` and `how_1` to `how_4`
 * @property {() => HTMLElement} emblem a picture for the entrance
 * @property {(seat: import("./seat.js").Seat, limits: any) => Part<any>[]} parts
 * @property {(player: any, room: any) => import("./players.js").Details} describe
 * @property {(before: any, room: any) => void} cue sounds and announcements for a change
 * @property {(room: any) => string} chatHint
 * @property {(seat: import("./seat.js").Seat) => Promise<Reply> | undefined} [open] may create a room at once
 */

export {};
