// After the last round: the ranking, then a pupil's own recap or the host's report.

/** @import { ClassSession } from "#python/play/classroom/session" */
/** @import { Channel } from "../shared/channel.js" */
/** @import { Part, Room, Seat } from "./types.js" */

import { feedback } from "../rooms/forms.js";
import { rematch } from "../rooms/lobby.js";
import { listed, playerAt, rankingList, rankingRow } from "../rooms/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { figures } from "../shared/pieces.js";
import { ignoreEarlyTaps } from "../shared/taps.js";
import { language, t } from "../shared/texts.js";
import { byRank, teamScores } from "./pieces.js";
import { classReport, pupilRounds } from "./report.js";

const WINNERS_NAMED = 2;
/** A pupil's phone shows the leaders. Their own place is in their recap. */
const RANKS_FOR_PUPILS = 10;

/**
 * @param {Seat} seat
 * @param {Channel<ClassSession>} channel
 * @returns {Part}
 */
export function finish(seat, channel) {
  const headline = h("h2", { class: "headline pop" });
  const ranking = h("div", { class: "card stack", "data-testid": "ranking" });
  const recap = h("div", { class: "card stack", "data-testid": "recap" });
  const refusal = feedback(seat.game);
  const practise = h("button", { class: "button primary", "data-testid": "practise-missed" });
  practise.onclick = async () => refusal.show(await seat.play("practise"));
  const save = h(
    "button",
    { class: "button", "data-testid": "class-report", onclick: download },
    icon("download"),
    t("classroom.download"),
  );
  const open = h(
    "button",
    { class: "button on-screen", "data-testid": "open-report", onclick: () => seat.showAsPage(true) },
    t("classroom.open_report"),
  );
  let isDownloaded = false;
  const again = rematch(seat, () => (isDownloaded ? "" : t("classroom.erase_report")));
  const actions = h("div", { class: "button-grid host-actions" }, practise, open, save);
  const report = classReport(seat);
  const next = h("div", { class: "stack tight next-steps" }, actions, again.element);
  const element = h(
    "section",
    { class: "stack finish" },
    headline,
    recap,
    next,
    refusal.element,
    report.element,
    ranking,
  );

  async function download() {
    const reply = await channel.send("download_report", {
      ...seat.credentials,
      language: language() === "tr" ? "tr" : "en",
    });
    if (!refusal.show(reply)) return;
    const href = URL.createObjectURL(new Blob([reply.value.text], { type: "text/csv" }));
    h("a", { href, download: `${t("classroom.file_name")}-${seat.code}.csv` }).click();
    isDownloaded = true;
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return {
    element,
    render(room, view) {
      element.hidden = room.phase !== "finished";
      again.render(room, view);
      report.render(room.class_report);
      isDownloaded &&= !element.hidden;
      if (element.hidden) return refusal.clear();
      const standings = [room.turn, room.teams, room.players.map(({ name, points }) => [name, points])];
      redraw(headline, standings, () => winnersInWords(room));
      if (redraw(ranking, standings, () => [teamScores(room), rankingList(rows(room))])) ignoreEarlyTaps(practise);
      const count = room.class_report?.missed_count;
      actions.hidden = !room.class_report;
      practise.hidden = !count;
      redraw(practise, count, () => t("classroom.practise", { count }));
      recap.hidden = !room.recap;
      redraw(recap, [room.recap, standings], () => recapOf(room));
    },
  };
}

/** @param {Room} room */
export function winnersInWords({ teams, players }) {
  const entries = teams.length ? teams : players;
  const names = entries.filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) => name);
  if (names.length === 0) return t("classroom.no_winner");
  if (names.length > WINNERS_NAMED) return t("classroom.many_winners", { count: names.length });
  return t(names.length > 1 ? "classroom.winners" : "classroom.winner", { names: listed(names) });
}

/** @param {Room} room */
function rows(room) {
  const best = Math.max(1, ...room.players.map(({ points }) => points));
  const shown = byRank(room.players).slice(0, playerAt(room) ? RANKS_FOR_PUPILS : undefined);
  return shown.map((pupil, index) => {
    const row = rankingRow({ ...pupil, share: pupil.points / best }, index, String(pupil.points));
    row.dataset.team = String(pupil.team ?? "");
    return row;
  });
}

/** @param {Room} room */
function recapOf(room) {
  const { recap } = room;
  if (!recap) return [];
  return [
    h("h2", {}, t("classroom.recap")),
    figures([
      [recap.points, t("classroom.figure_points"), "own-points"],
      [`${playerAt(room)?.rank ?? "–"}/${room.players.length}`, t("classroom.figure_rank"), "own-rank"],
      [
        `${recap.rounds.filter(({ word }) => word).length}/${recap.rounds.length}`,
        t("classroom.figure_words"),
        "own-words",
      ],
    ]),
    pupilRounds(recap),
  ];
}
