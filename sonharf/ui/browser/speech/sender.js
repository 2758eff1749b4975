// Without WebRTC, sound goes in the page's mail. Only what rises above the room is sent;
// the server's VAD decides whether it is speech, and where it ends.

const LEAD_BLOCKS = 12;
// Pieces are small while the server looks for the end of a word. On Streamlit's channel, each
// one costs a script run.
const PIECE_BLOCKS = { socket: { usual: 4, pause: 2 }, streamlit: { usual: 8, pause: 3 } };
const PAUSE_BLOCKS = { from: 4, to: 14 };
const HANGOVER_BLOCKS = 20;
const ROOM_BLOCKS = 90;
const FADED = 1 / 8; // of the word's loudest block: a pause, even in a noisy room
const QUIETEST = 0.0008;

export class Sender {
  /** @type {Float32Array[]} */
  #unsent = [];
  /** @type {number[]} */
  #room = [];
  #quiet = Infinity;
  #faded = 0;
  #loudest = 0;
  #isOn = false;
  #isHeld = false;
  #channel;

  /** @param {import("../shared/channel.js").Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  /**
   * @param {boolean} isOn
   * @param {boolean} isHeld whether that is because the player holds the button
   */
  turn(isOn, isHeld) {
    this.#isHeld = isHeld;
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.#unsent = [];
    this.#quiet = Infinity;
  }

  /**
   * @param {Float32Array} block
   * @param {number} loudness
   */
  take(block, loudness) {
    this.#room = [...this.#room.slice(-ROOM_BLOCKS), loudness];
    if (!this.#isOn || !this.#channel.online) return;
    const wasOpen = this.#quiet < HANGOVER_BLOCKS;
    const isLoud = loudness > Math.max(QUIETEST, 2.2 * Math.min(...this.#room));
    this.#quiet = isLoud ? 0 : this.#quiet + 1;
    this.#loudest = wasOpen ? Math.max(this.#loudest, loudness) : loudness;
    this.#faded = isLoud && loudness > FADED * this.#loudest ? 0 : this.#faded + 1;
    this.#unsent.push(block);
    const isPause = this.#faded >= PAUSE_BLOCKS.from && this.#faded <= PAUSE_BLOCKS.to;
    const piece = PIECE_BLOCKS[this.#channel.carrier][isPause ? "pause" : "usual"];
    if (!wasOpen && !isLoud) {
      this.#unsent = this.#unsent.slice(-LEAD_BLOCKS);
    } else if (this.#quiet >= HANGOVER_BLOCKS) {
      this.#send(true);
    } else if (!wasOpen || this.#unsent.length >= piece) {
      this.#send(false);
    }
  }

  /** The player has let go of the button, so the word is over. */
  finish() {
    if (this.#isOn && this.#quiet < HANGOVER_BLOCKS) this.#send(true);
  }

  /** @param {boolean} last */
  #send(last) {
    const samples = this.#unsent.flatMap((block) => [...block]);
    const pcm = Int16Array.from(samples, (value) => Math.max(-1, Math.min(1, value)) * 32767);
    this.#channel.send("sound", { last, held: this.#isHeld }, pcm.buffer);
    this.#unsent = [];
  }
}
