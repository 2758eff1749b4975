// Before a game: what it is, a nickname, and Play.

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { steps } from "../shared/pieces.js";
import { NICKNAME_LENGTH, profile, remember } from "../shared/profile.js";
import { t } from "../shared/texts.js";
import { choices } from "./choices.js";
import { commandsOf, modelProgress, wordTiles } from "./pieces.js";

export class Lobby {
  /** @type {import("../shared/mail.js").Reply | null} Why the last game could not start. */
  refusal = null;
  /** @type {{score: number, isStored: boolean} | null} What became of a game that lost its server. */
  fate = null;
  welcome = h("section", { class: "welcome stack" });
  #nickname = h("input", {
    class: "field",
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
  starter = h("div", { class: "stack starter" }, this.#nickname, this.#buttons, this.#notices);
  #play;

  /** @param {(byVoice: boolean) => void} play */
  constructor(play) {
    this.#play = play;
  }

  /**
   * @param {import("./types.js").View} view
   * @param {boolean} isPlaying
   * @param {boolean} isAsking for the microphone
   */
  render(view, isPlaying, isAsking) {
    const { game, hearing, invitation, turn_seconds } = view;
    const { fate } = this;
    const refusal = this.refusal && refusalText(this.refusal);
    const offer = game?.outcome?.offers_another && t("chain.offer", commandsOf(game));
    this.welcome.hidden = game !== null;
    this.starter.hidden = isPlaying;
    this.#nickname.hidden = choices().people !== "1";
    this.#nickname.placeholder = t("chain.nickname_optional");
    this.#nickname.setAttribute("aria-label", t("shared.nickname"));
    const { language } = choices();
    redraw(this.welcome, [turn_seconds, language], () => welcome(turn_seconds, language));
    const canHear = isSecureContext && hearing.readiness !== "unavailable" && !hearing.is_full;
    const prefersVoice = canHear && (game?.by_voice ?? true);
    redraw(this.#buttons, [prefersVoice, !game], () => this.#playButtons(prefersVoice, game !== null));
    redraw(this.#notices, [hearing, invitation, refusal, isAsking, fate, offer], () => [
      fate && h("p", { class: "notice", "data-testid": "fate" }, t(`chain.fate_${fate.isStored ? "stored" : "lost"}`, fate)),
      offer && h("p", { class: "notice good", "data-testid": "offer" }, offer),
      hearing.is_full && !refusal && h("p", { class: "notice", "data-testid": "speakers-full" }, t("chain.speakers_full")),
      refusal && h("p", { class: "notice bad", "data-testid": "refusal" }, refusal),
      isAsking && h("p", { class: "notice good asking" }, t("chain.allow_microphone")),
      invitation && invitationNotice(invitation),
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
          onclick: () => this.#play(byVoice),
        },
        icon(byVoice ? "microphone" : "keyboard"),
        t(place ? other : hasPlayed ? "chain.play_again" : "chain.play"),
      );
    });
  }
}

/** @param {import("../shared/mail.js").Reply} reply */
function refusalText({ refusal, value }) {
  if (refusal === "nickname") return t(`shared.nickname_${value}`);
  const isOurs = ["own_missing", "own_no_chain", "speakers_full"].includes(refusal ?? "");
  return t(`chain.${isOurs ? refusal : "start_failed"}`);
}

/**
 * @param {number} seconds
 * @param {string} language the game's, so that the example shows which names will count
 */
function welcome(seconds, language) {
  const [first, second] = language === "tr" ? ["HASAN", "NİYAZİ"] : ["SUSAN", "NATHAN"];
  return [
    h("h1", { class: "game-title" }, "Son Harf"),
    h(
      "div",
      { class: "example", role: "img", lang: language, "aria-label": `${first} → ${second}` },
      wordTiles(first, { [first.length - 1]: "accent" }),
      wordTiles(second, { 0: "accent", [second.length - 1]: "primary" }),
    ),
    steps([1, 2, 3].map((n) => t(`chain.how_${n}`, { seconds }))),
  ];
}

/** @param {NonNullable<import("./types.js").View["invitation"]>} invitation */
function invitationNotice({ word, languages }) {
  const key = languages.length ? "chain.invited" : "chain.invited_unlisted";
  const look = languages.length ? "notice good" : "notice";
  return h("p", { class: look, "data-testid": "invitation" }, t(key, { word }));
}
