import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import * as saved from "../../sonharf/ui/browser/own/saved.js";
import { ListSync } from "../../sonharf/ui/browser/own/sync.js";
import { lastingValues } from "../../sonharf/ui/browser/shared/storage.js";
import { useEmptyStorage } from "./puzzles.js";

const source = (text, name = "") => saved.newSource(name, new TextEncoder().encode(text).buffer);
const earlierTexts = () => saved.earlierLists().map(saved.pastedText);

/** A server that proposes whatever it is sent, and refuses a file that says "scan". */
function connect() {
  const server = { text: "" };
  const channel = {
    async send(kind, fields, piece) {
      if (kind === "own_piece") server.text = (fields.first ? "" : server.text) + new TextDecoder().decode(piece);
      return server.text === "scan" ? { refusal: "scan" } : { refusal: null, value: { lines: server.text.trim() } };
    },
  };
  return { server, sync: new ListSync(channel, () => {}) };
}

beforeEach(useEmptyStorage);

test("a list that the last release stored opens as it was", async () => {
  const released = JSON.parse(readFileSync(new URL("../browser/daily/stored/storage-c88fa5c.json", import.meta.url)));
  localStorage.setItem("sonharf.own_list", released["sonharf.own_list"]);
  const { server, sync } = connect();
  await sync.settled();
  assert.equal(saved.currentList().name, "5-A.csv");
  assert.match(server.text, /1;Ece\n2;Efe/);
});

test("each replaced or removed list can be brought back, and is kept once", () => {
  for (const next of [source("ak, al"), source("er, el"), source("ot, ok"), null]) saved.replaceList(next);
  assert.deepEqual(earlierTexts(), ["ot, ok", "er, el", "ak, al"]);
  saved.replaceList(saved.earlierLists()[2]);
  saved.replaceList(saved.earlierLists()[0]);
  assert.equal(saved.pastedText(saved.currentList()), "ot, ok");
  assert.deepEqual(earlierTexts(), ["ak, al", "er, el"]);
});

test("a backup's list that differs from this browser's becomes an earlier list", () => {
  saved.replaceList(source("ak, al"));
  for (const text of ["er, el", "er, el", "ak, al"]) lastingValues.get("own_list").mergeIn(source(text));
  assert.equal(saved.pastedText(saved.currentList()), "ak, al");
  assert.deepEqual(earlierTexts(), ["er, el"]);
});

test("a refused file leaves the list in the browser and on the server", async () => {
  const { server, sync } = connect();
  saved.replaceList(source("ak, al"));
  sync.pendingFile = source("scan", "page.pdf");
  await sync.settled();
  assert.equal(sync.refusedFile.fault, "scan");
  assert.deepEqual([saved.pastedText(saved.currentList()), server.text], ["ak, al", "ak, al"]);
});

test("an edited list is sent with the meanings of the entries that it still has", async () => {
  const { server, sync } = connect();
  saved.saveList({ ...source("x"), edited: "ırmak\nGöl \ndere", meanings: "Irmak\triver\ngöl\tlake\nçay\tbrook" });
  await sync.settled();
  assert.equal(server.text, "ırmak\triver\nGöl \tlake\ndere\t");
});

test("of a large file, the entries and their meanings are stored", async () => {
  const { sync } = connect();
  sync.pendingFile = source(`göl\tlake\n${" ".repeat(300_000)}`, "large.txt");
  await sync.settled();
  const { bytes, edited, meanings } = JSON.parse(localStorage.getItem("sonharf.own_list")).value;
  assert.deepEqual([bytes, edited.trim(), meanings.trim()], ["", "göl", "göl\tlake"]);
  assert.equal(saved.currentList().edited, null); // this tab can still choose another column
});
