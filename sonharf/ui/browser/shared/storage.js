// The one wrapper for the browser's storage. It never throws and never destroys what it cannot read.

/**
 * A value kept as `{"version": n, "value": …}` under `sonharf.<name>`.
 * Where storage is blocked or full, it lasts until the page closes.
 * @template T
 */
export class Stored {
  /** False once a write has failed. */
  persistent = true;
  /** True once something unreadable was moved to `sonharf.<name>.unreadable.<time>`. */
  setAside = false;
  /** @type {T | undefined} */
  #unsaved;
  #key;
  #options;

  /**
   * @param {string} name
   * @param {object} options
   * @param {number} options.version
   * @param {() => T} options.initial
   * @param {(value: any) => boolean} options.isValid
   * @param {boolean} [options.thisTab] keep it in sessionStorage
   */
  constructor(name, options) {
    this.#key = `sonharf.${name}`;
    this.#options = options;
  }

  /**
   * Reads afresh each time, because another tab may have written.
   * @returns {T}
   */
  read() {
    if (this.#unsaved !== undefined) return this.#unsaved;
    try {
      const raw = this.#area().getItem(this.#key);
      if (raw === null) return this.#options.initial();
      const readable = this.#parse(raw);
      if (readable) return readable.value;
      this.#area().setItem(`${this.#key}.unreadable.${Date.now()}`, raw);
      this.#area().removeItem(this.#key);
      this.setAside = true;
      return this.#options.initial();
    } catch {
      this.persistent = false;
      return (this.#unsaved = this.#options.initial());
    }
  }

  /** @param {T} value */
  write(value) {
    this.read(); // sets aside what must not be overwritten
    try {
      const saved = JSON.stringify({ version: this.#options.version, value });
      if (this.persistent) return this.#area().setItem(this.#key, saved);
    } catch {
      this.persistent = false;
    }
    this.#unsaved = value;
  }

  #area() {
    return this.#options.thisTab ? sessionStorage : localStorage;
  }

  /** @param {string} raw */
  #parse(raw) {
    try {
      const { version, value } = JSON.parse(raw);
      return version === this.#options.version && this.#options.isValid(value) ? { value } : null;
    } catch {
      return null;
    }
  }
}
