// What a browser keeps of Son Harf: the day's try, and the names found.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useEmptyStorage } from "./puzzles.js";

// These modules touch the page as they load. This takes any call.
const anything = new Proxy(function () {}, { get: () => anything, apply: () => anything, construct: () => anything });
for (const name of ["document", "addEventListener", "MutationObserver"]) globalThis[name] = anything;
globalThis.navigator ??= { userAgent: "" };

const BROWSER = new URL("../../sonharf/ui/browser/", import.meta.url);
const { noteTry, tryOn } = await import(`${BROWSER}chain/daily.js`);
const { lettersOf } = await import(`${BROWSER}mine/collection.js`);

const running = (id, score) => ({ id, score, daily: { day: 7, marks: "q".repeat(score) }, outcome: null });
const stored = (id, score, place) => ({ ...running(id, score), outcome: { stored: { standing: { place } } } });

test("a later try at the daily chain leaves the first on the card", () => {
  useEmptyStorage();
  [running("first", 1), running("first", 2), running("second", 3), stored("second", 3, null)].forEach(noteTry);
  assert.deepEqual(tryOn(7), { game: "first", marks: "qq", score: 2 });
});

test("of two tabs that began together, the card shows the game that the table ranked", () => {
  useEmptyStorage();
  [running("one", 1), running("other", 3), stored("other", 3, 1), stored("one", 2, null)].forEach(noteTry);
  assert.deepEqual(tryOn(7), { game: "other", marks: "qqq", score: 3 });
});

test("the collection has the alphabet of the names that were found", () => {
  assert.equal(lettersOf({ tr: ["Ali"], en: [] }).join(""), "ABCÇDEFGHIİJKLMNOÖPRSŞTUÜVYZ");
  assert.equal(lettersOf({ en: ["Ann"] }).join(""), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  assert.equal(lettersOf({ tr: ["Ali"], en: ["Ann"] }).length, 31);
});
