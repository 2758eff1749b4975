// Which friend's score a result of 21 Kelime is compared with.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { duelOf, keepChallenge } from "../../sonharf/ui/browser/daily/challenges.js";
import { addResults } from "../../sonharf/ui/browser/puzzle/saved.js";
import { result, useEmptyStorage } from "./puzzles.js";

const DAY = 5;
const OWN = result({ marks: "s".repeat(15) + "m".repeat(6) });

beforeEach(useEmptyStorage);

function follow(score, changes = {}) {
  const link = { day: DAY, score, mode: "timed", paused: false, ...changes };
  keepChallenge(link);
  return link;
}

function shown(link) {
  const duel = duelOf(DAY, OWN, link);
  return duel && `${duel.outcome} ${duel.challenge.score}`;
}

test("a page compares with the link that opened it, whichever links came before or after", () => {
  const first = follow(9);
  addResults({ [DAY]: OWN });
  const links = [first, follow(15), follow(20), follow(15, { mode: "relaxed" })];
  assert.deepEqual(links.map(shown), ["won 9", "same 15", "lost 20", "drawn 15"]);
});

test("an equal score that came before the game is a friend's, and a draw", () => {
  const link = follow(15);
  addResults({ [DAY]: OWN });
  assert.deepEqual([shown(link), shown(null)], ["drawn 15", "drawn 15"]);
});

test("a link that may be the player's own does not replace a friend's score", () => {
  follow(9);
  addResults({ [DAY]: OWN });
  follow(15);
  assert.equal(shown(null), "won 9");
});

test("a link with no score, or for another day, challenges nobody", () => {
  assert.deepEqual([shown(follow(null)), shown(follow(9, { day: DAY - 1 }))], [null, null]);
});
