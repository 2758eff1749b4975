// How a day went for everyone. A hard round is named by its word only for those who have played it.

import { choice } from "../shared/choice.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { scoreChart, shareChart } from "./charts.js";
import { MISSED, score, standing, sum } from "../puzzle/history.js";
import { entryLink, percent } from "./parts.js";

/** @typedef {import("../puzzle/history.js").Result} Result */
/** @typedef {{games: number[], hardest: {round: number, missed: number}[]}} Counts */

/**
 * Showing this also reports the player's game. Python counts an attempt once, so a report that an
 * outage lost is made good the next time.
 * @param {import("./server.js").Server} server
 * @param {number} day
 * @param {{result: Result, answers: Promise<string[][]>} | null} played
 */
export function crowd(server, day, played) {
  const element = h("div", { class: "stack", "data-testid": "crowd" }, h("p", { class: "soft" }, "…"));
  const result = played?.result;
  const report = result?.onTime ? reportOf(result) : null;
  Promise.all([server.send("crowd", { day, report }), played?.answers]).then(([reply, answers]) => {
    if (reply.refusal) return fill(element, h("p", { class: "soft" }, t("daily.crowd_unavailable")));
    const { modes } = reply.value;
    const body = h("div", { class: "stack" });
    const label = (/** @type {number} */ round) =>
      answers?.[round]
        ? entryLink(answers[round][0])
        : t("daily.round_of_length", {
            round: round + 1,
            length: server.view.rules.lengths[round],
          });
    const show = (/** @type {string} */ mode) =>
      fill(body, describe(modes[mode], mode === result?.mode ? result : null, label));
    const options = ["timed", "relaxed"].map(
      (mode) => /** @type {[string, string]} */ ([mode, `${t(`daily.${mode}`)} · ${sum(modes[mode].games)}`]),
    );
    const first = result?.mode ?? "timed";
    fill(element, choice("crowd-mode", t("daily.crowd_games"), options, first, show), body);
    show(first);
  });
  return element;
}

/**
 * @param {import("./server.js").Server} server
 * @param {{day: number, seed?: string | null}} puzzle a game that is over
 * @returns {Promise<string[][]>}
 */
export async function answersOf(server, puzzle) {
  return (await server.send("review", puzzle)).value?.answers ?? [];
}

/** @param {Result} result */
function reportOf({ attempt, mode, marks }) {
  return { attempt, mode, solved: [...marks].map((mark) => mark !== MISSED) };
}

/**
 * @param {Counts} counts
 * @param {Result | null} own
 * @param {(round: number) => Node | string} label
 */
function describe({ games, hardest }, own, label) {
  if (sum(games) === 0) return [h("p", { class: "soft" }, t("daily.crowd_empty"))];
  const place = own && standing(games, score(own.marks), own.onTime);
  const rows = hardest.map(({ round, missed }) => ({ label: label(round), share: missed }));
  return [
    place &&
      h(
        "p",
        { class: "standing" },
        h("strong", { "data-testid": "percentile" }, percent(Math.floor((100 * place.matched) / place.others) / 100)),
        t("daily.standing", place),
      ),
    own && !place && h("p", {}, t("daily.crowd_first")),
    scoreChart(games, own && score(own.marks)),
    rows.length > 0 && h("h3", {}, t("daily.hardest")),
    rows.length > 0 && shareChart(rows, { class: "share-chart missed", "data-testid": "hardest" }),
    h("p", { class: "soft small" }, t("daily.self_reported")),
  ];
}
