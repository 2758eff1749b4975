// 21 Kelime's streaks and stored progress.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { finished, isAhead } from "../../sonharf/ui/browser/puzzle/game.js";
import { merged } from "../../sonharf/ui/browser/puzzle/history.js";
import { addResults, puzzleToday, saveGame } from "../../sonharf/ui/browser/puzzle/saved.js";
import { streaks } from "../../sonharf/ui/browser/shared/streaks.js";
import { game, result, useEmptyStorage } from "./puzzles.js";

const TODAY = 10;

beforeEach(useEmptyStorage);

test("a streak is the run of days up to today or yesterday, for every set of days", () => {
  for (let bits = 0; bits < 2 ** TODAY; bits++) {
    const line = bits.toString(2).padStart(TODAY, "0");
    const days = [...line].flatMap((bit, index) => (bit === "1" ? index + 1 : [])).reverse();
    assert.deepEqual(streaks(days, TODAY), {
      current: line.replace(/0$/, "").split("0").at(-1).length,
      best: Math.max(...line.split("0").map((run) => run.length)),
    });
  }
});

test("a streak lives while yesterday can be finished", () => {
  assert.equal(streaks([7, 8], TODAY, true).current, 2);
  assert.equal(streaks([7, 8, 10], TODAY, true).current, 2);
  assert.equal(streaks([7, 10], TODAY, true).current, 1);
});

test("only days that were played on time count for the stored streak", () => {
  addResults({ 7: result(), 8: result({ onTime: false }), 9: result(), 10: result({ marks: "m".repeat(20) + "h" }) });
  assert.deepEqual(puzzleToday(TODAY), { streak: 2, score: 1 });
  assert.deepEqual(puzzleToday(TODAY + 2), { streak: 0, score: null });
});

test("an unfinished game keeps the stored streak for one more day", () => {
  addResults({ 8: result() });
  saveGame(game(9, "ss"));
  assert.equal(puzzleToday(10).streak, 1);
  assert.equal(puzzleToday(11).streak, 0);
});

test("a game begun on its day has the next day to be finished in", () => {
  const counts = [5, 6, 7].map((today) => finished(game(5, "s".repeat(21)), today).onTime);
  assert.deepEqual(counts, [true, true, false]);
});

test("an imported game never undoes progress or a streak", () => {
  const here = game(5, "mm");
  assert.equal(isAhead(game(5, "sss"), here), true);
  assert.equal(isAhead(game(5, "ss"), here), false);
  assert.equal(isAhead(game(5, "sss", { onTime: false }), here), false);
});

test("merging loses no day and no streak, and can be repeated", () => {
  const histories = (mode) => [{}, { 1: result({ mode }) }, { 1: result({ mode, onTime: false }), 2: result() }];
  for (const own of histories("timed")) {
    for (const imported of histories("relaxed")) {
      const both = merged(own, imported);
      assert.deepEqual(Object.keys(both), Object.keys({ ...own, ...imported }));
      for (const [day, kept] of Object.entries(both)) {
        const candidates = [own[day], imported[day]].filter(Boolean);
        assert.equal(kept, candidates.find((each) => each.onTime) ?? candidates[0]);
      }
      assert.deepEqual(merged(both, imported), both);
    }
  }
});
