// The one wrapper for the browser's storage. It never throws, and never destroys what it cannot read.
// Every value that outlasts its tab is in the player's backup (backup/file.js).

const PREFIX = "sonharf.";

/**
 * @template T
 * @typedef {object} Format
 * @property {number} version
 * @property {() => T} initial
 * @property {(value: any) => boolean} isValid may throw instead of returning false
 */

/** @typedef {{version: number, value: any}} Entry A value as it is stored. */

/**
 * Joins this browser's value with a backup's. Joining the same backup twice must change nothing more.
 * @template T
 * @typedef {(here: T, other: T) => T} Merge
 */

/**
 * Every value that outlasts its tab, by name, of the modules loaded so far.
 * @type {Map<string, Stored<any>>}
 */
export const lastingValues = new Map();

/** @type {Set<() => void>} */
const listeners = new Set();

/**
 * A value kept as `{"version": n, "value": …}` under `sonharf.<name>`. Read it each time it is used,
 * since another tab may have changed it. Where storage is blocked or full, it lasts until the page closes.
 * @template T
 */
export class Stored {
  /** False while the last write has failed. */
  persistent = true;
  /** True once something unreadable was moved to `sonharf.<name>.unreadable.<time>`. */
  setAside = false;
  /** @type {{value: T, replaces: string | null} | undefined} A failed write, and the text it was to replace. */
  #unsaved;
  #key;
  #options;

  /**
   * @param {string} name
   * @param {Format<T> & ({merge: Merge<T>} | {thisTab: true})} options `thisTab` keeps it in sessionStorage
   */
  constructor(name, options) {
    this.#key = PREFIX + name;
    this.#options = options;
    if ("merge" in options) lastingValues.set(name, this);
  }

  get version() {
    return this.#options.version;
  }

  /** @returns {T} */
  read() {
    return (this.#current() ?? { value: this.#options.initial() }).value;
  }

  /**
   * Like `read`, but stores the initial value if there is none. For a value with a random part.
   * @returns {T}
   */
  readOrCreate() {
    return this.#current()?.value ?? this.update((value) => value);
  }

  /**
   * Change part of the value, starting from what is stored now.
   * @param {(value: T) => T} change
   */
  update(change) {
    const value = change(this.read());
    this.write(value);
    return value;
  }

  /**
   * Replace the whole value. If the new one depends on the old, use `update`.
   * @param {T} value
   */
  write(value) {
    const replaces = this.#text();
    try {
      if (replaces !== null && !this.#parse(replaces)) this.#moveAside(replaces);
      this.#area().setItem(this.#key, JSON.stringify({ version: this.version, value }));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = { value, replaces };
    }
    this.persistent = !this.#unsaved;
  }

  /** @returns {Entry | undefined} undefined if nothing is stored */
  toEntry() {
    const current = this.#current();
    return current && { version: this.version, value: current.value };
  }

  /** @param {any} entry what `toEntry` gave, perhaps in another browser */
  accepts(entry) {
    try {
      return entry.version === this.version && this.#options.isValid(entry.value);
    } catch {
      return false;
    }
  }

  /**
   * Join a backup's value to this browser's.
   * @param {T} other
   */
  mergeIn(other) {
    const here = this.#current();
    this.write(here ? this.#merge(here.value, other) : other);
  }

  /** @returns {{value: T} | undefined} */
  #current() {
    const text = this.#text();
    const saved = text === null ? undefined : this.#parse(text);
    if (this.#unsaved) {
      const { value, replaces } = this.#unsaved;
      const hasAnotherTabWritten = saved && text !== replaces;
      return { value: hasAnotherTabWritten ? this.#merge(value, saved.value) : value };
    }
    try {
      if (text !== null && !saved) this.#moveAside(text);
    } catch {
      this.persistent = false;
    }
    return saved;
  }

  /** @type {Merge<T>} */
  #merge(here, other) {
    return "merge" in this.#options ? this.#options.merge(here, other) : here;
  }

  #text() {
    try {
      return this.#area().getItem(this.#key);
    } catch {
      this.persistent = false;
      return null;
    }
  }

  /** @param {string} text */
  #moveAside(text) {
    this.#area().setItem(`${this.#key}.unreadable.${Date.now()}`, text);
    this.#area().removeItem(this.#key);
    this.setAside = true;
  }

  #area() {
    return "thisTab" in this.#options ? sessionStorage : localStorage;
  }

  /**
   * @param {string} text
   * @returns {{value: T} | undefined}
   */
  #parse(text) {
    try {
      const entry = JSON.parse(text);
      return this.accepts(entry) ? entry : undefined;
    } catch {
      return undefined;
    }
  }
}

/**
 * Every value that outlasts its tab, by name, whether or not its module is loaded.
 * @returns {Record<string, Entry>}
 */
export function lastingEntries() {
  /** @type {Record<string, Entry>} */
  const entries = {};
  for (const name of new Set([...storedNames(), ...lastingValues.keys()])) {
    const entry = lastingValues.has(name) ? lastingValues.get(name)?.toEntry() : entryOf(name);
    if (entry) entries[name] = entry;
  }
  return entries;
}

/**
 * Store a value that this version has no module for, unless there is one of that name.
 * @param {string} name
 * @param {Entry} entry
 * @returns {boolean} false if storage is blocked or full
 */
export function keepUnknown(name, entry) {
  try {
    if (localStorage.getItem(PREFIX + name) === null) localStorage.setItem(PREFIX + name, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}

function storedNames() {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? "");
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @returns {Entry | undefined}
 */
function entryOf(name) {
  try {
    const entry = JSON.parse(localStorage.getItem(PREFIX + name) ?? "");
    return isEntry(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {any} entry
 * @returns {entry is Entry}
 */
export function isEntry(entry) {
  return Number.isInteger(entry?.version) && "value" in entry;
}

/**
 * The merge for a preference: this browser's own stands.
 * @template T
 * @param {T} here
 */
export function keepHere(here) {
  return here;
}

/**
 * The merge for a record: it has the keys of both, and `merge` settles those that they share.
 * @template T
 * @param {Merge<T>} merge
 * @returns {Merge<Record<string, T>>}
 */
export function mergeByKey(merge) {
  return (here, other) => {
    const shared = Object.keys(here).filter((key) => Object.hasOwn(other, key));
    return { ...other, ...here, ...Object.fromEntries(shared.map((key) => [key, merge(here[key], other[key])])) };
  };
}

/**
 * The merge for a list of strings or numbers with no repeats.
 * @template T
 * @param {T[]} here
 * @param {T[]} other
 */
export function union(here, other) {
  return [...new Set([...here, ...other])];
}

/**
 * Call `listener` when another tab, or a backup, has changed a stored value. Mounted screens are
 * rendered again then (mount.js), so only a part that skips unchanged views needs this.
 * @param {() => void} listener
 * @returns {() => void} stops listening
 */
export function onStorageChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Ask the browser not to erase this site's storage when it wants the space. */
export function askForLastingStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

export function announceStorageChange() {
  for (const listener of [...listeners]) listener();
}

// Node.js, which tests this module, has no window.
globalThis.addEventListener?.("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && announceStorageChange());
// A page that Back brings out of the browser's cache has missed the changes made meanwhile.
globalThis.addEventListener?.("pageshow", ({ persisted }) => persisted && announceStorageChange());
