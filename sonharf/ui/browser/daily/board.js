// Draws a game in progress, and hands taps to the Play that runs it.

import { Countdown } from "../shared/countdown.js";
import { animate, announce, fill, h, redraw } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { upper } from "../shared/pieces.js";
import { play as sound } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { HINTED, score } from "../puzzle/history.js";
import { entryLink, markStrip, spelledOut } from "./parts.js";
import { now } from "./stopwatch.js";
import { Tiles } from "./tiles.js";

export class Board {
  #heading = h("h1", { "data-testid": "round" });
  #score = h("span", { class: "chip primary", "data-testid": "running-score" });
  #pause = h("button", { class: "button", "data-testid": "pause" }, icon("pause"));
  #strip = h("div", { class: "board-strip" });
  #countdown = new Countdown(now, { urgentFrom: 5, onUrgent: (left) => this.#warn(left) });
  #message = h("p", { class: "board-message", "data-testid": "message" });
  #cover = h("div", { class: "board-cover stack centre" });
  #controls = h("div", { class: "board-controls" });
  #keys = h("p", { class: "board-keys soft small centre" });
  #announcedRound = -1;
  #play;
  #tiles;

  /** @param {import("./play.js").Play} play */
  constructor(play) {
    this.#play = play;
    this.#tiles = new Tiles(play);
    this.#pause.onclick = () => play.pause();
    this.#countdown.element.hidden = !play.isTimed;
    this.element = h(
      "section",
      { class: "board stack", "data-testid": "board", tabindex: -1 },
      h("header", { class: "row" }, this.#heading, this.#score, this.#pause),
      this.#strip,
      this.#countdown.element,
      h("div", { class: "board-table" }, this.#tiles.word, this.#message, this.#tiles.rack, this.#cover),
      this.#controls,
      this.#keys,
    );
    // A clicked button must not keep the focus, or Space would press it again.
    this.element.addEventListener("mousedown", keepFocus);
  }

  paint() {
    const { game, phase, round, rules, clock } = this.#play;
    this.element.dataset.phase = phase;
    this.element.dataset.round = String(round + 1);
    this.#heading.textContent = t("daily.round", { round: round + 1, of: rules.lengths.length });
    this.#score.textContent = t("daily.found", { count: score(game.marks) });
    this.#pause.ariaLabel = t("daily.pause");
    this.#keys.textContent = t(this.#play.isTimed ? "daily.keys" : "daily.keys_relaxed");
    redraw(this.#strip, [game.marks, round], () => markStrip(game.marks, round, rules.lengths));
    if (clock.deadline === null) this.#countdown.hold(clock.left, rules.seconds);
    else this.#countdown.run(clock.deadline, rules.seconds);
    this.#tiles.paint();
    this.#paintCover();
    this.#paintControls();
  }

  showPhase() {
    const { phase, round, tray, answers, game } = this.#play;
    const isNewRound = phase === "playing" && round !== this.#announcedRound;
    if (isNewRound || !["playing", "asking"].includes(phase)) this.#say("");
    this.paint();
    if (isNewRound) {
      this.#announcedRound = round;
      announce(`${this.#heading.textContent}. ${spelledOut(this.#tiles.rackLetters)}`);
    } else if (phase === "solved") {
      this.#say(t(game.marks.endsWith(HINTED) ? "daily.right_hinted" : "daily.right"), "good");
      announce(`${upper(tray.word)}. ${this.#message.textContent}`);
    } else if (phase === "missed") {
      this.#say(t(this.#play.isTimed ? "daily.time_up" : "daily.passed"), "bad");
      if (answers) announce(`${this.#message.textContent} ${answers.join(", ")}`);
    } else if (phase === "paused" || phase === "elsewhere") {
      this.#announcedRound = -1;
      announce(t(`daily.${phase}`));
    }
    const focus = document.activeElement;
    if (!focus || focus === document.body) this.element.focus({ preventScroll: true });
  }

  /** @param {number} tile */
  showPlaced(tile) {
    this.#say("");
    this.paint();
    this.#tiles.fly(tile);
  }

  showShuffled() {
    this.#tiles.slide();
    announce(spelledOut(this.#tiles.rackLetters));
  }

  showNoSuchTile() {
    animate(this.#tiles.rack, "nudge");
  }

  /**
   * @param {string} word
   * @param {"inflected" | "proper_noun"} [rule] why a correctly spelt word does not count
   */
  showWrong(word, rule) {
    this.#say(t(rule ? `daily.wrong_${rule}` : "daily.wrong", { word: upper(word) }), "bad");
    announce(this.#message.textContent ?? "");
    animate(this.#tiles.word, "shake");
  }

  /** @param {string | null} locked null when there was nothing left to give */
  showHint(locked) {
    this.#say(locked ? t("daily.hinted", { start: upper(locked) }) : t("daily.last_letter"));
    announce(this.#message.textContent ?? "");
  }

  stop() {
    this.#countdown.stop();
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  #say(text, tone = "") {
    this.#message.textContent = text;
    this.#message.dataset.tone = tone;
  }

  /** @param {number} secondsLeft */
  #warn(secondsLeft) {
    sound("tick");
    if (secondsLeft === 5) announce(t("shared.seconds_left", { seconds: secondsLeft }));
  }

  #paintCover() {
    const play = this.#play;
    const { phase, answers, game } = play;
    const proceed = (/** @type {string} */ label) =>
      h("button", { class: "button primary large", "data-testid": "proceed", onclick: () => play.proceed() }, t(label));
    this.#cover.hidden = !["missed", "paused", "elsewhere"].includes(phase);
    redraw(this.#cover, this.#cover.hidden || [phase, answers], () => {
      if (this.#cover.hidden || (phase === "missed" && !answers)) return null;
      if (phase === "missed") {
        const links = answers?.map((answer) => entryLink(answer));
        return [
          h("p", { class: "row centre board-answers", "data-testid": "answers" }, links ?? []),
          proceed("daily.continue"),
          h("p", { class: "soft small" }, t("daily.any_key")),
        ];
      }
      const leave = { class: "button quiet", "data-testid": "leave", onclick: () => play.leave() };
      return [
        h("h2", {}, t(`daily.${phase}`)),
        phase === "paused" && game.paused && h("p", { class: "soft" }, t("daily.pause_is_marked")),
        proceed(phase === "paused" ? "daily.continue" : "daily.continue_here"),
        h("button", leave, t("daily.leave")),
      ];
    });
  }

  #paintControls() {
    const play = this.#play;
    /** @type {[import("./keys.js").Command, Parameters<typeof icon>[0]][]} */
    const controls = [
      ["shuffle", "shuffle"],
      ["hint", "bulb"],
      ["erase", "erase"],
    ];
    if (!play.isTimed) controls.unshift(["pass", "send"]);
    redraw(this.#controls, null, () =>
      controls.map(([command, picture]) =>
        h(
          "button",
          {
            class: "button",
            "data-testid": command,
            "data-repeats": command === "shuffle" || command === "erase",
            onclick: () => play[command](),
          },
          icon(picture),
          h("span", {}, command !== "hint" && t(`daily.${command}`)),
        ),
      ),
    );
    const hint = this.#controls.querySelector('[data-testid="hint"]');
    hint?.setAttribute("aria-disabled", String(!play.canHint));
    if (hint?.lastElementChild) fill(hint.lastElementChild, t("daily.hint", { left: play.game.hints }));
  }
}
