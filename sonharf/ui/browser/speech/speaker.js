// Says the computer's line: the server's audio if there is any, or else with a browser voice.

import { profile } from "../shared/profile.js";
import { audioContext, despiteSilentSwitch } from "../shared/sounds.js";
import { fromBase64 } from "../shared/base64.js";

const READING_MS = 700; // for a word that is only shown
const START_MS = 1500;
const LONGEST_MS = 8000;
const ROOM_ECHO_MS = 120;

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
synthesis?.getVoices(); // the first call only begins to load them

// Android calls every voice local, although its speech engine may work online. Elsewhere, such as on
// Linux, the browser cannot know what the system's engine does. Apple's and Windows' own voices are offline.
const LOCAL_MEANS_OFFLINE = /iPhone|iPad|Macintosh|Windows NT/.test(navigator.userAgent);

let synthesisFails = false;
let isUnlocked = false;
let interrupt = () => {};

/**
 * @param {string} language
 * @param {boolean} isPrivate whether the voice must be known to stay on the device
 */
export function voiceFor(language, isPrivate) {
  const voices = (synthesisFails ? [] : (synthesis?.getVoices() ?? [])).filter(
    (voice) => voice.lang.split(/[-_]/)[0] === language && (!isPrivate || (voice.localService && LOCAL_MEANS_OFFLINE)),
  );
  return voices.find((voice) => voice.default) ?? voices.find((v) => v.localService) ?? voices[0];
}

/**
 * Settles when the word and its echo are over. False if it needed the browser's voice, and that did not work.
 * @param {string} word
 * @param {string | null} audio
 * @param {SpeechSynthesisVoice | undefined} voice
 */
export async function say(word, audio, voice) {
  hush();
  if (profile().muted || (!audio && !voice)) await pause(READING_MS);
  else if (audio) await despiteSilentSwitch(() => playAudio(audio)).catch(() => pause(READING_MS));
  else if (voice && !(await synthesise(word, voice))) return false;
  await pause(ROOM_ECHO_MS + outputDelayMs());
  return true;
}

/** Reading `outputLatency` while the microphone is open can deadlock a Firefox tab. */
function outputDelayMs() {
  return navigator.userAgent.includes("Firefox/") ? 0 : 1000 * (audioContext().outputLatency || 0);
}

/** Call it within a tap. An iPhone allows speech synthesis only after a tap has started it once. */
export function unlockSynthesis() {
  if (isUnlocked || !synthesis?.getVoices().length) return;
  synthesis.speak(new SpeechSynthesisUtterance(""));
  isUnlocked = true;
}

export function hush() {
  interrupt();
  interrupt = () => {};
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
}

/** @param {string} audio */
async function playAudio(audio) {
  const context = audioContext();
  const buffer = await context.decodeAudioData(fromBase64(audio));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  interrupt = () => source.stop();
  // Do not wait for the silence at the end of the clip: a quick player answers during it.
  const lastSound = buffer.getChannelData(0).findLastIndex((value) => Math.abs(value) > 0.005);
  await pause((1000 * lastSound) / buffer.sampleRate);
}

/**
 * @param {string} word
 * @param {SpeechSynthesisVoice} voice
 * @returns {Promise<boolean>}
 */
function synthesise(word, voice) {
  return new Promise((done) => {
    /** @param {boolean} worked */
    const finish = (worked) => {
      clearTimeout(timer);
      utterance.onstart = utterance.onend = utterance.onerror = null;
      interrupt = () => {};
      synthesis?.cancel();
      synthesisFails ||= !worked;
      done(worked);
    };
    let timer = setTimeout(() => finish(false), START_MS);
    const utterance = Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang });
    utterance.onstart = () => {
      clearTimeout(timer);
      timer = setTimeout(() => finish(true), LONGEST_MS); // some voices never report their end
    };
    utterance.onend = interrupt = () => finish(true);
    utterance.onerror = () => finish(false);
    synthesis?.speak(utterance);
  });
}
