// The page between games: the ways to play, the nickname, the settings and the rules.

/** @import { PageView } from "#python/play/chain/view" */
/** @import { PageState } from "./notices.js" */
/** @import { Play, Way } from "./ways.js" */

import { h, redraw } from "../shared/dom.js";
import { countNames } from "../shared/record.js";
import { t, whole } from "../shared/texts.js";
import { choices } from "./choices.js";
import { hasTriedAnyDay } from "./daily.js";
import { howToPlay } from "./how_to_play.js";
import { invitationNotice } from "./invitation.js";
import { hasPlayed } from "./ladder.js";
import { nicknameField } from "./nickname.js";
import { startNotices } from "./notices.js";
import { rivalCard } from "./rival.js";
import { shareResult } from "./sharing.js";
import { mainButtons, otherWays } from "./ways.js";

/**
 * @param {Play} play
 * @param {ReturnType<typeof import("./options.js").settings>} settings
 * @param {() => void} onChange
 */
export function lobby(play, settings, onChange) {
  const element = h("div", { class: "stack lobby" });
  const title = h("h1", { class: "game-title" }, "Son Harf");
  const greeting = h("header", { class: "greeting" });
  const invitation = invitationNotice(onChange);
  const [rules, rival, nickname, share] = [howToPlay(), rivalCard(), nicknameField(), shareResult()];
  const [buttons, others, notices] = [mainButtons(play), otherWays(play), startNotices()];
  const rulesTitle = h("summary", { "data-testid": "rules" });
  const foldedRules = h("details", { class: "fold" });

  /** @param {PageView & PageState} view */
  function render(view) {
    const { game, hearing, today } = view;
    element.hidden = game !== null && !game.outcome;
    if (element.hidden) return void (settings.element.open = false);
    const isNewcomer = !isReturning() && !game;
    const main = mainWay(view);
    const canHear = isSecureContext && hearing.readiness !== "unavailable" && !hearing.is_full;
    const offer = { main, canHear, last: game };

    settings.render(view);
    rules.render(view.turn_seconds);
    invitation.render({ ...view, invitation: main === "free" ? view.invitation : null });
    rival.render();
    nickname.render();
    buttons.render(offer);
    others.render({ ...offer, today, opening: view.invitation?.word ?? "", showsPuzzle: isReturning() });
    notices.render(view);
    share.render(view);
    rulesTitle.textContent = t("shared.how");
    redraw(greeting, countNames(), () => greet(countNames()));
    // Pass and play has names of its own, but a rival or the daily chain may refuse this one.
    nickname.element.hidden = choices().people !== "1" && isNewcomer && view.refusal?.refusal !== "nickname";

    const start = [invitation.element, isNewcomer && nickname.element, buttons.element, game && share.element];
    const freeGame = main === "free" ? [settings.element, others.element] : [others.element, settings.element];
    arrange(settings.nicknameSlot, [!isNewcomer && nickname.element]);
    arrange(foldedRules, [rulesTitle, !isNewcomer && rules.element]);
    arrange(element, [
      ...(game ? [] : main === "rival" ? [greeting, rival.element] : [title, isNewcomer && rules.element]),
      ...start,
      notices.element,
      ...freeGame,
      !game && share.element,
      !game && !isNewcomer && foldedRules,
    ]);
    element.classList.toggle("invited", view.invitation !== null);
    if (isReturning()) element.dataset.testid = "today";
  }

  /**
   * Bring the cause of a refusal into view.
   * @param {string} refusal
   * @param {boolean} isSolo
   */
  function showCause(refusal, isSolo) {
    const isNickname = refusal === "nickname" && isSolo;
    const isFolded = !isNickname || settings.element.contains(nickname.element);
    if (isFolded && (refusal === "nickname" || refusal.startsWith("own_"))) settings.element.open = true;
    if (isNickname) nickname.select();
  }

  return { element, render, showCause };
}

/**
 * The way that gets the large button, and that a spoken "yes" starts.
 * @param {Pick<PageView, "game" | "invitation">} view
 * @returns {Way}
 */
export function mainWay({ game, invitation }) {
  if (game) return game.rival ? "rival" : "free";
  return !invitation && isReturning() ? "rival" : "free";
}

function isReturning() {
  return hasPlayed() || hasTriedAnyDay() || countNames() > 0;
}

/** @param {number} names how many different ones the player has found */
function greet(names) {
  const found = h(
    "p",
    { class: "chip", "data-testid": "names-found" },
    t("chain.names_found", { names: whole(names) }),
  );
  return [h("h1", {}, t("chain.today")), names > 0 && found];
}

/**
 * Give an element these children. Moving one loses its focus, so they stay if they are in order.
 * @param {Element} parent
 * @param {(Element | false | null)[]} parts
 */
function arrange(parent, parts) {
  const children = parts.filter((part) => part instanceof Element);
  const isInOrder =
    parent.children.length === children.length && children.every((each, at) => parent.children[at] === each);
  if (!isInOrder) parent.replaceChildren(...children);
}
