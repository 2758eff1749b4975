// What a shared link promises before a game, and how its dare came out afterwards.

/** @import { Dare, InvitationView } from "#python/play/chain/invitation" */
/** @import { PageView } from "#python/play/chain/view" */

import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { choices, followLink, isFollowing, listLanguage } from "./choices.js";
import { describeChoices } from "./options.js";

/** @param {() => void} onChange */
export function invitationNotice(onChange) {
  const element = h("div", { class: "stack notices" });

  /**
   * @param {InvitationView} invitation
   * @param {number} seconds of a standard turn
   */
  function notice(invitation, seconds) {
    const { word, dare, listed_in } = invitation;
    const { category } = choices();
    const isListed = listed_in[category]?.includes(listLanguage());
    const absence = Object.values(listed_in).flat().length ? "invited_elsewhere" : "invited_unlisted";
    const promise = category === "own" ? "invited_own" : isListed ? "invited" : absence;
    const opening = h("p", { "data-testid": "invitation" }, t(`chain.${promise}`, { word }));
    if (!dare) return h("div", { class: isListed ? "notice good" : "notice" }, opening);
    if (isFollowing(invitation)) return terms(dare, describeChoices(seconds), opening);
    function onclick() {
      followLink(invitation);
      onChange();
    }
    return h(
      "div",
      { class: "notice stack", "data-testid": "dare" },
      h("p", {}, t("chain.dare_changed")),
      opening,
      h("button", { class: "button", "data-testid": "back-to-dare", onclick }, t("chain.dare_restore")),
    );
  }

  /** @param {Pick<PageView, "invitation" | "turn_seconds">} view */
  function render({ invitation, turn_seconds }) {
    redraw(element, [invitation, choices()], () => invitation && notice(invitation, turn_seconds));
  }

  return { element, render };
}

/**
 * @param {Dare} dare
 * @param {string} settings
 * @param {HTMLElement} opening
 */
function terms(dare, settings, opening) {
  return h(
    "div",
    { class: "notice good dare", "data-testid": "dare" },
    h("p", { class: "dare-score" }, h("strong", {}, dare.score), t("chain.score")),
    h(
      "div",
      {},
      h("strong", {}, t("chain.dared", { name: nameIn(dare) })),
      h("p", { class: "small" }, settings),
      opening,
    ),
  );
}

/**
 * @param {Dare} dare
 * @param {number} score
 */
export function duelResult(dare, score) {
  const result = ["lost", "drawn", "won"][Math.sign(score - dare.score) + 1];
  const name = nameIn(dare);
  const scores = t("chain.duel_scores", { name, own: score, theirs: dare.score });
  return { result, text: `${t(`chain.duel_${result}`, { name })} ${scores}` };
}

/** @param {Dare} dare */
function nameIn({ nickname }) {
  return nickname || t("chain.friend");
}
