// What a shared link promises before a game, and how its dare came out afterwards.

import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { choices, followLink, isFollowing, listLanguage } from "./choices.js";

/** @typedef {import("#python/play/chain/invitation").InvitationView} Invitation */
/** @typedef {import("#python/play/chain/invitation").Dare} Dare */

/**
 * @param {Invitation} invitation
 * @param {() => void} onChange
 */
export function invitationNotice(invitation, onChange) {
  const { word, dare, listed_in } = invitation;
  const { category } = choices();
  const isListed = listed_in[category]?.includes(listLanguage());
  const absence = Object.values(listed_in).flat().length ? "invited_elsewhere" : "invited_unlisted";
  const promise = category === "own" ? "invited_own" : isListed ? "invited" : absence;
  const opening = h("p", { "data-testid": "invitation" }, t(`chain.${promise}`, { word }));
  if (!dare) return h("div", { class: isListed ? "notice good" : "notice" }, opening);
  if (isFollowing(invitation))
    return h("div", { class: "notice good dare", "data-testid": "dare" }, terms(dare, opening));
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

/**
 * @param {Dare} dare
 * @param {HTMLElement} opening
 */
function terms(dare, opening) {
  const { category, difficulty, rules, turn } = choices();
  const kind = [listLanguage(), category, difficulty, rules].map((each) => t(`shared.${each}`));
  if (turn !== "standard") kind.push(t(`chain.turn_${turn}`));
  return [
    h("p", { class: "dare-score" }, h("strong", {}, dare.score), t("chain.score")),
    h(
      "div",
      {},
      h("strong", {}, t("chain.dared", { name: nameIn(dare) })),
      h("p", { class: "small" }, kind.join(" · ")),
      opening,
    ),
  ];
}

/**
 * @param {Dare} dare
 * @param {number} score
 */
export function duelResult(dare, score) {
  const result = ["lost", "drawn", "won"][Math.sign(score - dare.score) + 1];
  const name = nameIn(dare);
  const text = `${t(`chain.duel_${result}`, { name })} ${t("chain.duel_scores", { name, own: score, theirs: dare.score })}`;
  return { result, text };
}

/** @param {Dare} dare */
function nameIn({ nickname }) {
  return nickname || t("chain.friend");
}
