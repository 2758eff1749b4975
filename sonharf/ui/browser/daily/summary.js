// Today's 21 Kelime as a card on Skorlar.

import { savedHistory } from "../puzzle/saved.js";
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { answersOf, crowd } from "./crowd.js";
import { dayTitle } from "./pieces.js";

/** @param {import("./main.js").DailyChannel} channel */
export function summary(channel) {
  const date = h("p", { class: "soft" });
  const counts = h("div");
  const play = h("a", { class: "button primary", href: "./daily", "data-page": "daily" }, t("daily.play_today"));
  const header = h("header", {}, h("h2", {}, t("daily.summary")), date);

  function render() {
    const { today: day, rules } = channel.view;
    const result = savedHistory()[day];
    date.textContent = dayTitle(day, rules);
    redraw(counts, [day, result], () =>
      crowd(channel, day, result && { result, answers: answersOf(channel, { day }) }),
    );
    play.hidden = Boolean(result);
  }

  return { element: h("section", { class: "card stack", "data-testid": "daily-today" }, header, counts, play), render };
}
