// How a day went for everyone. A hard round is named by its word only for those who have played it.

import { MISSED, score, standing, sum } from "../puzzle/history.js";
import { choice } from "../shared/choice.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { scoreChart, shareChart } from "./charts.js";
import { MODES, entryLink, percent } from "./pieces.js";

/** @import { ModeCounts } from "#python/play/daily/views" */
/** @import { Result } from "../puzzle/history.js" */
/** @import { DailyChannel } from "./main.js" */

/**
 * Asking for the counts also reports the player's game. The server counts each attempt once, so a
 * report that was lost in an outage is simply sent again the next time.
 * @param {DailyChannel} channel
 * @param {number} day
 * @param {{result: Result, answers: Promise<string[][]>} | undefined} played
 */
export function crowd(channel, day, played) {
  const element = h("div", { class: "stack", "data-testid": "crowd" }, h("p", { class: "soft" }, "…"));
  const result = played?.result;
  const report = result?.onTime ? reportOf(result) : null;
  Promise.all([channel.send("crowd", { day, report }), played?.answers]).then(([reply, answers]) => {
    if (reply.refusal !== null) return fill(element, h("p", { class: "soft" }, t("daily.crowd_unavailable")));
    const { modes } = reply.value;
    const body = h("div", { class: "stack" });
    const label = (/** @type {number} */ round) =>
      answers?.[round]
        ? entryLink(answers[round][0])
        : t("daily.round_of_length", { round: round + 1, length: channel.view.rules.lengths[round] });
    const show = (/** @type {string} */ mode) =>
      fill(body, describe(modes[mode], mode === result?.mode ? result : null, label));
    const options = MODES.map(
      (mode) => /** @type {[string, string]} */ ([mode, `${t(`daily.${mode}`)} · ${sum(modes[mode].games)}`]),
    );
    const first = result?.mode ?? "timed";
    fill(element, choice("crowd-mode", t("daily.crowd_games"), options, first, show), body);
    show(first);
  });
  return element;
}

/**
 * @param {DailyChannel} channel
 * @param {{day: number, seed?: string | null}} puzzle a game that is over
 */
export async function answersOf(channel, puzzle) {
  const reply = await channel.send("review", puzzle);
  return reply.refusal === null ? reply.value.answers : [];
}

/** @param {Result} result */
function reportOf({ attempt, mode, marks }) {
  return { attempt, mode, solved: [...marks].map((mark) => mark !== MISSED) };
}

/**
 * @param {ModeCounts} counts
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
