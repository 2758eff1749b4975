// Before a game: what it is, Play, the other ways to play, and a nickname.

import { wordTiles } from "../board/pieces.js";
import { newRoomLink } from "../shared/new_room.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { steps } from "../shared/pieces.js";
import { NICKNAME_LENGTH, profile, remember } from "../shared/profile.js";
import { t } from "../shared/texts.js";
import { choices, listLanguage } from "./choices.js";
import { dailyCaption, streakOn, tryOn } from "./daily.js";
import { invitationNotice } from "./invitation.js";
import { commandsOf, modelProgress } from "./pieces.js";

/** @type {Record<string, string[]>} The layout expects five letters, and then at most six. */
const EXAMPLES = {
  "names tr": ["HASAN", "NİYAZİ"],
  "names en": ["SUSAN", "NATHAN"],
  "places tr": ["SİVAS", "SAMSUN"],
  "countries tr": ["MISIR", "RUANDA"],
  "countries en": ["JAPAN", "NORWAY"],
  "words tr": ["KÖPEK", "KARPUZ"],
};

/** @typedef {{cause: "server" | "reload", reply: import("../shared/mail.js").Reply}} InterruptedGame */

/** @param {InterruptedGame} fate */
function fateText({ cause, reply }) {
  const score = reply.value?.stored_score;
  const outcome = score === undefined ? "unknown" : score === null ? "lost" : "stored";
  return `${t(`chain.cut_by_${cause}`)} ${t(`chain.fate_${outcome}`, { score })}`;
}

export class Lobby {
  /** @type {import("../shared/mail.js").Reply | null} Why the last game could not start. */
  refusal = null;
  /** @type {InterruptedGame | null} What became of a game that was cut short. */
  fate = null;
  welcome = h("section", { class: "welcome stack" });
  #nickname = h("input", {
    id: "nickname",
    class: "field",
    "aria-describedby": "nickname-note",
    type: "text",
    maxlength: NICKNAME_LENGTH,
    autocomplete: "nickname",
    spellcheck: "false",
    value: profile().nickname,
    "data-testid": "nickname",
    oninput: () => remember({ nickname: this.#nickname.value }),
  });
  #buttons = h("div", { class: "row play-buttons" });
  #notices = h("div", { class: "stack notices", role: "status" });
  #invitation = h("div", { class: "stack notices" });
  starter = h("div", { class: "stack starter" }, this.#invitation, this.#buttons, this.#notices);
  #daily = h("div", { class: "split-button" });
  #friends = h("div", { class: "stack" });
  #otherGames = h("div", { class: "other-games" }, this.#daily, this.#friends);
  #nicknameLabel = h("label", { class: "label", for: "nickname" });
  #nicknameNote = h("p", { class: "soft small hint", id: "nickname-note", "data-testid": "public-note" });
  #naming = h("div", {}, this.#nicknameLabel, this.#nickname, this.#nicknameNote);
  more = h("div", { class: "stack" }, this.#otherGames);
  #play;
  #onChange;
  #keepsNickname = false;

  /**
   * @param {(byVoice: boolean, isDaily: boolean) => void} play
   * @param {() => void} onChange
   */
  constructor(play, onChange) {
    this.#play = play;
    this.#onChange = onChange;
  }

  /**
   * @param {import("../shared/mail.js").Reply} reply why a game could not start
   * @param {boolean} isSolo
   */
  refuse(reply, isSolo) {
    this.refusal = reply;
    const isAboutNickname = isSolo && reply.refusal === "nickname";
    this.#keepsNickname = isAboutNickname && choices().people !== "1";
    this.#onChange();
    if (isAboutNickname) this.#nickname.select();
  }

  /**
   * @param {import("#python/play/chain/view").PageView} view
   * @param {boolean} isPlaying
   * @param {boolean} isAsking for the microphone
   */
  render(view, isPlaying, isAsking) {
    const { game, hearing, invitation, today } = view;
    const { fate } = this;
    const refusal = this.refusal && refusalText(this.refusal);
    const listens = Boolean(game?.listener.is_listening);
    const offer = game?.outcome?.offers_another && t("chain.offer", commandsOf(game.board));
    this.welcome.hidden = game !== null;
    this.starter.hidden = this.more.hidden = isPlaying;
    // The daily chain is played alone, and can be refused a nickname whatever is chosen.
    this.#naming.hidden = choices().people !== "1" && !this.#keepsNickname;
    // After a game, the score, Play and sharing come first.
    const home = game ? this.more : this.starter;
    if (this.#naming.parentElement !== home) home.insertBefore(this.#naming, game ? null : this.#buttons);
    this.#nicknameLabel.textContent = t(game ? "chain.nickname_next" : "chain.nickname_optional");
    this.#nicknameNote.textContent = t("chain.nickname_public");
    const { category, turn } = choices();
    const language = listLanguage();
    const seconds = turn === "standard" ? view.turn_seconds : Number(turn) || null;
    redraw(this.welcome, [seconds, language, category], () => welcome(seconds, language, category));
    redraw(this.#invitation, [invitation, choices()], () => invitation && invitationNotice(invitation, this.#onChange));
    const canHear = isSecureContext && hearing.readiness !== "unavailable" && !hearing.is_full;
    const prefersVoice = canHear && (game?.by_voice ?? true);
    redraw(this.#buttons, [prefersVoice, !game], () => this.#playButtons(prefersVoice, game !== null));
    redraw(this.#daily, [canHear, today, tryOn(today), streakOn(today)], () => this.#dailyButtons(canHear, today));
    redraw(this.#friends, invitation?.word, () =>
      newRoomLink("friends", "play-friends", t("chain.play_friends"), () => ({
        ...choices(),
        opening: invitation?.word ?? "",
      })),
    );
    redraw(this.#notices, [hearing, refusal, isAsking, fate, offer, listens], () => [
      fate && h("p", { class: "notice", "data-testid": "fate" }, fateText(fate)),
      offer &&
        h(
          "p",
          { class: listens ? "notice good" : "notice", "data-testid": "offer", "data-listening": String(listens) },
          offer,
        ),
      hearing.is_full &&
        !refusal &&
        h("p", { class: "notice", "data-testid": "speakers-full" }, t("chain.speakers_full")),
      refusal && h("p", { class: "notice bad", "data-testid": "refusal" }, refusal),
      isAsking && h("p", { class: "notice good asking" }, t("chain.allow_microphone")),
      !isSecureContext && h("p", { class: "notice" }, t("chain.microphone_insecure")),
      hearing.readiness === "loading" && modelProgress(hearing),
      hearing.readiness === "unavailable" && h("p", { class: "notice" }, t("chain.deaf_no_model")),
    ]);
  }

  /**
   * @param {boolean} prefersVoice which way of playing gets the large button
   * @param {boolean} hasPlayed
   */
  #playButtons(prefersVoice, hasPlayed) {
    return [prefersVoice, !prefersVoice].map((byVoice, place) => {
      const other = byVoice ? "chain.play_voice" : "chain.play_typed";
      return h(
        "button",
        {
          class: place ? "button" : "button primary large grow",
          "data-testid": byVoice ? "play" : "play-typed",
          onclick: () => this.#play(byVoice, false),
        },
        icon(byVoice ? "microphone" : "keyboard"),
        t(place ? other : hasPlayed ? "chain.play_again" : "chain.play"),
      );
    });
  }

  /**
   * @param {boolean} canHear
   * @param {number} today
   */
  #dailyButtons(canHear, today) {
    const byVoice = { class: "button grow", "data-testid": "play-daily", onclick: () => this.#play(canHear, true) };
    const label = t("chain.daily_typed");
    const typed = { class: "button", "data-testid": "play-daily-typed", "aria-label": label, title: label };
    return [
      h("button", byVoice, h("span", {}, t("shared.daily"), dailyCaption(today))),
      canHear && h("button", { ...typed, onclick: () => this.#play(false, true) }, icon("keyboard")),
    ];
  }
}

/** @param {import("../shared/mail.js").Reply} reply */
function refusalText({ refusal, value }) {
  if (refusal === "nickname") return t(`shared.nickname_${value}`);
  const isOurs = ["own_missing", "own_no_chain", "speakers_full"].includes(refusal ?? "");
  return t(`chain.${isOurs ? refusal : "start_failed"}`);
}

/**
 * @param {number | null} seconds
 * @param {string} language the game's, so that the example shows which words will count
 * @param {string} category
 */
function welcome(seconds, language, category) {
  const [first, second] = EXAMPLES[`${category} ${language}`] ?? EXAMPLES[`names ${language}`];
  const noun = t(`chain.noun_${category}`);
  return [
    h("h1", { class: "game-title" }, "Son Harf"),
    h(
      "div",
      { class: "example", role: "img", lang: language, "aria-label": `${first} → ${second}` },
      wordTiles(first, { [first.length - 1]: "gold" }),
      wordTiles(second, { 0: "gold", [second.length - 1]: "primary" }),
    ),
    steps(["1", "2", seconds ? "3" : "no_clock"].map((step) => t(`chain.how_${step}`, { seconds, noun }))),
  ];
}
