// A round's tiles: their order on the rack, and which of them are placed in the word.

export class Tray {
  /**
   * Tiles are known by their index in `letters`, since two may bear the same letter.
   * @type {number[]}
   */
  placed = [];
  /** How many of the placed tiles a hint has fixed. */
  locked = 0;
  #shuffles;
  #turn = 0;

  /** @param {string[]} shuffles orders that are known to spell no answer */
  constructor(shuffles) {
    this.#shuffles = shuffles;
    this.letters = [...shuffles[0]];
    this.rack = this.#tilesFor(shuffles[0]);
  }

  get word() {
    return this.placed.map((tile) => this.letters[tile]).join("");
  }

  get rackLetters() {
    return this.rack.map((tile) => this.letters[tile]).join("");
  }

  get isFull() {
    return this.placed.length === this.letters.length;
  }

  /**
   * A free tile with this letter.
   * @param {string} letter
   */
  find(letter) {
    return this.rack.find((tile) => this.letters[tile] === letter && !this.placed.includes(tile));
  }

  /** @param {number} tile */
  place(tile) {
    if (!this.placed.includes(tile)) this.placed.push(tile);
  }

  /** @param {number} slot */
  takeBack(slot = this.placed.length - 1) {
    if (slot >= this.locked) this.placed.splice(slot, 1);
  }

  clear() {
    this.placed.length = this.locked;
  }

  /**
   * Place exactly these letters.
   * @param {string} word
   */
  spell(word) {
    this.placed = this.#tilesFor(word);
  }

  /** @param {string} start */
  lock(start) {
    this.spell(start);
    this.locked = this.placed.length;
  }

  shuffle() {
    this.#turn = (this.#turn + 1) % this.#shuffles.length;
    this.rack = this.#tilesFor(this.#shuffles[this.#turn]);
  }

  get layout() {
    return { placed: [...this.placed], shuffle: this.#turn };
  }

  /**
   * Lay the tiles as they were saved. Letters that hints have given stay as they are.
   * @param {{placed: number[], shuffle: number}} layout
   */
  restore({ placed, shuffle }) {
    this.#turn = shuffle % this.#shuffles.length;
    this.rack = this.#tilesFor(this.#shuffles[this.#turn]);
    for (const tile of placed.slice(this.locked)) if (tile < this.letters.length) this.place(tile);
  }

  /** @param {string} word */
  #tilesFor(word) {
    const free = [...this.letters];
    return [...word].flatMap((letter) => {
      const tile = free.indexOf(letter);
      if (tile < 0) return [];
      free[tile] = "";
      return [tile];
    });
  }
}
