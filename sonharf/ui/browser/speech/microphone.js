// Asks for the microphone, measures its level, and lets go of it when the page lies idle.

import { audioContext, renewOutput, setRecording } from "../shared/sounds.js";
import { pause } from "./speaker.js";

const IDLE_MS = 60_000;
const RESUME_MS = 2000;

// WebRTC's frame asks for the microphone too. Chromium grants it once for the whole site, but
// Firefox, WebKit and the browsers inside Android apps would ask again, over a running clock.
// The Permissions API cannot tell them apart: it also says "granted" for a one-time grant.
const FRAME_SHARES_THE_GRANT = "userAgentData" in navigator && !navigator.userAgent.includes("; wv)");

/** @type {WeakSet<AudioContext>} */
const hasWorklet = new WeakSet();

export class Microphone {
  /** From 0 to 1. */
  level = 0;
  /** True where WebRTC must not be used: it is missing, would prompt again, or would take the microphone. */
  avoidsWebRtc = !(FRAME_SHARES_THE_GRANT && globalThis.RTCPeerConnection);
  /** @type {{track: MediaStreamTrack, source: AudioNode, capture: AudioWorkletNode} | undefined} */
  #held;
  /** @type {Promise<void> | undefined} */
  #opening;
  #failure = "";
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

  /** Whether sound is coming in. A call or Siri mutes the track, or stops the audio context. */
  get live() {
    return this.#held !== undefined && !this.#held.track.muted && this.#held.source.context.state === "running";
  }

  /** Why it is not live: "refused", "missing", "in_use", "insecure" or "interrupted". Else "". */
  get trouble() {
    return this.#held && !this.live && !this.#opening ? "interrupted" : this.#failure;
  }

  /** Settles once it is live, or `trouble` says why not. */
  async open() {
    this.#isWanted = true;
    if (this.#held && !this.#opening) return;
    this.#opening ??= this.#acquire()
      .catch((error) => {
        this.#failure = troubleOf(error);
        setRecording(false);
      })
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
    if (isIdle && this.#held) {
      this.#idleTimer ||= setTimeout(() => this.close(), IDLE_MS);
    } else {
      clearTimeout(this.#idleTimer);
      this.#idleTimer = 0;
    }
  }

  async #acquire() {
    setRecording(true);
    audioContext(); // within the tap, where Safari lets it start
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const [track] = stream.getAudioTracks();
    renewOutput();
    const context = audioContext();
    const capture = await captureNode(context).catch((error) => {
      track.stop();
      throw error;
    });
    const source = context.createMediaStreamSource(stream);
    source.connect(capture).connect(context.destination); // it is silent, but Safari runs only connected nodes
    capture.port.onmessage = ({ data }) => this.#take(data);
    track.onended = () => this.#reopen(); // a headset was unplugged
    track.onmute = () => this.#onMute();
    track.onunmute = context.onstatechange = () => this.#onStateChange();
    addEventListener("click", this.#onTap, { capture: true });
    this.#held = { track, source, capture };
    this.#failure = "";
    if (!this.#isWanted) return this.#release();
    await Promise.race([context.resume().catch(() => {}), pause(RESUME_MS)]);
  }

  #onMute() {
    if (document.hidden || this.avoidsWebRtc) return this.#onStateChange();
    this.avoidsWebRtc = true; // the device may have given the microphone to the WebRTC frame
    this.#reopen();
  }

  #onStateChange() {
    if (!this.#held?.track.muted) audioContext(); // resumes it, if the interruption is over
    if (!this.live) this.level = 0;
    if (!this.#opening) this.#onChange();
  }

  /** After a call, an iPhone may leave the track muted for good. */
  #onTap = () => this.#held?.track.muted && this.#reopen();

  #reopen() {
    this.#release();
    this.open();
  }

  #release() {
    if (!this.#held) return;
    const { track, source, capture } = this.#held;
    track.onended = track.onmute = track.onunmute = source.context.onstatechange = null;
    track.stop();
    source.disconnect();
    capture.disconnect();
    capture.port.onmessage = null;
    capture.port.postMessage("stop");
    removeEventListener("click", this.#onTap, { capture: true });
    setRecording(false);
    renewOutput();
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

/** @param {AudioContext} context */
async function captureNode(context) {
  if (!hasWorklet.has(context)) await context.audioWorklet.addModule(new URL("capture.worklet.js", import.meta.url));
  hasWorklet.add(context);
  return new AudioWorkletNode(context, "sonharf-capture", { channelCount: 1, channelCountMode: "explicit" });
}

/** @param {Error} error */
function troubleOf(error) {
  if (!isSecureContext) return "insecure";
  if (["NotAllowedError", "SecurityError"].includes(error.name)) return "refused";
  return ["NotReadableError", "AbortError"].includes(error.name) ? "in_use" : "missing";
}
