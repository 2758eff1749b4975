// The shapes that Python sends: see sonharf/games/hunt/view.py and sonharf/play/hunt/session.py.

/** @typedef {import("../rooms/types.js").Person} Person */
/** @typedef {{typed: string, word: string}} Reading */
/** @typedef {{by: Person, reading: Reading}} Submission */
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
 * @typedef {object} Game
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
 * @property {(Person & {points: number})[]} standings
 */

/** @typedef {Omit<import("../rooms/types.js").Room, keyof Game> & Game} Room */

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
 */

/** @typedef {import("../rooms/types.js").Part<Room>} Part */

export {};
