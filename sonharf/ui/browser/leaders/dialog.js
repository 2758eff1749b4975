// A ranked chain, word by word. It opens at once, and the words follow from the server.
// Opening it adds a step to the history, so that Back closes it.

import { addStep } from "../shared/address.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { timedChain } from "../shared/ranks.js";
import { locale, t } from "../shared/texts.js";

/** @import { ChainView } from "#python/ui/scores/leaders" */

/** @param {(game: string) => void} ask asks the server for a game's chain, or with "" for none */
export function chainDialog(ask) {
  const title = h("div", { class: "grow" });
  const close = h("button", { class: "button quiet", onclick: () => element.close() }, icon("cross"));
  const words = h("div", { class: "stack", tabindex: 0, "aria-live": "polite" });
  const attributes = { "aria-labelledby": "chain-owner", "data-testid": "ranked-chain" };
  const element = h("dialog", attributes, h("header", { class: "row" }, title, close), words);
  let game = "";
  /** @type {"none" | "added" | "leaving"} The dialog's step in the history. */
  let step = "none";

  // The event comes late, when another chain may already be open.
  element.onclose = () => {
    if (element.open) return;
    ask((game = ""));
    if (step !== "added") return;
    step = "leaving";
    history.back();
  };
  // The dialog has no padding, so a click on the element itself fell on the backdrop.
  element.onclick = ({ target, detail }) => {
    if (target === element && detail < 2) element.close();
  };
  addEventListener("popstate", onBack);

  /** @param {PopStateEvent} event */
  function onBack({ isTrusted }) {
    if (!isTrusted) return;
    const isByPlayer = step === "added";
    step = "none";
    if (isByPlayer) element.close();
    else if (element.open) addOwnStep(); // it was opened again before our own step back arrived
  }

  function addOwnStep() {
    addStep({});
    step = "added";
  }

  /** @param {string} id */
  function open(id) {
    if (step === "none") addOwnStep();
    ask((game = id));
    render(null);
    element.showModal();
  }

  /** @param {ChainView | null} chain */
  function render(chain) {
    const { replay = null, refusal = null } = chain?.id === game ? chain : {};
    close.ariaLabel = t("leaders.close");
    redraw(title, replay, () => [
      h(
        "h2",
        { id: "chain-owner" },
        h("bdi", {}, replay ? replay.nickname || t("shared.anonymous") : t("shared.column_length")),
      ),
      replay && h("p", {}, t("leaders.facts", { ...replay, length: replay.links.length })),
    ]);
    redraw(words, [replay, refusal], () => {
      if (!replay) return h("p", { class: "soft" }, t(`leaders.${refusal ?? "loading"}`));
      const day = new Date(replay.finished_at * 1000).toLocaleDateString(locale(), { dateStyle: "long" });
      return [timedChain(replay.links, replay.language), h("p", { class: "soft small" }, `${replay.ending} · ${day}`)];
    });
  }

  /** A new server session does not know which chain is open. */
  function askAgain() {
    if (game) ask(game);
  }

  return { element, render, open, askAgain, stop: () => removeEventListener("popstate", onBack) };
}
