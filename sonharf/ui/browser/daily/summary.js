// Today's 21 Kelime as a card on Skorlar.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { answersOf, crowd } from "./crowd.js";
import { dayTitle } from "./parts.js";
import { savedHistory } from "../puzzle/saved.js";

/**
 * @param {HTMLElement} root
 * @param {import("./server.js").Server} server
 */
export function drawSummary(root, server) {
  const { today: day, rules } = server.view;
  const result = savedHistory()[day];
  const played = result ? { result, answers: answersOf(server, { day }) } : null;
  fill(
    root,
    h(
      "section",
      { class: "card stack", "data-testid": "daily-today" },
      h("header", {}, h("h2", {}, t("daily.summary")), h("p", { class: "soft" }, dayTitle(day, rules))),
      crowd(server, day, played),
      !result && h("a", { class: "button primary", href: "./daily", "data-page": "daily" }, t("daily.play_today")),
    ),
  );
}
