// The one sound player. Browsers allow it only after a click or a key, so those unlock it.

import { profile } from "./profile.js";

/** Notes in hertz, and the seconds between them. */
const TUNES = {
  tap: { notes: [520], step: 0.03 },
  tick: { notes: [880], step: 0.03 },
  turn: { notes: [660], step: 0.06 },
  good: { notes: [660, 990], step: 0.07 },
  bad: { notes: [220, 185], step: 0.09 },
  caught: { notes: [587, 440, 587, 294], step: 0.08 },
  win: { notes: [523, 659, 784, 1047], step: 0.11 },
  lose: { notes: [392, 330, 262], step: 0.16 },
};

/** @type {AudioContext | undefined} */
let context;
let isRecording = false;

export function audioContext() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, audioContext, true);

/**
 * Call it with true before asking for the microphone, and with false after letting it go.
 * @param {boolean} isOn
 */
export function setRecording(isOn) {
  isRecording = isOn;
  setAudioSession("auto"); // Safari gives no microphone to a "playback" session
}

/**
 * Call it when the microphone has opened or closed. Android is in call mode while it is open, and an
 * output that was made in the other mode is quiet and ignores the volume keys.
 */
export function renewOutput() {
  if (!navigator.userAgent.includes("Android")) return;
  context?.close();
  context = new AudioContext();
}

/**
 * An iPhone's silent switch mutes a page that does not record, unless it plays like a music player.
 * That also interrupts the player's music, so it is only for speech.
 * @param {() => Promise<unknown>} speak
 */
export async function despiteSilentSwitch(speak) {
  if (!isRecording) setAudioSession("playback");
  await speak().finally(() => setAudioSession("auto"));
}

/** @param {"auto" | "playback"} type */
function setAudioSession(type) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = type;
}

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (profile().muted || context?.state !== "running") return;
  const { notes, step } = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * step;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.14, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + step * 2.2);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + step * 2.2);
  }
}
