// The microphone check: say a name, and see the level, what was heard and how long it took.

/** @import { CheckView } from "#python/play/chain/check" */
/** @import { ChainSession } from "#python/play/chain/session" */
/** @import { HearingView, PageView } from "#python/play/chain/view" */
/** @import { Channel } from "../shared/channel.js" */
/** @import { Microphone } from "../speech/microphone.js" */

import { levelMeter } from "../board/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { language, t } from "../shared/texts.js";
import { choices } from "./choices.js";

/**
 * @param {Channel<ChainSession>} channel
 * @param {Microphone} microphone
 * @param {() => void} onChange
 */
export function microphoneCheck(channel, microphone, onChange) {
  const meter = levelMeter();
  const button = h("button", { class: "button grow", "data-testid": "check", onclick: toggle });
  const result = h("p", { class: "notice", role: "status", "data-testid": "check-result" });
  const element = h("div", { class: "stack" }, h("div", { class: "row" }, button, meter), result);
  let isOn = false;
  let wasTried = false;

  async function toggle() {
    const on = !isOn;
    if (on) await microphone.open();
    else microphone.close();
    wasTried = true;
    channel.send("check", { on: on && microphone.live, language: choices().language });
    onChange();
  }

  /** @param {Pick<PageView, "check" | "hearing">} view */
  function render({ check, hearing }) {
    isOn = check !== null;
    meter.hidden = !check;
    redraw(button, isOn, () => [icon(check ? "cross" : "microphone"), t(check ? "chain.check_stop" : "chain.check")]);
    const trouble = wasTried && microphone.trouble;
    const text = check ? resultOf(check, hearing) : trouble && t(`chain.microphone_${trouble}`);
    redraw(result, text, () => text);
    result.classList.toggle("good", check?.kind === "heard");
  }

  return { element, render, meter };
}

/**
 * @param {CheckView} check
 * @param {HearingView} hearing
 */
function resultOf({ kind, word, seconds }, { readiness }) {
  if (readiness !== "ready") return t(readiness === "loading" ? "chain.status_model" : "chain.deaf_no_model");
  if (!kind) return t("chain.check_say");
  if (!word) return t(`chain.deaf_${kind}`);
  return t(`chain.check_${kind}`, { word, seconds: seconds.toLocaleString(language(), { maximumFractionDigits: 2 }) });
}
