// During a game: the word, the letter, the clock, the field and the chain.

import { Countdown } from "../shared/countdown.js";
import { WORD_FIELD, animate, announce, h, redraw } from "../shared/dom.js";
import { scrollToTop } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { sendButton } from "../shared/pieces.js";
import { chainLink } from "../shared/ranks.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { levelMeter, modelProgress, nameOf, remarkText, wordTiles } from "./pieces.js";

/** @typedef {import("./types.js").Game} Game */

export class Board {
  meter = levelMeter();
  chain = h("ol", { class: "links", "data-testid": "chain" });
  #status = h("h1", { class: "status grow" });
  #score = h("span", { class: "chip primary", "data-testid": "score" });
  #leave = h("button", { class: "button quiet leave", "data-testid": "leave" }, icon("cross"));
  #word = h("p", { class: "word", "data-testid": "word" });
  #letter = h("strong", { class: "letter", "data-testid": "letter" });
  #prompt = h("span");
  #remark = h("p", { class: "remark", "data-testid": "remark" });
  #field = h("input", { ...WORD_FIELD, class: "field grow", maxlength: 80, enterkeyhint: "send" });
  #send = sendButton();
  #notices = h("div", { class: "stack notices", role: "status" });
  #party = h("ul", { class: "party" });
  /** @type {Game | undefined} */
  #game;
  #holdTimer = 0;
  #isOpening = false;
  #channel;
  #microphone;
  #countdown;

  /**
   * @param {import("../shared/channel.js").Channel} channel
   * @param {import("./microphone.js").Microphone} microphone
   */
  constructor(channel, microphone) {
    this.#channel = channel;
    this.#microphone = microphone;
    // A tick would reach an open microphone in the middle of the word.
    const onUrgent = () => this.#game?.byVoice || play("tick");
    this.#countdown = new Countdown(() => channel.now(), { onUrgent });
    this.#field.dataset.testid = "answer";
    this.#leave.onclick = () => channel.send("leave", { game: this.#game?.id });
    const form = h("form", { class: "row" }, this.#field, this.#send);
    form.onsubmit = (event) => this.#submit(event);
    this.element = h(
      "section",
      { class: "board" },
      h("div", { class: "row" }, this.#status, this.#score, this.#leave),
      this.#word,
      h("div", { class: "cue" }, this.#letter, this.#prompt, this.meter),
      this.#countdown.element,
      this.#remark,
      form,
      this.#notices,
      this.#party,
    );
    visualViewport?.addEventListener("resize", this.#keepInView);
  }

  focusField() {
    this.#isOpening = true;
    this.element.hidden = false;
    this.element.classList.add("opening");
    this.#field.focus({ preventScroll: true });
  }

  /**
   * @param {import("./types.js").View} view
   * @param {boolean} isPlaying
   */
  render({ game, hearing, turnSeconds }, isPlaying) {
    const before = this.#game;
    this.#game = game ?? undefined;
    this.#isOpening &&= !isPlaying && this.#channel.busy;
    this.element.hidden = !isPlaying && !this.#isOpening;
    this.element.classList.toggle("opening", this.#isOpening);
    this.chain.hidden = !game;
    if (game) this.#drawChain(game);
    if (!game || !isPlaying) return this.#stopClock();
    this.#drawWord(game);
    this.#drawWords(game);
    this.#drawClock(game, turnSeconds);
    const trouble = this.#microphone.trouble || "missing";
    const deafness = game.deafness === "no_microphone" ? `microphone_${trouble}` : game.deafness;
    redraw(this.#notices, [deafness, game.waitsForModel && hearing], () => [
      game.waitsForModel && modelProgress(hearing),
      deafness && deafnessNotice(deafness),
    ]);
    this.#react(game, before?.id === game.id ? before : undefined);
  }

  stop() {
    this.#stopClock();
    visualViewport?.removeEventListener("resize", this.#keepInView);
  }

  #keepInView = () => {
    const hasKeyboard = (visualViewport?.height ?? Infinity) < 480;
    if (hasKeyboard && document.activeElement === this.#field) this.element.scrollIntoView();
  };

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    const game = this.#game;
    const text = this.#field.value;
    if (!game || game.phase === "thinking" || !text.trim()) return;
    this.#channel.send("answer", { game: game.id, turn: game.turn, text, at: this.#channel.now() });
    this.#field.value = "";
  }

  /** @param {Game} game */
  #drawWord(game) {
    const isOwn = game.chain.at(-1)?.source !== "computer";
    this.#word.lang = this.#field.lang = this.#letter.lang = game.language;
    this.#word.classList.toggle("own", isOwn);
    redraw(this.#word, [game.id, game.length], () => wordTiles(game.word, { [game.mark]: "accent" }));
    redraw(this.#letter, game.letter, () => game.letter);
  }

  /** @param {Game} game */
  #drawWords(game) {
    const isHeard = game.byVoice && !game.deafness;
    const status = statusOf(game, isHeard);
    const prompt = game.phase === "thinking" ? "thinking" : isHeard ? "say" : "type";
    const noun = t(`chain.noun_${game.category}`);
    redraw(this.#status, status, () => status);
    redraw(this.#prompt, [prompt, noun], () => t(`chain.prompt_${prompt}`, { noun }));
    redraw(this.#score, game.score, () => t("chain.points", { score: game.score }));
    const remark = this.#remarkOf(game);
    redraw(this.#remark, remark, () => remark);
    this.#remark.dataset.miss = game.remark?.miss ?? "";
    this.#score.hidden = game.party.length > 0;
    this.meter.hidden = !game.byVoice || !this.#microphone.live;
    this.#field.placeholder = t(isHeard ? "chain.or_type" : "chain.type_here");
    this.#field.setAttribute("aria-label", t("chain.answer"));
    this.#send.setAttribute("aria-label", t("shared.send"));
    this.#leave.setAttribute("aria-label", (this.#leave.title = t("chain.leave")));
    redraw(this.#party, [game.party, game.seat, game.out], () =>
      game.party.map((_, seat) => {
        const isOut = game.out.some(([other]) => other === seat);
        const look = { class: seat === game.seat ? "chip now" : "chip" };
        return h("li", look, isOut ? h("s", {}, nameOf(game, seat)) : nameOf(game, seat));
      }),
    );
  }

  /** @param {Game} game */
  #remarkOf(game) {
    const [seat, ending] = game.out.at(-1) ?? [];
    if (seat !== undefined && game.justOut) {
      const why = ending === "out_of_time" ? t("chain.time_is_up") : remarkText(game);
      return `${t("chain.knocked_out", { name: nameOf(game, seat) })} ${why}`;
    }
    if (game.remark?.is_certain === false) return `${remarkText(game)} ${t("chain.if_misheard")}`;
    if (game.remark) return remarkText(game);
    const skipped = game.word.slice(-1);
    if (game.mark === game.word.length - 1) return "";
    return t("chain.skipped", { skipped, letter: game.letter, noun: t(`chain.noun_${game.category}`) });
  }

  /** @param {Game} game */
  #drawChain(game) {
    this.chain.setAttribute("aria-label", t("chain.chain"));
    this.chain.lang = game.language;
    redraw(this.chain, [game.id, game.chain], () => game.chain.map(chainLink));
  }

  /**
   * @param {Game} game
   * @param {number} total
   */
  #drawClock(game, total) {
    this.#stopClock();
    if (!game.clock) return this.#countdown.hold(total, total);
    const { expiresAt, held } = game.clock;
    const standsFor = held === null ? 0 : expiresAt - this.#channel.now() - held;
    if (held === null || standsFor <= 0) return this.#countdown.run(expiresAt, total);
    this.#countdown.hold(held, total);
    this.#holdTimer = setTimeout(() => this.#countdown.run(expiresAt, total), standsFor * 1000);
  }

  #stopClock() {
    clearTimeout(this.#holdTimer);
    this.#countdown.stop();
  }

  /**
   * Sound, motion and an announcement for what has just changed.
   * @param {Game} game
   * @param {Game | undefined} before
   */
  #react(game, before) {
    if (!before) {
      this.#field.value = "";
      scrollToTop();
      this.#keepInView();
    }
    const wantsField = !game.byVoice || game.deafness || matchMedia("(pointer: fine)").matches;
    if (wantsField && (!before || game.deafness !== before.deafness)) this.#field.focus();
    if (game.length !== before?.length) {
      if (game.chain.at(-1)?.source !== "computer") play("good");
      announce(t("chain.announce", { word: game.chain.at(-1)?.word, letter: game.letter }));
    } else if (game.out.length !== before.out.length) {
      play("lose");
      announce(this.#remarkOf(game));
    } else if (game.remark && game.remark.at !== before.remark?.at) {
      announce(remarkText(game));
      if (game.remark.miss === "thinking_aloud") return;
      animate(this.#remark, "shake");
      play("bad");
    }
  }
}

/**
 * @param {Game} game
 * @param {boolean} isHeard
 */
function statusOf(game, isHeard) {
  if (game.waitsForModel) return t("chain.status_model");
  if (game.recognising) return t("chain.status_recognising");
  if (game.party.length) return t("chain.status_seat", { name: nameOf(game, game.seat) });
  return t(`chain.status_${game.phase === "listening" && !isHeard ? "typing" : game.phase}`);
}

/** @param {string} deafness */
function deafnessNotice(deafness) {
  const key = deafness.startsWith("microphone") ? deafness : `deaf_${deafness}`;
  return h("p", { class: "notice", "data-testid": "deafness" }, t(`chain.${key}`));
}
