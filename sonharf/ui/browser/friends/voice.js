// Speaking in a room. The microphone is held through a game, and sends only in its player's turn.

/** @import { PageView } from "#python/play/friends/session" */
/** @import { Room } from "./types.js" */

import { playerAt } from "../rooms/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { Stored, keepHere } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { VoiceInput } from "../speech/input.js";

const wantsVoice = new Stored("friends.voice", {
  version: 1,
  initial: () => true,
  isValid: (value) => typeof value === "boolean",
  merge: keepHere,
});

export class Voice {
  /** @type {PageView | undefined} */
  hearing;
  /** The microphone is requested once on entering a room and once for each game, not on every view. */
  #occasion = "";
  /** A microphone error is shown once, and not again in later games. */
  #isTroubleNews = false;
  #onChange;

  /**
   * @param {import("../speech/sender.js").SpeechChannel} channel
   * @param {() => void} onChange
   */
  constructor(channel, onChange) {
    this.input = new VoiceInput(channel);
    this.#onChange = onChange;
  }

  /** Whether this player answers by voice, as things stand. */
  get isOn() {
    return this.isPossible && wantsVoice.read() && !this.input.microphone.trouble;
  }

  /** Why a player who wants to speak cannot be heard. */
  get trouble() {
    const { hearing, input } = this;
    if (!hearing || !wantsVoice.read() || !this.isPossible) return "";
    if (input.microphone.trouble === "interrupted") return t("friends.microphone_interrupted");
    if (input.microphone.trouble) return this.#isTroubleNews ? t(`friends.microphone_${input.microphone.trouble}`) : "";
    if (hearing.readiness === "loading") return t("friends.model_loading");
    if (hearing.is_full) return t("chain.speakers_full");
    const { fault } = hearing.listener;
    return fault === "busy" || fault === "failed" ? t(`chain.deaf_${fault}`) : "";
  }

  /** A new server session knows nothing of the microphone. */
  greet() {
    if (this.input.microphone.live) this.input.report();
  }

  /** @param {import("#python/play/rooms/view").PageView} view */
  follow({ room: outer, page }) {
    this.hearing = page;
    this.input.steer(page.listener.is_listening, "socket");
    const room = /** @type {Room | null} */ (outer && { ...outer, ...outer.game });
    const player = room && playerAt(room);
    const isPlaying = Boolean(room?.is_running && player?.lives);
    const occasion = player && this.isPossible && wantsVoice.read() ? (isPlaying ? "game" : "room") : "";
    const isNew = occasion !== this.#occasion && (occasion === "game" || !this.#occasion);
    if (isNew && this.#occasion) this.#isTroubleNews = false;
    this.#occasion = occasion;
    if (!occasion) this.input.microphone.close();
    else if (isNew && !this.input.microphone.trouble) this.#open();
    this.input.microphone.setIdle(!isPlaying);
  }

  stop() {
    this.input.microphone.close();
  }

  /** Change between speaking and typing. */
  toggle() {
    wantsVoice.write(!this.isOn);
    if (wantsVoice.read()) this.#open();
    else this.input.microphone.close();
    this.#onChange();
  }

  get isPossible() {
    return isSecureContext && this.hearing?.readiness !== "unavailable";
  }

  async #open() {
    this.#isTroubleNews = true;
    await this.input.microphone.open();
  }
}

/**
 * The button that changes between speaking and typing, and a notice of what is wrong, if anything.
 * @param {Voice} voice
 */
export function voiceToggle(voice) {
  const onclick = () => voice.toggle();
  const element = h("button", { class: "button", "data-testid": "voice", onmousedown: keepFocus, onclick });
  const notice = h("p", { class: "notice small", role: "status", "data-testid": "deafness" });
  return {
    element,
    notice,
    render() {
      const { isOn, trouble } = voice;
      element.hidden = !voice.isPossible;
      redraw(element, isOn, () => [
        icon(isOn ? "keyboard" : "microphone"),
        t(isOn ? "chain.play_typed" : "chain.play_voice"),
      ]);
      redraw(notice, trouble, () => trouble);
    },
  };
}
