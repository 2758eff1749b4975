// A game of 21 Kelime without its board, with the test in the server's place and on a clock that it moves.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Keyboard } from "../../sonharf/ui/browser/daily/keys.js";
import { Play } from "../../sonharf/ui/browser/daily/play.js";
import { saveGame, savedGames, savedHistory } from "../../sonharf/ui/browser/puzzle/saved.js";
import { game, useEmptyStorage } from "./puzzles.js";

const DAY = 5;
const SHUFFLES = Array(21).fill(["iaşs", "sşai"]); // şasi
const VIEW = { today: DAY, rules: { lengths: Array(21).fill(4), seconds: 30, hints: 3 } };

let play, asked, milliseconds;

beforeEach(() => {
  useEmptyStorage();
  [play, asked, milliseconds] = [undefined, [], 1e6];
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  mock.method(performance, "now", () => milliseconds);
  mock.method(Date, "now", () => milliseconds);
  globalThis.document = { hidden: false };
});

afterEach(() => {
  play?.stop();
  mock.timers.reset();
  mock.restoreAll();
});

function begin(marks = "", changes = {}, backAt = null) {
  const send = (kind, fields) => new Promise((settle) => asked.push({ kind, fields, settle }));
  const saved = game(DAY, marks, { savedAt: milliseconds, ...changes });
  play = new Play(saved, SHUFFLES, { view: VIEW, send }, { change() {}, finish() {} });
  play.start(backAt);
}

function wait(seconds) {
  for (let steps = Math.round(seconds * 20); steps > 0; steps--) {
    milliseconds += 50;
    mock.timers.tick(50);
  }
}

function type(word) {
  for (const letter of word) play.type([letter]);
}

async function reply(value, refusal = null) {
  asked.at(-1).settle({ refusal, value });
  await new Promise(setImmediate);
}

const saved = () => savedGames()[DAY];

test("a full word is sent by itself, and the next round follows a right one", async () => {
  begin();
  type("şas");
  assert.deepEqual(asked, []);
  type("i");
  assert.deepEqual(asked[0].fields, { day: DAY, seed: null, round: 0, word: "şasi", plain_keys: false });
  await reply({ word: "şasi" });
  wait(1);
  assert.deepEqual([play.phase, play.round, saved().marks], ["playing", 1, "s"]);
});

test("a wrong word costs only time, and keys pressed while waiting for its verdict count", async () => {
  begin();
  type("isaşşa");
  await reply({ word: null, rule: null });
  assert.deepEqual([play.tray.word, saved().marks], ["şa", ""]);
});

test("the clock stands still while the server is asked", () => {
  begin();
  wait(2);
  type("şasi");
  wait(60);
  assert.deepEqual([play.phase, saved().left], ["asking", 28]);
});

test("a refused question pauses without a mark, and is asked again", async () => {
  begin();
  type("şasi");
  await reply(null, "failed");
  assert.deepEqual([play.phase, saved().paused], ["paused", false]);
  play.proceed();
  assert.equal(asked[1].fields.word, "şasi");
});

test("a word that was waiting for its verdict is sent again after a reload", () => {
  begin("", { layout: { placed: [2, 1, 3, 0], shuffle: 0, plainKeys: true } });
  assert.deepEqual([asked[0].fields.word, asked[0].fields.plain_keys], ["şasi", true]);
});

test("a game has three hints, whose letters stay and mark the round", async () => {
  begin();
  type("is");
  for (const locked of ["ş", "şa", "şas"]) {
    play.hint();
    await reply({ locked });
    play.erase();
    assert.equal(play.tray.word, locked);
  }
  type("i");
  await reply({ word: "şasi" });
  wait(1);
  play.hint();
  assert.deepEqual([play.phase, saved().hints, saved().marks], ["playing", 0, "h"]);
});

test("a hint that has only the last letter to give is not spent", async () => {
  begin();
  type("şas");
  play.hint();
  await reply({ locked: null });
  assert.deepEqual([play.tray.word, saved().hints], ["şas", 3]);
});

test("a missed round shows its answers until a key that comes after the first moment", async () => {
  begin();
  wait(30);
  assert.deepEqual([asked[0].kind, saved().marks], ["reveal", "m"]);
  await reply({ answers: ["şasi"] });
  play.leaveAnswers({ atOnce: false });
  wait(60);
  assert.equal(play.phase, "missed");
  play.leaveAnswers({ atOnce: false });
  assert.deepEqual([play.phase, play.clock.left], ["playing", 30]);
});

test("a pause in mid-round holds the clock and is marked", () => {
  begin();
  wait(3);
  play.pause();
  wait(60);
  play.proceed();
  assert.deepEqual([play.clock.left, saved().paused], [27, true]);
});

test("a pause between rounds is not marked", async () => {
  begin();
  type("şasi");
  await reply({ word: "şasi" });
  play.pause();
  wait(1);
  assert.deepEqual([play.phase, saved().paused], ["paused", false]);
});

for (const [seconds, phase, paused] of [
  [9, "playing", false],
  [11, "paused", true],
]) {
  test(`after ${seconds} s in a hidden tab the game is ${phase}, with its time`, () => {
    begin();
    wait(1);
    for (const hidden of [true, false]) {
      document.hidden = hidden;
      play.followVisibility();
      if (hidden) wait(seconds);
    }
    assert.deepEqual([play.phase, saved().paused, play.clock.left], [phase, paused, 29]);
  });

  test(`after a reload that took ${seconds} s the game is ${phase}`, () => {
    begin("", { left: 20 }, milliseconds + 1000 * seconds);
    assert.deepEqual([play.phase, saved().paused], [phase, paused]);
  });
}

test("the last round turns the game into the day's result at once", async () => {
  begin("s".repeat(20));
  type("şasi");
  await reply({ word: "şasi" });
  assert.deepEqual([savedHistory()[DAY].marks, saved()], ["s".repeat(21), undefined]);
});

test("a tab that another has overtaken writes nothing more", () => {
  begin();
  saveGame(game(DAY, "sm"));
  wait(31);
  assert.deepEqual([play.phase, saved().marks], ["elsewhere", "sm"]);
});

test("a plain letter stands in for its Turkish twin, and a dead key's accent is dropped", () => {
  const keyboard = new Keyboard();
  const letters = ["s", "i", "I", "â", "1"].map((key) => keyboard.lettersOf({ key, code: "KeyX" }));
  assert.deepEqual(letters, [["s", "ş"], ["i", "ı"], ["ı", "i"], ["a"], []]);
});

test("a Turkish keyboard keeps its two letters i apart", () => {
  const keyboard = new Keyboard();
  const keys = { i: "Quote", İ: "Quote", ı: "KeyI", I: "KeyI" };
  const letters = Object.entries(keys).map(([key, code]) => keyboard.lettersOf({ key, code }));
  assert.deepEqual(letters, [["i"], ["i"], ["ı"], ["ı"]]);
});
