// What a key means. Letters are read from `key`, so the layout (Q, F or any other) does not matter.

/** @typedef {"erase" | "shuffle" | "hint" | "pause" | "pass"} Command */

/** @type {Record<string, Command>} */
const COMMANDS = {
  Backspace: "erase",
  " ": "shuffle",
  "?": "hint",
  ArrowUp: "hint",
  Escape: "pause",
  ArrowRight: "pass",
};

/** @type {Record<string, string>} */
const STANDS_IN_FOR = { c: "ç", g: "ğ", i: "ı", o: "ö", s: "ş", u: "ü" };

/** Where the Turkish Q and F layouts have i. */
const TURKISH_I_KEYS = ["Quote", "KeyS"];

/**
 * Whether a key belongs to the browser, or to the button or link that has the focus.
 * @param {KeyboardEvent} event
 */
export function isForOthers(event) {
  const isCharacter = event.getModifierState("AltGraph") || /^[^ -~]$/.test(event.key);
  if (event.metaKey || ((event.ctrlKey || event.altKey) && !isCharacter)) return true;
  if (/^(Tab|Shift|Control|Alt|AltGraph|CapsLock|Dead|F\d+)$/.test(event.key)) return true;
  const isOnControl = event.target instanceof Element && event.target.matches("a, button");
  return isOnControl && (event.key === " " || event.key === "Enter");
}

/**
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
export function commandOf(event) {
  return COMMANDS[event.key];
}

export class Keyboard {
  /** A Turkish layout has both ı and i, so there neither stands in for the other. */
  #isTurkish = false;

  /**
   * The letters that a key may take: its own, then the one that it stands in for.
   * @param {{key: string, code: string}} event
   * @returns {string[]}
   */
  lettersOf({ key, code }) {
    const lower = key.toLocaleLowerCase("tr");
    if (!/^\p{L}$/u.test(lower)) return [];
    this.#isTurkish ||= "ıİğĞşŞ".includes(key) || (key === "i" && TURKISH_I_KEYS.includes(code));
    if (this.#isTurkish && "ıi".includes(lower)) return [lower];
    if (key === "I") return ["ı", "i"]; // on other layouts, this is i with Caps Lock on
    if (lower in STANDS_IN_FOR) return [lower, STANDS_IN_FOR[lower]];
    // Any other accent came from a dead key: â is a.
    return [Object.values(STANDS_IN_FOR).includes(lower) ? lower : lower.normalize("NFD")[0]];
  }
}
