// What the player should know before the next game: why the last could not start or was cut short,
// and whether anything can hear them.

/** @import { InterruptedGame } from "#python/play/chain/messages" */
/** @import { PageView } from "#python/play/chain/view" */
/** @import { Reply } from "../shared/protocol.js" */

import { h, redraw } from "../shared/dom.js";
import { hasText, t } from "../shared/texts.js";
import { commandsOf, modelProgress } from "./pieces.js";

/**
 * @typedef {object} PageState What the page knows and the server's view does not.
 * @property {boolean} isAsking for the microphone
 * @property {Reply | null} refusal why the last game could not start
 * @property {{cause: "server" | "reload", reply: Reply<InterruptedGame>} | null} interruption
 */

export function startNotices() {
  const element = h("div", { class: "stack notices", role: "status" });

  /** @param {Pick<PageView, "game" | "hearing"> & PageState} share */
  function render({ game, hearing, isAsking, refusal, interruption }) {
    const listens = Boolean(game?.listener.is_listening);
    const offer = game?.outcome?.offers_another && t(`chain.offer_${game.outcome.offer}`, commandsOf(game.board));
    const offered = { class: listens ? "notice good" : "notice", "data-listening": String(listens) };
    redraw(element, [hearing, refusal, isAsking, interruption, offer, listens], () => [
      interruption && h("p", { class: "notice", "data-testid": "fate" }, interruptionText(interruption)),
      offer && h("p", { ...offered, "data-testid": "offer" }, offer),
      hearing.is_full &&
        !refusal &&
        h("p", { class: "notice", "data-testid": "speakers-full" }, t("chain.speakers_full")),
      refusal && h("p", { class: "notice bad", "data-testid": "refusal" }, refusalText(refusal)),
      isAsking && h("p", { class: "notice good asking" }, t("chain.allow_microphone")),
      !isSecureContext && h("p", { class: "notice" }, t("chain.microphone_insecure")),
      hearing.readiness === "loading" && modelProgress(hearing),
      hearing.readiness === "unavailable" && !game && h("p", { class: "notice" }, t("chain.deaf_no_model")),
    ]);
  }

  return { element, render };
}

/** @param {NonNullable<PageState["interruption"]>} interruption */
function interruptionText({ cause, reply }) {
  const score = reply.value?.stored_score;
  const outcome = score === undefined ? "unknown" : score === null ? "lost" : "stored";
  return `${t(`chain.cut_by_${cause}`)} ${t(`chain.fate_${outcome}`, { score })}`;
}

/** @param {Reply} reply */
function refusalText({ refusal, value }) {
  if (refusal === "nickname") return t(`shared.nickname_${value}`);
  return t(hasText(`chain.${refusal}`) ? `chain.${refusal}` : "chain.start_failed");
}
