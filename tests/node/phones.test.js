// Rules of phones that no browser under test has, imitated.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

/** A fresh copy of a module, on a device with this `navigator`. */
function loadOn(navigator, path) {
  const window = new EventTarget();
  globalThis.document = new EventTarget();
  globalThis.addEventListener = window.addEventListener.bind(window);
  globalThis.dispatchEvent = window.dispatchEvent.bind(window);
  Object.defineProperty(globalThis, "navigator", { value: navigator, configurable: true });
  return import(`../../sonharf/ui/browser/${path}?${crypto.randomUUID()}`);
}

for (const [userAgent, isTrusted] of [
  ["Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Safari/604.1", true],
  ["Mozilla/5.0 (Linux; Android 10; K) Chrome/110.0.0.0 Mobile Safari/537.36", false],
  ["Mozilla/5.0 (X11; Linux x86_64) Chrome/110.0.0.0 Safari/537.36", false], // also Android's "desktop site"
]) {
  test(`a private line ${isTrusted ? "takes" : "avoids"} a local voice in ${userAgent}`, async () => {
    const [remote, local] = [false, true].map((localService) => ({
      lang: "tr-TR",
      localService,
      default: !localService,
    }));
    globalThis.speechSynthesis = { getVoices: () => [remote, local] };
    const { voiceFor } = await loadOn({ userAgent }, "speech/speaker.js");
    assert.deepEqual([voiceFor("tr", false), voiceFor("tr", true)], [remote, isTrusted ? local : undefined]);
  });
}

test("Safari, which grants a first wake lock only in a tap, stays awake in a game that begins later", async () => {
  let [isAllowed, held] = [false, 0];
  async function request() {
    if (!isAllowed) throw new Error("NotAllowedError");
    held++;
    return { release: () => held-- };
  }
  const { keepAwake } = await loadOn({ wakeLock: { request } }, "shared/awake.js");
  const after = async (action) => (action(), await settled(), held);
  const tap = () => ((isAllowed = true), dispatchEvent(new Event("click")));
  assert.equal(await after(() => keepAwake(true)), 0);
  assert.equal(await after(tap), 1);
  assert.equal(await after(tap), 1);
  assert.equal(await after(() => keepAwake(false)), 0);
  assert.equal(await after(() => keepAwake(true)), 1);
});

test("the first tap takes a wake lock and gives it back", async () => {
  const log = [];
  const request = async () => (log.push("taken"), { release: () => log.push("released") });
  await loadOn({ wakeLock: { request } }, "shared/awake.js");
  for (let taps = 0; taps < 2; taps++) await settled(dispatchEvent(new Event("click")));
  assert.deepEqual(log, ["taken", "released"]);
});

test("speech plays despite the silent switch, but never takes the session from the microphone", async () => {
  const audioSession = { type: "auto" };
  const { despiteSilentSwitch, setRecording } = await loadOn({ audioSession }, "shared/sounds.js");
  const types = [];
  const speak = () => despiteSilentSwitch(async () => types.push(audioSession.type));
  await speak();
  types.push(audioSession.type);
  setRecording(true);
  await speak();
  assert.deepEqual(types, ["playback", "auto", "auto"]);
});
