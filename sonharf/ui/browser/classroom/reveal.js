// After a round: the answers, the leaders, the chain's next word, and what the host may accept.

/** @import { AnswerView, RoundView } from "#python/games/chain/classroom/view" */
/** @import { Part, Room, Seat } from "./types.js" */

import { roomCountdown } from "../rooms/clock.js";
import { isHost, nameOf, playerAt } from "../rooms/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { ignoreEarlyTaps } from "../shared/taps.js";
import { t } from "../shared/texts.js";
import { acceptButton, byRank, resultInWords, roundTitle, teamScores, whyThisLetter } from "./pieces.js";

const LEADERS = 5;
/** The rest can be accepted from the report. */
const OFFERED_FOR_ACCEPTING = 8;
/** The cards shrink each time that the answers outnumber one of these. */
const SIZE_STEPS = [6, 15, 24];

/**
 * @param {Seat} seat
 * @returns {Part}
 */
export function reveal(seat) {
  const title = h("h2");
  const clock = roomCountdown(seat, { urgentFrom: -1 });
  const proceed = h("button", {
    class: "button primary",
    "data-testid": "proceed",
    onclick: () => seat.play("proceed"),
  });
  const result = h("p", { class: "own-result pop", "data-testid": "own-result" });
  const answers = h("ul", { class: "answers", "aria-label": t("classroom.answers"), "data-testid": "answers" });
  const next = h("p", { class: "next", "data-testid": "next-word" });
  const acceptable = h("div", { class: "row acceptable", "data-testid": "acceptable" });
  const leaders = h("section", { class: "stack tight leaders-list", "data-testid": "leaders" });
  const heading = h("header", { class: "round-heading" }, title, clock.element, proceed);
  const element = h(
    "section",
    { class: "reveal", "data-testid": "reveal" },
    heading,
    result,
    acceptable,
    next,
    leaders,
    answers,
  );

  return {
    element,
    stop: clock.stop,
    render(room) {
      const { round } = room;
      element.hidden = room.phase !== "reveal";
      if (!round || element.hidden) return clock.stop();
      clock.render({ clock: room.clock, deadline: round.ends_at, seconds: round.seconds });
      if (redraw(title, room.turn, () => `${roundTitle(room, round)} · ${round.prompt.letter}`))
        ignoreEarlyTaps(proceed);
      proceed.hidden = !isHost(room);
      redraw(proceed, !round.next_prompt, () => t(round.next_prompt ? "classroom.next_round" : "classroom.to_results"));
      const own = room.own?.result;
      result.hidden = !own;
      result.dataset.points = String(own?.points);
      redraw(result, own, () => own && resultInWords(own));
      answers.dataset.size = String(SIZE_STEPS.filter((step) => round.answers.length > step).length);
      answers.hidden = round.answers.length === 0;
      redraw(answers, round.answers, () => round.answers.map((answer) => card(answer, round)));
      redraw(next, [round.next_prompt, round.answers], () => nextInWords(round));
      acceptable.hidden = room.acceptable.length === 0;
      redraw(acceptable, room.acceptable, () => [
        h("span", { class: "label" }, t("classroom.acceptable")),
        ...room.acceptable.slice(0, OFFERED_FOR_ACCEPTING).map((each) => acceptButton(seat, each, each.word)),
      ]);
      const standings = room.players.map(({ name, points, team }) => [name, points, team]);
      redraw(leaders, [standings, room.teams], () => leadersOf(room));
    },
  };
}

/**
 * @param {AnswerView} answer
 * @param {RoundView} round
 */
function card({ word, meaning, points, names, continues }, { language }) {
  const who = names.length > 1 ? t("classroom.n_pupils", { count: names.length }) : names[0];
  return h(
    "li",
    { class: `pop ${names.length === 1 ? "unique" : ""} ${continues ? "continues" : ""}` },
    h("span", { class: "who", lang: language }, nameOf({ name: word })),
    h("span", { class: "award" }, `+${points}`),
    meaning && h("em", {}, meaning),
    h("small", {}, h("bdi", {}, who)),
  );
}

/** @param {RoundView} round */
function nextInWords({ next_prompt: prompt, answers }) {
  const nobody = answers.length === 0 && `${t("classroom.no_answers")} `;
  if (!prompt) return [nobody];
  const chain = prompt.word && [`${t(`classroom.next_${prompt.origin}`)} `, h("strong", {}, prompt.word), " "];
  return [nobody, ...(chain || []), whyThisLetter(prompt, false)];
}

/**
 * The teams, the first five, and this pupil if they are further down.
 * @param {Room} room
 */
function leadersOf(room) {
  const first = byRank(room.players).slice(0, LEADERS);
  const own = playerAt(room);
  const rows = (own && !first.includes(own) ? [...first, own] : first).map((pupil) =>
    h(
      "li",
      { class: pupil === own ? "own" : "" },
      h("span", { class: "medal", "data-rank": pupil.points ? pupil.rank : null }, pupil.rank),
      h("span", { class: "who" }, nameOf(pupil)),
      h("strong", {}, pupil.points),
    ),
  );
  return [h("h3", { class: "label" }, t("classroom.leaders")), teamScores(room), h("ol", {}, rows)];
}
