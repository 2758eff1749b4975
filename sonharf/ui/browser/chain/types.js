// The views that sonharf/play/chain/view.py makes.

/**
 * @typedef {object} View
 * @property {{readiness: "loading" | "ready" | "unavailable", progress: number, is_full: boolean}} hearing
 * @property {"webrtc" | "socket"} route
 * @property {number} turn_seconds
 * @property {number} today
 * @property {string} root The address that links point at.
 * @property {boolean} temporary Whether scores are lost when the server restarts.
 * @property {Invitation | null} invitation
 * @property {import("./report_word.js").RefusedWord[]} refused_words
 * @property {{listening: boolean, kind: string | null, word: string, seconds: number} | null} check
 * @property {Game | null} game
 */

/**
 * @typedef {object} Invitation
 * @property {string} word
 * @property {Record<string, string[]>} listed_in The languages in which each list has the word.
 * @property {string} category
 * @property {string[]} languages
 * @property {Record<string, string>} choices
 * @property {Dare | null} dare
 */

/** @typedef {{nickname: string, score: number}} Dare */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} turn
 * @property {"speaking" | "listening" | "thinking" | "over"} phase
 * @property {string} language
 * @property {string} category
 * @property {string} difficulty
 * @property {string} rules
 * @property {string} turn_length
 * @property {{day: number, marks: string} | null} daily
 * @property {Dare | null} dare
 * @property {boolean} by_voice
 * @property {string} word In upper case.
 * @property {number} mark The place of `letter` in it.
 * @property {string} letter
 * @property {number} length
 * @property {{word: string, source: string}[]} chain While playing, only its end.
 * @property {number} score
 * @property {string[]} party
 * @property {number} seat
 * @property {[seat: number, ending: string][]} out
 * @property {boolean} just_out Whether the last turn ended with someone going out.
 * @property {{expires_at: number, held: number | null} | null} clock
 * @property {boolean} recognising
 * @property {boolean} waits_for_model
 * @property {number | null} turn_seconds Null with no clock.
 * @property {boolean} is_listening
 * @property {string | null} hearing_fault
 * @property {number} refusals How often the recogniser was full or has failed.
 * @property {boolean} is_too_loud
 * @property {{word: string, text: string} | null} question "Defne mi?"
 * @property {{miss: string, word: string, at: number, source: string, is_certain: boolean}?} remark
 * @property {import("../speech/narrator.js").Speech | null} speech
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} Outcome
 * @property {boolean} won
 * @property {number | null} winner
 * @property {string} ending
 * @property {string[]} could_have_said
 * @property {{word: string, seconds: number}[]} slowest
 * @property {string | null} rarest
 * @property {string | null} opening
 * @property {string} link
 * @property {boolean} offers_another
 * @property {{trouble: string | null, standing: Standing | null} | null} stored
 */

/**
 * @typedef {object} Standing
 * @property {import("../shared/ranks.js").Rank[]} top
 * @property {number | null} place
 * @property {number} games
 * @property {string} input
 * @property {number | null} best_before
 */

export {};
