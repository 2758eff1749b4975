// The backup file, and its merge into a browser that has values of its own.
// The files in browser/daily/stored/ were written in Chromium by the releases db4c00a ("-1") and c88fa5c.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import { game, result, useEmptyStorage } from "./puzzles.js";

// Some modules that declare a value also touch the page as they load. This takes any call.
const anything = new Proxy(function () {}, { get: () => anything, apply: () => anything, construct: () => anything });
for (const name of ["document", "addEventListener", "MutationObserver"]) globalThis[name] = anything;
globalThis.navigator ??= { userAgent: "" };

const BROWSER = new URL("../../sonharf/ui/browser/", import.meta.url);
const { backupText, restore, restoreFile } = await import(`${BROWSER}backup/file.js`);
const { lastingValues } = await import(`${BROWSER}shared/storage.js`);
await import(`${BROWSER}backup/values.js`);

const TODAY = 90;
const TEXTS = JSON.parse(readFileSync(new URL("texts/backup.json", BROWSER), "utf8"));
const released = (name) => readFileSync(new URL(`../browser/daily/stored/${name}.json`, import.meta.url), "utf8");
const read = (name) => lastingValues.get(name).read();
const entry = (value) => ({ version: 1, value });
const backupOf = (values) => JSON.stringify({ format: "sonharf-backup", version: 1, values });
const profile = (id, nickname = "") => ({ id, nickname, language: "", muted: false });

function useReleasedStorage(name) {
  useEmptyStorage();
  const texts = Object.entries(JSON.parse(released(name)));
  for (const [key, text] of texts) localStorage.setItem(key, text);
  return texts.map(([key]) => key.replace("sonharf.", ""));
}

beforeEach(useEmptyStorage);

test("values.js loads every module that declares a lasting value", () => {
  const source = (path) => readFileSync(new URL(path, BROWSER), "utf8");
  const declaring = readdirSync(BROWSER, { recursive: true }).filter(
    (path) => path.endsWith(".js") && /new Stored\(/.test(source(path)) && /\bmerge[:(,]/.test(source(path)),
  );
  assert.ok(declaring.includes("shared/profile.js"));
  const missing = declaring.filter((path) => !source("backup/values.js").includes(`"../${path}"`));
  assert.deepEqual(missing, []);
});

for (const name of ["storage-1", "storage-c88fa5c"]) {
  test(`${name} opens whole, and a backup carries all of it to an empty browser`, async () => {
    const names = useReleasedStorage(name);
    const values = names.map(read);
    assert.deepEqual(
      names.filter((each) => lastingValues.get(each).setAside),
      [],
    );
    const backup = backupText();
    useEmptyStorage();
    assert.equal((await restore(backup, TODAY)).isSaved, true);
    assert.deepEqual(names.map(read), values);
  });
}

for (const name of ["backup-1", "backup-c88fa5c"]) {
  test(`21 Kelime's export ${name} imports`, async () => {
    const { days, games = {} } = JSON.parse(released(name));
    assert.deepEqual(await restore(released(name), TODAY), { isSaved: true, days: 1, added: 1 });
    assert.deepEqual([read("daily.results"), read("daily.games")], [days, games]);
  });
}

test("a backup joins what is here, and a second import changes nothing", async () => {
  useReleasedStorage("storage-c88fa5c");
  const [backup, old] = [backupText(), read("profile")];
  useEmptyStorage();
  const late = result({ onTime: false });
  const tried = { game: "b".repeat(32), marks: "qs", score: 2 };
  lastingValues.get("profile").write(profile("new"));
  lastingValues.get("daily.results").write({ 5: late, 90: late });
  lastingValues.get("daily.games").write({ 89: game(89, "sssss", { onTime: false }) });
  lastingValues.get("chain.days").write({ 89: tried });

  assert.deepEqual(await restore(backup, TODAY), { isSaved: true, days: 1, added: 0 });
  assert.deepEqual(read("profile"), { ...profile(old.id, "Işıl"), formerIds: ["new"] });
  assert.deepEqual([read("daily.results")[5], read("daily.results")[90].onTime], [late, true]);
  assert.equal(read("daily.games")[89].marks, "sssss");
  assert.deepEqual(Object.keys(read("chain.days")), ["89", "90"]);

  const once = backupText();
  await restore(backup, TODAY);
  assert.deepEqual(JSON.parse(backupText()), JSON.parse(once));
});

test("no id is lost, whichever way backups go between three browsers", async () => {
  lastingValues.get("profile").write(profile("a", "Ada"));
  for (const other of [profile("b", "Berk"), { ...profile("c"), formerIds: ["a"] }, profile("a")]) {
    await restore(backupOf({ profile: entry(other) }), TODAY);
  }
  const { id, formerIds, nickname } = read("profile");
  assert.deepEqual([id, formerIds.toSorted(), nickname], ["c", ["a", "b"], "Ada"]);
});

test("a value that no loaded module knows travels in the backup too", async () => {
  localStorage.setItem("sonharf.later", JSON.stringify(entry([1])));
  localStorage.setItem("another.site", JSON.stringify(entry([2])));
  const backup = backupText();
  useEmptyStorage();
  await restore(backup, TODAY);
  assert.deepEqual([localStorage.length, localStorage.getItem("sonharf.later")], [1, JSON.stringify(entry([1]))]);
});

const PUZZLE = released("backup-1");
const good = { "daily.results": entry({ 7: result() }) };
const REFUSED = [
  [PUZZLE.replace("sonharf-21-kelime", "wordle"), { fault: "foreign" }],
  ["No;Adı", { fault: "foreign" }],
  [PUZZLE.replace('"version": 1', '"version": 2'), { fault: "newer" }],
  [PUZZLE.slice(0, -9), { fault: "cut" }],
  [PUZZLE.replace('"days"', '"games": [], "days"'), { fault: "cut" }],
  [PUZZLE.replace('"88"', '"91"'), { fault: "future", detail: "91" }],
  [PUZZLE.replace('"88"', '"__proto__"'), { fault: "day", detail: "__proto__" }],
  [PUZZLE.replace('"days"', '"games": {"8": {}}, "days"'), { fault: "day", detail: "8" }],
  [backupOf({ "daily.results": entry({ 91: result() }) }), { fault: "future", detail: "91" }],
  [backupOf({ ...good, profile: entry({ id: 5 }) }), { fault: "part", detail: "profile" }],
  [backupOf({ ...good, later: null }), { fault: "part", detail: "later" }],
  [backupOf({ ...good, profile: { version: 9, value: {} } }), { fault: "newer" }],
];
for (const [index, [text, refusal]] of REFUSED.entries()) {
  test(`bad file ${index} is refused as ${refusal.fault}, and nothing changes`, async () => {
    assert.deepEqual(await restore(text, TODAY), refusal);
    assert.ok(TEXTS[`refused_${refusal.fault}`]);
    assert.equal(localStorage.length, 0);
  });
}

test("a large file is not read", async () => {
  assert.deepEqual(await restoreFile(new Blob([" ".repeat(10_000_001)]), TODAY), { fault: "large" });
});

test("whatever stands in a value's place, the backup is refused or leaves every value readable", async () => {
  for (const name of lastingValues.keys()) {
    for (const value of [null, 0, "x", true, [], [null], {}, { 1: null }, { 1: {} }]) {
      useReleasedStorage("storage-c88fa5c");
      await restore(backupOf({ [name]: entry(value) }), TODAY);
      read(name);
      assert.equal(lastingValues.get(name).setAside, false, `${name}: ${JSON.stringify(value)}`);
    }
  }
});

// Last, since the values that could not be saved stay in the modules.
test("the player is told when storage is too full for the backup", async () => {
  mock.method(localStorage, "setItem", () => assert.fail("full"));
  assert.equal((await restore(PUZZLE, TODAY)).isSaved, false);
});
