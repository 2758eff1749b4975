// The host's report on a finished game. A pupil's recap is their own part of it.

/** @import { ClassReport, PupilReport, RefusedWord, TryReport } from "#python/games/chain/classroom/report" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Seat } from "./types.js" */

import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { acceptButton } from "./pieces.js";

/** @param {Seat} seat */
export function classReport(seat) {
  const element = h("section", { class: "card stack report off-screen", "data-testid": "report" });
  return {
    element,
    /** @param {ClassReport | null} report */
    render(report) {
      element.hidden = !report;
      redraw(element, report, () => (report ? sections(report, seat) : []));
    },
  };
}

/**
 * A line for each round: the letter, the word, and what went wrong.
 * @param {PupilReport} pupil
 */
export function pupilRounds({ rounds }) {
  const rows = rounds.map(({ letter, word, points, tries, examples }) =>
    h(
      "li",
      {},
      h("span", { class: word ? "tile primary" : "tile empty" }, letter),
      h(
        "div",
        { class: "grow" },
        word ? h("strong", {}, word) : h("span", {}, t("classroom.no_word")),
        tries.length > 0 &&
          h("p", { class: "soft small" }, t("classroom.tried", { words: tries.map(tryInWords).join(", ") })),
        examples.length > 0 && h("p", { class: "soft small" }, t("classroom.examples", { words: examples.join(", ") })),
      ),
      word && h("span", { class: "award" }, `+${points}`),
    ),
  );
  return h("ol", { class: "own-rounds" }, rows);
}

/**
 * @param {ClassReport} report
 * @param {Seat} seat
 */
function sections({ letters, refused, unused, unused_count: count, given, pupils }, seat) {
  const hard = letters.filter(({ stopped }) => stopped > 0);
  const more = count > unused.length ? [t("classroom.more", { count: count - unused.length })] : [];
  return [
    h("header", {}, h("h2", {}, t("classroom.report")), h("p", { class: "soft small" }, t("classroom.report_private"))),
    section("letters", "hard-letters", hard.map(letterRow)),
    section(
      "refused",
      "refused-tries",
      refused.map((each) => refusedRow(each, seat)),
    ),
    section(
      "unused",
      "chips",
      [...unused, ...more].map((word) => h("li", { class: "chip" }, word)),
    ),
    section(
      "given",
      "chips",
      given.map(({ word, count }) => h("li", { class: "chip primary" }, word, times(count))),
    ),
    section("pupils", "pupils", pupils.map(pupilRow)),
  ];
}

/**
 * @param {string} name
 * @param {string} look
 * @param {Child[]} rows
 */
function section(name, look, rows) {
  const body = rows.length ? h("ul", { class: look }, rows) : h("p", { class: "soft" }, t("classroom.none"));
  return h("section", { "data-testid": `report-${name}` }, h("h3", {}, t(`classroom.report_${name}`)), body);
}

/** @param {ClassReport["letters"][number]} row */
function letterRow(row) {
  const bar = h("span", { class: "share", style: `--share: ${row.stopped / row.asked}` });
  return h("li", {}, h("span", { class: "tile gold" }, row.letter), bar, t("classroom.stopped", row));
}

/**
 * @param {RefusedWord} refused
 * @param {Seat} seat
 */
function refusedRow(refused, seat) {
  const why = refused.meant ? t("classroom.meant", refused) : t(`classroom.why_${refused.miss}`);
  const what = [h("strong", {}, refused.word), times(refused.count), " ", h("span", { class: "soft" }, why)];
  return h(
    "li",
    {},
    h("span", { class: "grow" }, what),
    refused.key && acceptButton(seat, refused, t("classroom.accept")),
  );
}

/** @param {PupilReport} pupil */
function pupilRow(pupil) {
  const stopped = pupil.rounds.filter(({ word }) => !word).map(({ letter }) => letter);
  const facts = [
    pupil.team,
    t("classroom.n_points", pupil),
    stopped.length > 0 && t("classroom.stopped_at", { letters: stopped.join(", ") }),
  ];
  const summary = h(
    "summary",
    {},
    h("bdi", { class: "name" }, pupil.name),
    " ",
    h("span", { class: "soft small" }, facts.filter(Boolean).join(" · ")),
  );
  return h("li", {}, h("details", {}, summary, pupilRounds(pupil)));
}

/** @param {TryReport} each */
function tryInWords({ word, meant, miss }) {
  return `${word} (${meant ? `${meant}?` : t(`classroom.why_${miss}`)})`;
}

/** @param {number} count */
function times(count) {
  return count > 1 && h("small", { class: "soft" }, ` ×${count}`);
}
