// Stored values, with a second `Stored` of the same name in the place of another tab.

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { Stored, mergeByKey, union } from "../../sonharf/ui/browser/shared/storage.js";
import { useEmptyStorage } from "./puzzles.js";

const openTab = () => new Stored("words", { version: 1, initial: () => [], isValid: Array.isArray, merge: union });
const add = (tab, word) => tab.update((words) => [...words, word]);
const fillStorage = () => mock.method(localStorage, "setItem", () => assert.fail("full")).mock;

beforeEach(useEmptyStorage);

test("an older tab's change keeps what a newer tab wrote", () => {
  const [older, newer] = [openTab(), openTab()];
  older.read();
  add(newer, "ada");
  add(older, "can");
  assert.deepEqual(newer.read(), ["ada", "can"]);
});

test("a write that finds storage full lasts in the page, and is saved with the next one", () => {
  const [tab, other] = [openTab(), openTab()];
  const full = fillStorage();
  add(tab, "ada");
  assert.deepEqual([tab.read(), tab.persistent], [["ada"], false]);
  full.restore();
  add(other, "can");
  add(tab, "ece");
  assert.deepEqual([other.read(), tab.persistent], [["ada", "can", "ece"], true]);
});

test("an unreadable value is not overwritten while there is no room to set it aside", () => {
  localStorage.setItem("sonharf.words", "{cut");
  const write = localStorage.setItem;
  localStorage.setItem = (key, text) => (key.includes("unreadable") ? assert.fail("full") : write(key, text));
  add(openTab(), "ada");
  assert.equal(localStorage.getItem("sonharf.words"), "{cut");
});

test("records merge by key", () => {
  assert.deepEqual(mergeByKey(Math.max)({ a: 1, b: 5 }, { b: 3, c: 2 }), { a: 1, b: 5, c: 2 });
});
