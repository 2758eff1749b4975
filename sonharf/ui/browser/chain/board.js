// During a game: the word, the letter, the clock, the field and the chain.

import { Countdown } from "../shared/countdown.js";
import { WORD_FIELD, animate, announce, h, redraw } from "../shared/dom.js";
import { scrollToTop } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { sendButton } from "../shared/pieces.js";
import { chainLink } from "../shared/ranks.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { tryOn } from "./daily.js";
import { Face } from "./face.js";
import { commandsOf, levelMeter, modelProgress, nameOf, remarkText, wordTiles } from "./pieces.js";

/** @typedef {import("./types.js").Game} Game */

export class Board {
  meter = levelMeter();
  chain = h("ol", { class: "links", "data-testid": "chain" });
  #face = new Face();
  #goal = h("p", { class: "soft small centre", "data-testid": "goal" });
  #status = h("h1", { class: "status grow" });
  #score = h("span", { class: "chip primary", "data-testid": "score" });
  #leave = h("button", { class: "button quiet leave", "data-testid": "leave" }, icon("cross"));
  #word = h("p", { class: "word", "data-testid": "word" });
  #letter = h("strong", { class: "letter", "data-testid": "letter" });
  #prompt = h("span");
  #remark = h("p", { class: "remark", "data-testid": "remark" });
  #question = h("div", { class: "question", "data-testid": "question" });
  #commands = h("p", { class: "soft small commands" });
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
  #hold;
  #countdown;

  /**
   * @param {import("../shared/channel.js").Channel} channel
   * @param {import("../speech/input.js").VoiceInput} input
   */
  constructor(channel, { microphone, hold }) {
    this.#channel = channel;
    this.#microphone = microphone;
    this.#hold = hold;
    // A tick would reach an open microphone in the middle of the word.
    const onUrgent = () => this.#game?.by_voice || play("tick");
    this.#countdown = new Countdown(() => channel.now(), { onUrgent });
    this.#field.dataset.testid = "answer";
    // The rest of a word whose time ran out must not become the next player's answer.
    this.#field.oninput = () => void (this.#game?.just_out && (this.#field.value = ""));
    this.#leave.onclick = () => channel.send("leave", { game: this.#game?.id });
    const form = h("form", { class: "row" }, this.#field, this.#send);
    form.onsubmit = (event) => this.#submit(event);
    const cue = h("div", { class: "cue" }, this.#letter, this.#prompt, this.meter);
    this.element = h(
      "section",
      { class: "board" },
      h("div", { class: "row" }, this.#face.element, this.#status, this.#score, this.#leave),
      h("div", { class: "task" }, this.#word, cue, this.#countdown.element),
      h("div", { class: "reply" }, this.#remark, this.#question, form, hold.element),
      this.#notices,
      this.#party,
      this.#goal,
      this.#commands,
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
  render({ game, hearing }, isPlaying) {
    const before = this.#game;
    this.#game = game ?? undefined;
    this.#isOpening &&= !isPlaying && this.#channel.busy;
    this.element.hidden = !isPlaying && !this.#isOpening;
    this.element.classList.toggle("opening", this.#isOpening);
    this.chain.hidden = !game;
    if (game) this.#drawChain(game);
    if (!game || !isPlaying) return this.#stopClock();
    this.#face.render(game);
    this.#goal.textContent = goalOf(game);
    this.#drawWord(game);
    this.#drawWords(game);
    this.#drawQuestion(game);
    this.#drawClock(game);
    this.#hold.render(game.by_voice && (game.is_too_loud || this.#hold.isOn));
    const trouble = this.#microphone.trouble || "missing";
    const fault = game.hearing_fault === "no_microphone" ? `microphone_${trouble}` : game.hearing_fault;
    redraw(this.#notices, [fault, game.refusals, game.waits_for_model && hearing], () => [
      game.waits_for_model && modelProgress(hearing),
      fault && faultNotice(fault, game.refusals > 1),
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
    if (!game || game.phase === "thinking" || game.just_out || !text.trim()) return;
    this.#channel.send("answer", { game: game.id, turn: game.turn, text });
    this.#field.value = "";
  }

  /** @param {Game} game */
  #drawWord(game) {
    const isOwn = game.chain.at(-1)?.source !== "computer";
    this.#word.lang = this.#field.lang = this.#letter.lang = game.language;
    this.#word.classList.toggle("own", isOwn);
    redraw(this.#word, [game.id, game.length], () => wordTiles(game.word, { [game.mark]: "gold" }));
    redraw(this.#letter, game.letter, () => game.letter);
  }

  /** @param {Game} game */
  #drawWords(game) {
    const isHeard = game.by_voice && !game.hearing_fault;
    const status = statusOf(game, isHeard);
    const prompt = game.phase === "thinking" ? "thinking" : isHeard ? "say" : "type";
    const noun = t(`chain.noun_${game.category}`);
    redraw(this.#status, status, () => status);
    redraw(this.#prompt, [prompt, noun], () => t(`chain.prompt_${prompt}`, { noun }));
    redraw(this.#score, game.score, () => t("chain.points", { score: game.score }));
    const remark = this.#remarkOf(game);
    redraw(this.#remark, remark, () => remark);
    this.#remark.dataset.miss = game.remark?.miss ?? "";
    const hasHint = isHeard && game.length < 3;
    redraw(this.#commands, [hasHint, game.language], () => hasHint && t("chain.commands", commandsOf(game)));
    this.#score.hidden = game.party.length > 0;
    this.meter.hidden = !game.by_voice || !this.#microphone.live;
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
    if (seat !== undefined && game.just_out) {
      const plain = { out_of_time: "chain.time_is_up", gave_up: "chain.gave_up" }[ending ?? ""];
      const why = plain ? t(plain) : remarkText(game);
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

  /** @param {Game} game */
  #drawQuestion({ id, question, language }) {
    this.#remark.hidden = question !== null;
    this.#question.hidden = question === null;
    /** @param {boolean} isRight */
    const button = (isRight) => {
      const onclick = () => this.#channel.send("confirm", { game: id, word: question?.word, is_right: isRight });
      const name = isRight ? "yes" : "no";
      return h(
        "button",
        { class: isRight ? "button primary" : "button", "data-testid": name, onclick },
        t(`chain.${name}`),
      );
    };
    const isNew = redraw(this.#question, [id, question], () =>
      question ? [h("strong", { class: "pop", lang: language }, question.text), button(true), button(false)] : null,
    );
    if (isNew && question) announce(question.text);
  }

  /** @param {Game} game */
  #drawClock(game) {
    const total = game.turn_seconds;
    this.#stopClock();
    this.#countdown.element.hidden = total === null;
    if (total === null) return;
    if (!game.clock) return this.#countdown.hold(total, total);
    if (!this.#channel.online) return this.#countdown.freeze();
    const { expires_at, held } = game.clock;
    const standsFor = held === null ? 0 : expires_at - this.#channel.now() - held;
    if (held === null || standsFor <= 0) return this.#countdown.run(expires_at, total);
    this.#countdown.hold(held, total);
    this.#holdTimer = setTimeout(() => this.#countdown.run(expires_at, total), standsFor * 1000);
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
    // Only what is typed while the computer thinks may wait for the next turn.
    if (game.turn !== before?.turn && before?.phase !== "thinking") this.#field.value = "";
    if (!before) {
      scrollToTop();
      this.#keepInView();
    }
    const wantsField = !game.by_voice || game.hearing_fault || matchMedia("(pointer: fine)").matches;
    if (wantsField && (!before || game.hearing_fault !== before.hearing_fault)) this.#field.focus();
    if (game.length !== before?.length) {
      if (game.chain.at(-1)?.source !== "computer") play("good");
      announce(`${t("chain.announce", { word: game.chain.at(-1)?.word, letter: game.letter })} ${whoseTurn(game)}`);
    } else if (game.out.length !== before.out.length) {
      play("lose");
      announce(`${this.#remarkOf(game)} ${whoseTurn(game)}`);
    } else if (game.remark && game.remark.at !== before.remark?.at) {
      announce(remarkText(game));
      if (game.remark.miss === "thinking_aloud") return;
      animate(this.#remark, "shake");
      play("bad");
    }
  }
}

/** @param {Game} game */
function goalOf({ daily, dare, id }) {
  if (dare) return t("chain.goal_dare", { score: dare.score });
  if (!daily) return "";
  const isFirst = (tryOn(daily.day)?.game ?? id) === id;
  return t(isFirst ? "chain.goal_daily" : "chain.goal_daily_again", { day: daily.day });
}

/** @param {Game} game */
function whoseTurn(game) {
  return game.party.length ? t("chain.status_seat", { name: nameOf(game, game.seat) }) : "";
}

/**
 * @param {Game} game
 * @param {boolean} isHeard
 */
function statusOf(game, isHeard) {
  if (game.waits_for_model) return t("chain.status_model");
  if (game.recognising) return t("chain.status_recognising");
  if (game.question) return t("chain.status_asking");
  if (game.party.length) return whoseTurn(game);
  return t(`chain.status_${game.phase === "listening" && !isHeard ? "typing" : game.phase}`);
}

/**
 * @param {string} fault
 * @param {boolean} isRepeated so that it must move to be noticed
 */
function faultNotice(fault, isRepeated) {
  const key = fault.startsWith("microphone") ? fault : `deaf_${fault}`;
  return h("p", { class: isRepeated ? "notice shake" : "notice", "data-testid": "deafness" }, t(`chain.${key}`));
}
