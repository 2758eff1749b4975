// The 21 Kelime page: its tabs, and the way into and out of a game.

import { announce, fill, h } from "../shared/dom.js";
import { randomId } from "../shared/random.js";
import { play as sound } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { archiveScreen } from "./archive.js";
import { PRACTICE, isOnTime, keyOf, newGame, puzzleOf } from "./game.js";
import { score } from "./history.js";
import { Play } from "./play.js";
import { resultScreen } from "./result.js";
import { dropGame, onScreen, preferredMode, savedGames, savedHistory, storageTrouble } from "./saved.js";
import { startScreen } from "./start.js";
import { statisticsScreen } from "./statistics.js";

/** @typedef {import("./game.js").Game} Game */

const TABS = ["today", PRACTICE, "archive", "statistics"];

export class Page {
  /** One of TABS, or a day's number. */
  #place = "today";
  /** @type {Play | null} */
  #play = null;
  /**
   * A finished practice game is shown once and kept nowhere.
   * @type {Game | null}
   */
  #practised = null;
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
    const { challenge, linkFault } = server.view;
    this.#fault = linkFault ?? null;
    if (challenge) this.#place = String(challenge.day);
    const key = onScreen.read();
    const followsLink = challenge && key !== this.#place && !wasReloaded();
    if (savedGames()[key] && !followsLink) this.#open(key, false);
  }

  draw() {
    if (this.#play) return this.#play.board.paint();
    const { today } = this.#server.view;
    const key = this.#place === "today" ? String(today) : this.#place;
    const tab = TABS.includes(key) ? key : Number(key) === today ? "today" : "archive";
    const tabs = TABS.map((name) => {
      const state = { "aria-current": name === tab && "true", "data-testid": `tab-${name}` };
      return h("button", { ...state, onclick: () => this.#go(name) }, t(`daily.${name}`));
    });
    const screen = this.#screen(key);
    fill(
      this.#root,
      h("div", { class: "stack" }, h("nav", { class: "tabs", "aria-label": "21 Kelime" }, tabs), this.#notices(key), screen),
    );
  }

  stop() {
    this.#visit++;
    this.#play?.stop();
    this.#play = null;
  }

  /** @param {string} key */
  #screen(key) {
    const server = this.#server;
    if (key === "archive") return archiveScreen(server.view, (day) => this.#go(String(day)));
    if (key === "statistics") return statisticsScreen(server.view);
    const practise = (/** @type {string} */ label) =>
      h("button", { class: "button primary large", "data-testid": "practise", onclick: () => this.#go(PRACTICE) }, t(label));
    if (key === PRACTICE && this.#practised) {
      return resultScreen(server, this.#practised, puzzleOf(this.#practised), practise("daily.practise_again"));
    }
    const result = savedHistory()[key];
    if (result) return resultScreen(server, result, { day: Number(key) }, practise("daily.practise"));
    return startScreen(server.view, key, () => this.#open(key, true), () => this.#go(key));
  }

  /** @param {string} key */
  #notices(key) {
    const { today } = this.#server.view;
    const trouble = storageTrouble();
    const yesterday = String(today - 1);
    const unfinished = savedGames()[yesterday];
    const finish = { class: "button", "data-testid": "finish-yesterday", onclick: () => this.#open(yesterday, true) };
    return [
      this.#fault && h("p", { class: "notice bad", role: "alert", "data-testid": "link-fault" }, t(`daily.link_${this.#fault}`)),
      trouble && h("p", { class: "notice", "data-testid": "storage-trouble" }, t(`daily.storage_${trouble}`)),
      key === String(today) &&
        unfinished &&
        isOnTime(unfinished, today) &&
        h("p", { class: "notice row" }, h("span", { class: "grow" }, t("daily.yesterday")), h("button", finish, t("daily.continue"))),
    ];
  }

  /**
   * @param {string} place
   * @param {Game | null} [practised]
   */
  #go(place, practised = null) {
    this.stop();
    onScreen.write("");
    this.#place = place;
    this.#practised = practised;
    this.#fault = null;
    this.draw();
    const heading = this.#root.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    scrollToTop();
  }

  /**
   * @param {string} key
   * @param {boolean} asked whether the player pressed a button for it
   */
  async #open(key, asked) {
    this.stop();
    const visit = this.#visit;
    const { view } = this.#server;
    // Old practice words may have become today's, so such a game is not taken up again.
    if (key === PRACTICE && savedGames()[key]?.day < view.today - 1) dropGame(key);
    const wanted = savedGames()[key] ?? newGame(key, preferredMode.read(), randomId(), view);
    const reply = await this.#server.ask("open", puzzleOf(wanted));
    if (visit !== this.#visit) return;
    if (reply.refused) {
      this.#go("today");
      this.#fault = reply.refused;
      return this.draw();
    }
    // Another tab may have begun or finished this day meanwhile.
    if (savedHistory()[key]) return this.#go(key);
    const game = (key !== PRACTICE && savedGames()[key]) || wanted;
    this.#play = new Play(game, reply.shuffles, this.#server, {
      finish: (over) => this.#finish(over),
      leave: () => this.#go(key),
      reopen: () => this.#open(key, true),
    });
    onScreen.write(key);
    fill(this.#root, this.#play.board.element);
    scrollToTop();
    this.#play.start(asked);
  }

  /** @param {Game} game */
  #finish(game) {
    this.#go(keyOf(game), game.practice ? game : null);
    sound("win");
    announce(t("daily.finished", { score: score(game.marks), of: game.marks.length }));
  }
}

function wasReloaded() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type === "reload";
}

function scrollToTop() {
  document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}
