// The microphone check: say a name, and see the level, what was heard and how long it took.

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { language, t } from "../shared/texts.js";
import { choices } from "./choices.js";
import { levelMeter } from "../board/pieces.js";

export class Check {
  meter = levelMeter();
  #button = h("button", { class: "button grow", "data-testid": "check" });
  #result = h("p", { class: "notice", role: "status", "data-testid": "check-result" });
  element = h("div", { class: "stack" }, h("div", { class: "row" }, this.#button, this.meter), this.#result);
  #isOn = false;
  #wasTried = false;
  #microphone;

  /**
   * @param {import("../shared/channel.js").Channel} channel
   * @param {import("../speech/microphone.js").Microphone} microphone
   * @param {() => void} onChange
   */
  constructor(channel, microphone, onChange) {
    this.#microphone = microphone;
    this.#button.onclick = async () => {
      const on = !this.#isOn;
      if (on) await microphone.open();
      else microphone.close();
      this.#wasTried = true;
      channel.send("check", { on: on && microphone.live, language: choices().language });
      onChange();
    };
  }

  /** @param {import("#python/play/chain/view").PageView} view */
  render({ check, hearing }) {
    this.#isOn = check !== null;
    this.meter.hidden = !check;
    redraw(this.#button, this.#isOn, () => [
      icon(check ? "cross" : "microphone"),
      t(check ? "chain.check_stop" : "chain.check"),
    ]);
    const trouble = this.#wasTried && this.#microphone.trouble;
    const text = check ? resultOf(check, hearing.readiness) : trouble && t(`chain.microphone_${trouble}`);
    redraw(this.#result, text, () => text);
    this.#result.classList.toggle("good", check?.kind === "heard");
  }
}

/**
 * @param {NonNullable<import("#python/play/chain/view").PageView["check"]>} check
 * @param {string} readiness
 */
function resultOf({ kind, word, seconds }, readiness) {
  if (readiness !== "ready") return t(readiness === "loading" ? "chain.status_model" : "chain.deaf_no_model");
  if (!kind) return t("chain.check_say");
  if (!word) return t(`chain.deaf_${kind}`);
  return t(`chain.check_${kind}`, { word, seconds: seconds.toLocaleString(language(), { maximumFractionDigits: 2 }) });
}
