// The shapes that Python sends: see sonharf/play/friends/view.py and microphone.py.

/** @typedef {import("../rooms/types.js").Player & {lives: number | null, wins: number, is_on_turn: boolean}} Player */
/** @typedef {{language: string, category: string, rules: string, lives: number, seconds: number}} Options */
/** @typedef {{seat: number, name: string, ending: string, letter: string, word: string, examples: string[]}} Loss */
/** @typedef {{seat: number, name: string, rank: number, words: number, wins: number}} Standing */
/** @typedef {{words: string[], mean_seconds: number | null, rarest: string | null, losses: Loss[]}} Recap */

/**
 * @typedef {object} Board
 * @property {string} language
 * @property {string} category
 * @property {string} word
 * @property {number} mark
 * @property {string} letter
 * @property {number} length
 * @property {{word: string, source: string, seat: number | null}[]} chain
 * @property {number[]} next_up
 * @property {{expires_at: number, held: number | null} | null} clock
 * @property {boolean} recognising
 * @property {import("../chain/types.js").Game["remark"]} remark
 * @property {{word: string, text: string} | null} question
 * @property {Loss | null} loss
 */

/**
 * @typedef {object} Game
 * @property {Player[]} players
 * @property {Options} options
 * @property {number} own_words
 * @property {string} opening
 * @property {"lobby" | "pause" | "turn" | "finished"} phase
 * @property {number} turn
 * @property {boolean} has_begun
 * @property {number | null} deadline
 * @property {Board | null} board
 * @property {Standing[]} standings
 * @property {Recap | null} recap
 */

/**
 * @typedef {object} Hearing
 * @property {string} readiness
 * @property {boolean} is_listening
 * @property {boolean} is_full
 * @property {string | null} fault
 * @property {boolean} is_too_loud
 */

/** @typedef {Omit<import("../rooms/types.js").Room, keyof Game> & Game} Room */
/** @typedef {{min_players: number, max_players: number, lives: number}} Limits */
/** @typedef {import("../rooms/types.js").Part<Room>} Part */

export {};
