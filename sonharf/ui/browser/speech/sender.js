// Without WebRTC, sound goes in the page's mail. A noise gate sends only what is louder than the
// background; the server's VAD decides whether it is speech, and where it ends. A block is 32 ms.

const LEAD_BLOCKS = 12; // sent from before the gate opens, so that a soft first sound is kept
// Blocks per message. Messages are smaller during a pause, so that the server finds the end of a word
// sooner, and larger on Streamlit's channel, where each one costs a script run.
const PIECE_BLOCKS = { socket: { usual: 4, pause: 2 }, streamlit: { usual: 8, pause: 3 } };
const PAUSE_BLOCKS = { from: 4, to: 14 }; // how far into a pause the messages are small
const HANGOVER_BLOCKS = 20; // of quiet, before the gate closes
const ROOM_BLOCKS = 90; // the quietest of these is taken for the background
const FADED = 1 / 8; // a block this much quieter than the word's loudest is a pause, even in a noisy room
const QUIETEST = 0.0008; // the gate never opens below this RMS

/** @import { MicrophoneChanged, SoundPiece } from "#python/play/microphone" */
/** @import { Channel } from "../shared/channel.js" */
/** @import { Sender as MessageSender } from "../shared/protocol.js" */
/** @typedef {MessageSender<MicrophoneChanged | SoundPiece> & Pick<Channel, "online" | "carrier">} SpeechChannel */

export class Sender {
  /** @type {Float32Array[]} */
  #unsent = [];
  /** @type {number[]} The loudness of the latest blocks. */
  #room = [];
  /** Blocks since the last one that was above the background. */
  #quiet = Infinity;
  /** Blocks since the current pause began. */
  #faded = 0;
  #loudest = 0;
  #isOn = false;
  #isHeld = false;
  #channel;

  /** @param {SpeechChannel} channel */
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
