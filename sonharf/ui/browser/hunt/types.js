// The shapes that Python sends: see sonharf/games/hunt/view.py and sonharf/ui/hunt/screen.py.

/** @typedef {{seat: number, name: string}} Person */
/** @typedef {{typed: string, word: string}} Reading */
/** @typedef {{by: Person, reading: Reading}} Submission */
/** @typedef {{number: number, by: Person, text: string}} ChatLine */
/** @typedef {{ref: string, refusal: string | null, choices: string[]}} Reply */
/** @typedef {"found" | "opened" | "caught" | "stalled" | "ebe_gone" | "too_few"} Ending */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {number} points
 * @property {"here" | "away" | "gone" | "left"} presence
 * @property {"ebe" | "masum" | "watcher" | null} role
 * @property {boolean} is_ready
 */

/**
 * @typedef {object} Rules
 * @property {number | null} rounds
 * @property {number} seconds
 * @property {number} jackpot_points
 * @property {number} match_points
 * @property {number} catch_points
 * @property {number} stall_points
 */

/**
 * @typedef {object} Verdict
 * @property {"jackpot" | "match" | "catch" | "miss"} outcome
 * @property {Submission[]} submissions
 * @property {Reading[]} guesses
 * @property {string[]} deciding_words
 * @property {Record<number, number>} awards
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {Person} ebe
 * @property {string} prefix
 * @property {number} misses
 * @property {string[]} revealed
 * @property {Verdict | null} verdict
 * @property {Ending | null} ending
 * @property {string | null} secret
 * @property {string[]} suggestions
 * @property {Reading[]} own_words
 */

/**
 * @typedef {object} Recap
 * @property {Person} ebe
 * @property {Ending} ending
 * @property {string} prefix
 * @property {string | null} secret
 * @property {string[]} bridges
 * @property {string[]} scorers
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {number} seat
 * @property {number} host
 * @property {Player[]} players
 * @property {Rules} rules
 * @property {"lobby" | "choosing" | "hunting" | "last_call" | "reveal" | "finished"} phase
 * @property {number} turn
 * @property {number | null} deadline
 * @property {number} phase_seconds
 * @property {boolean} has_begun
 * @property {number} rounds
 * @property {Round | null} round
 * @property {Recap[]} recaps
 * @property {ChatLine[]} chat
 */

/**
 * @typedef {object} Limits
 * @property {number} min_players
 * @property {number} max_players
 * @property {number} guesses
 * @property {number} misses
 * @property {number} rounds
 * @property {[number, number]} seconds
 * @property {[number, number]} points
 * @property {number} word
 * @property {number} chat
 */

/**
 * @typedef {object} View
 * @property {Room | null} room
 * @property {Reply[]} replies
 * @property {string | null} lost_seat
 * @property {boolean} is_available
 * @property {Limits} limits
 * @property {string} invited_to
 * @property {string} [link]
 * @property {string | null} [qr]
 */

/**
 * A piece of the room's page. It is built once, so its fields keep their text and focus.
 * @typedef {{element: HTMLElement, render: (room: Room, view: View) => void}} Part
 */

export {};
