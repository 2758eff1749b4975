// Asks for the microphone, measures its level, and lets go of it when the page lies idle.

import { audioContext } from "../shared/sounds.js";

const IDLE_MS = 60_000;

// WebRTC's frame asks for the microphone too. Chromium grants it once for the whole site, but
// Firefox, WebKit and the browsers inside Android apps would ask again, over a running clock.
// The Permissions API cannot tell them apart: it says "granted" of a passing grant too.
const FRAME_SHARES_THE_GRANT = "userAgentData" in navigator && !navigator.userAgent.includes("; wv)");

/** @type {Promise<void> | undefined} */
let worklet;

export class Microphone {
  /** Why it is not live: "refused", "missing", "in_use" or "insecure". */
  trouble = "";
  /** From 0 to 1. */
  level = 0;
  /** True where WebRTC must keep off: it is missing, or it would ask again or take the microphone. */
  mustBeAlone = !(FRAME_SHARES_THE_GRANT && globalThis.RTCPeerConnection);
  /** @type {{stream: MediaStream, source: AudioNode, capture: AudioWorkletNode} | undefined} */
  #held;
  /** @type {Promise<void> | undefined} */
  #opening;
  #isWanted = false;
  #idleTimer = 0;
  #onBlock;
  #onChange;

  /**
   * @param {(block: Float32Array, loudness: number) => void} onBlock
   * @param {() => void} onChange
   */
  constructor(onBlock, onChange) {
    this.#onBlock = onBlock;
    this.#onChange = onChange;
  }

  get live() {
    return this.#held !== undefined;
  }

  /** Settles once it is live, or `trouble` says why not. */
  async open() {
    this.#isWanted = true;
    if (this.live) return;
    this.#opening ??= this.#acquire()
      .catch((error) => void (this.trouble = troubleOf(error)))
      .finally(() => {
        this.#opening = undefined;
        this.#onChange();
      });
    await this.#opening;
  }

  close() {
    this.#isWanted = false;
    this.setIdle(false);
    if (!this.#held) return;
    this.#release();
    this.#onChange();
  }

  /** @param {boolean} isIdle */
  setIdle(isIdle) {
    if (isIdle && this.live) {
      this.#idleTimer ||= setTimeout(() => this.close(), IDLE_MS);
    } else {
      clearTimeout(this.#idleTimer);
      this.#idleTimer = 0;
    }
  }

  async #acquire() {
    const context = audioContext();
    worklet ??= context.audioWorklet.addModule(new URL("capture.worklet.js", import.meta.url));
    await worklet.catch((error) => {
      worklet = undefined;
      throw error;
    });
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const capture = new AudioWorkletNode(context, "sonharf-capture", {
      channelCount: 1,
      channelCountMode: "explicit",
    });
    const source = context.createMediaStreamSource(stream);
    source.connect(capture).connect(context.destination); // silent, but Safari runs no dead end
    capture.port.onmessage = ({ data }) => this.#take(data);
    const [track] = stream.getAudioTracks();
    track.onended = () => this.#recover(false);
    track.onmute = () => document.hidden || this.mustBeAlone || this.#recover(true);
    this.#held = { stream, source, capture };
    this.trouble = "";
    if (!this.#isWanted) this.#release();
  }

  /**
   * A headset was unplugged, or the device gave the microphone to the WebRTC frame.
   * @param {boolean} wasTaken
   */
  #recover(wasTaken) {
    this.mustBeAlone ||= wasTaken;
    this.#release();
    this.open();
  }

  #release() {
    if (!this.#held) return;
    const { stream, source, capture } = this.#held;
    for (const track of stream.getTracks()) track.stop();
    source.disconnect();
    capture.disconnect();
    capture.port.onmessage = null;
    capture.port.postMessage("stop");
    this.#held = undefined;
    this.level = 0;
  }

  /** @param {Float32Array} block */
  #take(block) {
    const loudness = Math.sqrt(block.reduce((sum, value) => sum + value * value, 0) / block.length);
    const level = Math.min(1, Math.max(0, 1 + (20 * Math.log10(loudness) + 12) / 45));
    this.level = Math.max(level, this.level * 0.8);
    this.#onBlock(block, loudness);
  }
}

/** @param {Error} error */
function troubleOf(error) {
  if (!isSecureContext) return "insecure";
  if (["NotAllowedError", "SecurityError"].includes(error.name)) return "refused";
  return ["NotReadableError", "AbortError"].includes(error.name) ? "in_use" : "missing";
}
