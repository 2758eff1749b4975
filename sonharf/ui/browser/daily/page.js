// The 21 Kelime page: its tabs, and the way into and out of a game.

import { announce, fill, h } from "../shared/dom.js";
import { focusOn, scrollToTop } from "../shared/focus.js";
import { randomId } from "../shared/random.js";
import { play as sound } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { archiveScreen } from "./archive.js";
import { keepChallenge } from "./challenges.js";
import { PRACTICE, keyOf, newGame, puzzleOf } from "../puzzle/game.js";
import { score } from "../puzzle/history.js";
import { notePlace, placeBeforeReload, placeInHistory } from "./places.js";
import { Play } from "./play.js";
import { resultScreen } from "./result.js";
import {
  isYesterdayOpen,
  onScreen,
  practised,
  preferredMode,
  resumable,
  savedGames,
  savedHistory,
  storageTrouble,
} from "../puzzle/saved.js";
import { startScreen } from "./start.js";
import { statisticsScreen } from "./statistics.js";

/** @typedef {import("../puzzle/game.js").Game} Game */

const TABS = ["today", PRACTICE, "archive", "statistics"];
const PRACTICE_RESULT = "practice-result";

let isFirstVisit = true;

export class Page {
  /** One of TABS, PRACTICE_RESULT, or a day's number. */
  #place = "today";
  /** @type {Play | null} */
  #play = null;
  /** Counts the changes of screen, so that a game which opens late can tell that it is not wanted. */
  #visit = 0;
  #fault;
  #root;
  #server;

  /**
   * @param {HTMLElement} root
   * @param {import("./server.js").Server} server
   */
  constructor(root, server) {
    this.#root = root;
    this.#server = server;
    const { challenge, link_fault, today } = server.view;
    const earlier = placeInHistory() ?? (isFirstVisit ? placeBeforeReload() : "");
    // A link stays in the address bar, so it counts only when the player has just followed it.
    const link = earlier ? null : challenge;
    this.#fault = earlier ? null : link_fault;
    if (link) keepChallenge(link);
    this.#moveTo(earlier || String(link?.day ?? today), { isStep: false });
    addEventListener("popstate", this.#onBack);

    const key = onScreen.read();
    // The time that a page takes to load is not time away.
    const backAt = isFirstVisit ? performance.timeOrigin : Date.now();
    isFirstVisit = false;
    if (resumable(key, today) && (!link || key === String(link.day))) this.#open(key, backAt);
  }

  draw() {
    if (this.#play) return this.#play.board.paint();
    const { today } = this.#server.view;
    const key = this.#place === "today" ? String(today) : this.#place;
    const tab = key === PRACTICE_RESULT ? PRACTICE : TABS.includes(this.#place) ? this.#place : "archive";
    const tabs = TABS.map((name) => {
      const state = { "aria-current": name === tab && "true", "data-testid": `tab-${name}` };
      return h("button", { ...state, onclick: () => this.#go(name) }, t(`daily.${name}`));
    });
    const screen = this.#screen(key);
    fill(
      this.#root,
      h(
        "div",
        { class: "stack" },
        h("nav", { class: "tabs", "aria-label": "21 Kelime" }, tabs),
        this.#notices(key),
        screen,
      ),
    );
  }

  stop() {
    this.#stopGame();
    removeEventListener("popstate", this.#onBack);
  }

  #stopGame() {
    this.#visit++;
    this.#play?.stop();
    this.#play = null;
  }

  /** @param {string} key */
  #screen(key) {
    const server = this.#server;
    if (key === "archive") return archiveScreen(server.view, (day) => this.#go(String(day)));
    if (key === "statistics") return statisticsScreen(server.view);
    if (key === PRACTICE_RESULT) {
      const game = practised.read();
      const again = this.#nextButton(PRACTICE, "daily.practise_again");
      return game ? resultScreen(server, game, puzzleOf(game), again) : again;
    }
    const history = savedHistory();
    if (!history[key]) {
      return startScreen(
        server.view,
        key,
        () => this.#open(key),
        () => this.#go(key),
      );
    }
    const next = history[server.view.today]
      ? this.#nextButton(PRACTICE, "daily.practise")
      : this.#nextButton("today", "daily.play_today");
    return resultScreen(server, history[key], { day: Number(key) }, next);
  }

  /**
   * @param {string} place
   * @param {string} label
   */
  #nextButton(place, label) {
    const onclick = () => this.#go(place);
    return h("button", { class: "button primary large", "data-testid": "next", onclick }, t(label));
  }

  /** @param {string} key */
  #notices(key) {
    const { today } = this.#server.view;
    const trouble = storageTrouble();
    const yesterday = String(today - 1);
    const finish = {
      class: "button",
      "data-testid": "finish-yesterday",
      onclick: () => this.#open(yesterday),
    };
    return [
      this.#fault &&
        h("p", { class: "notice bad", role: "alert", "data-testid": "link-fault" }, t(`daily.link_${this.#fault}`)),
      trouble && h("p", { class: "notice", "data-testid": "storage-trouble" }, t(`daily.storage_${trouble}`)),
      key === String(today) &&
        isYesterdayOpen(today) &&
        h(
          "p",
          { class: "notice row" },
          h("span", { class: "grow" }, t("daily.yesterday")),
          h("button", finish, t("daily.continue")),
        ),
    ];
  }

  /** Also for Forward. An entry with no place belongs to another page, which Streamlit opens. */
  #onBack = () => {
    const place = placeInHistory();
    if (place) this.#go(place, { isStep: false });
  };

  /**
   * @param {string} place
   * @param {{isStep: boolean}} [how] a step can be undone with Back
   */
  #go(place, how = { isStep: true }) {
    this.#stopGame();
    onScreen.write("");
    this.#moveTo(place, how);
    this.#fault = null;
    this.draw();
    const heading = this.#root.querySelector("h1");
    if (heading) focusOn(heading);
    scrollToTop();
  }

  /**
   * Today is not kept by its number, so that a tab left open shows the new day in the morning.
   * @param {string} place
   * @param {{isStep: boolean}} how
   */
  #moveTo(place, how) {
    this.#place = Number(place) === this.#server.view.today ? "today" : place;
    notePlace(this.#place, how);
  }

  /**
   * @param {string} key
   * @param {number | null} [backAt] when the player came back to it, if not by a button
   */
  async #open(key, backAt = null) {
    this.#stopGame();
    const visit = this.#visit;
    const { view } = this.#server;
    const begun = resumable(key, view.today);
    const wanted = begun ?? newGame(key, preferredMode.read(), randomId(), view);
    const { refusal, value } = await this.#server.send("open", puzzleOf(wanted));
    if (visit !== this.#visit) return;
    if (refusal) {
      this.#go("today");
      this.#fault = refusal === "future" ? refusal : "failed";
      return this.draw();
    }
    // A phone that has just woken may have offered yesterday as today.
    if (!begun && this.#server.view.today !== view.today) return this.#go(this.#place);
    // Another tab may have begun or finished this day meanwhile.
    if (savedHistory()[key]) return this.#go(key);
    const game = (key !== PRACTICE && savedGames()[key]) || wanted;
    this.#play = new Play(game, value.shuffles, this.#server, {
      finish: (over) => this.#finish(over),
      leave: () => this.#go(key),
      reopen: () => this.#open(key),
    });
    onScreen.write(key);
    fill(this.#root, this.#play.board.element);
    focusOn(this.#play.board.element); // on the header's link, Space would not shuffle
    scrollToTop();
    this.#play.start(backAt);
  }

  /** @param {Game} game */
  #finish(game) {
    if (game.practice) practised.write(game);
    this.#go(game.practice ? PRACTICE_RESULT : keyOf(game));
    sound("win");
    announce(t("daily.finished", { score: score(game.marks), of: game.marks.length }));
  }
}
