// The 21 Kelime page: the menu or a game, and the way from one to the other.

import { PRACTICE, keyOf, newGame, puzzleOf } from "../puzzle/game.js";
import { score } from "../puzzle/history.js";
import { preferredMode, resumable, savedGames, savedHistory } from "../puzzle/saved.js";
import { announce } from "../shared/dom.js";
import { focusOn, scrollToTop } from "../shared/focus.js";
import { randomId } from "../shared/random.js";
import { slot } from "../shared/slot.js";
import { play as sound } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { board } from "./board.js";
import { keepChallenge } from "./challenges.js";
import { menu } from "./menu.js";
import {
  PRACTICE_RESULT,
  TODAY,
  lastPractice,
  notePlace,
  openGame,
  placeBeforeReload,
  placeInHistory,
} from "./places.js";
import { Play } from "./play.js";

let isFirstVisit = true;

/** @param {import("./main.js").DailyChannel} channel */
export function page(channel) {
  const content = slot();
  let place = TODAY;
  /** @type {string | null} Why a link or a game did not open. */
  let fault = null;
  /** @type {Play | undefined} */
  let play;
  /** Counts the changes of screen, so that a game whose letters arrive late can tell that it is not wanted. */
  let changes = 0;

  function arrive() {
    const { challenge, link_fault, today } = channel.view;
    const earlier = placeInHistory() ?? (isFirstVisit ? placeBeforeReload() : "");
    // A link stays in the address bar, so it counts only when the player has just followed it.
    const link = earlier ? null : challenge;
    fault = earlier ? null : link_fault;
    if (link) keepChallenge(link);
    moveTo(earlier || String(link?.day ?? today), { isStep: false });

    const key = openGame.read();
    // The time that a page takes to load is not time away.
    const backAt = isFirstVisit ? performance.timeOrigin : Date.now();
    isFirstVisit = false;
    if (resumable(key, today) && (!link || key === String(link.day))) open(key, backAt);
  }

  function render() {
    play?.checkOtherTabs();
    draw();
  }

  function draw() {
    const current = play;
    if (current) content.show(`game ${changes}`, () => board(current)).render();
    else content.show("menu", () => menu(channel, { go, open })).render({ place, fault });
  }

  /**
   * Show a place in the menu.
   * @param {string} next
   * @param {{isStep?: boolean, because?: string}} [how] Back undoes a step; `because` names a fault to show
   */
  function go(next, { isStep = true, because } = {}) {
    stopGame();
    openGame.write("");
    moveTo(next, { isStep });
    fault = because ?? null;
    draw();
    const heading = content.element.querySelector("h1");
    if (heading) focusOn(heading);
    scrollToTop();
  }

  /**
   * Today is not kept by its number, so that a tab left open shows the new day in the morning.
   * A link's day is, since the address still names that day then.
   * @param {string} next
   * @param {{isStep: boolean}} how
   */
  function moveTo(next, how) {
    const { today, challenge } = channel.view;
    place = Number(next) === today && challenge?.day !== today ? TODAY : next;
    notePlace(place, how);
  }

  /**
   * Begin or resume a game.
   * @param {string} key a day's number, or PRACTICE
   * @param {number | null} [backAt] when the player came back to it, if not by a button
   */
  async function open(key, backAt = null) {
    stopGame();
    const [change, { view }] = [changes, channel];
    const begun = resumable(key, view.today);
    const wanted = begun ?? newGame(key, preferredMode.read(), randomId(), view);
    const reply = await channel.send("open", puzzleOf(wanted));
    if (change !== changes) return;
    if (reply.refusal !== null) return go(TODAY, { because: reply.refusal === "future" ? "future" : "failed" });
    // A phone that has just woken may have offered yesterday as today.
    if (!begun && channel.view.today !== view.today) return go(place);
    // Another tab may have begun or finished this day meanwhile.
    if (savedHistory()[key]) return go(key);
    const game = (key !== PRACTICE && savedGames()[key]) || wanted;
    const listener = { change: draw, finish, leave: () => go(key), reopen: () => open(key) };
    play = new Play(game, reply.value.shuffles, channel, listener);
    openGame.write(key);
    play.start(backAt);
    scrollToTop();
  }

  /** @param {import("../puzzle/game.js").Game} game */
  function finish(game) {
    if (game.practice) lastPractice.write(game);
    go(game.practice ? PRACTICE_RESULT : keyOf(game));
    sound("win");
    announce(t("daily.finished", { score: score(game.marks), of: game.marks.length }));
  }

  function stopGame() {
    changes++;
    play?.stop();
    play = undefined;
  }

  /** Back and Forward. An entry with no place belongs to another page, which Streamlit opens. */
  function followHistory() {
    const next = placeInHistory();
    if (next) go(next, { isStep: false });
  }

  function stop() {
    stopGame();
    content.stop();
    removeEventListener("popstate", followHistory);
  }

  addEventListener("popstate", followHistory);
  arrive();
  return { element: content.element, render, stop };
}
