// The views that sonharf/ui/chain/view.py makes.

/**
 * @typedef {object} View
 * @property {{readiness: "loading" | "ready" | "unavailable", progress: number}} hearing
 * @property {"webrtc" | "socket"} route
 * @property {number} turnSeconds
 * @property {boolean} temporary Whether scores are lost when the server restarts.
 * @property {{word: string, category: string, languages: string[]} | null} invitation
 * @property {string | null} refusal The key of a text.
 * @property {{fault: string | null, reading: Reading | null} | null} own
 * @property {number} maxBytes
 * @property {{listening: boolean, kind: string | null, word: string, seconds: number} | null} check
 * @property {Game | null} game
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} turn
 * @property {"speaking" | "listening" | "thinking" | "over"} phase
 * @property {string} language
 * @property {string} category
 * @property {boolean} byVoice
 * @property {string} word In upper case.
 * @property {number} mark The place of `letter` in it.
 * @property {string} letter
 * @property {number} length
 * @property {{word: string, source: string}[]} chain While playing, only its end.
 * @property {number} score
 * @property {string[]} party
 * @property {number} seat
 * @property {[seat: number, ending: string][]} out
 * @property {boolean} justOut Whether the last turn ended with someone going out.
 * @property {{expiresAt: number, held: number | null} | null} clock
 * @property {boolean} recognising
 * @property {boolean} waitsForModel
 * @property {string | null} deafness
 * @property {{miss: string, word: string, at: number, source: string, is_certain: boolean}?} remark
 * @property {{audio: string | null} | null} speech
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} Outcome
 * @property {boolean} won
 * @property {number | null} winner
 * @property {string} ending
 * @property {string} difficulty
 * @property {string} rules
 * @property {string[]} couldHaveSaid
 * @property {{word: string, seconds: number}[]} slowest
 * @property {string | null} rarest
 * @property {string | null} opening
 * @property {string} link
 * @property {{trouble: string | null, standing: Standing | null} | null} stored
 */

/**
 * @typedef {object} Standing
 * @property {import("../shared/ranks.js").Rank[]} top
 * @property {number | null} place
 * @property {number} games
 * @property {string} input
 */

/**
 * @typedef {object} Reading
 * @property {string} language
 * @property {number} count
 * @property {string[]} words
 * @property {number} leftOutCount
 * @property {[text: string, reason: string][]} leftOut
 * @property {{number: number, header: string, examples: string[]}[]} columns
 * @property {number} column
 * @property {boolean} isGuess
 * @property {"" | "few" | "none"} chains
 */

export {};
