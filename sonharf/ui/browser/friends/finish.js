// After a game: the ranking with the room's tally, a rematch, and this player's recap.

/** @import { Recap } from "#python/play/friends/view" */
/** @import { Part, Room, Seat } from "./types.js" */

import { showerLetters } from "../board/confetti.js";
import { causeOf } from "../board/pieces.js";
import { rematch } from "../rooms/lobby.js";
import { playerAt, rankingList, rankingRow } from "../rooms/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { figures } from "../shared/pieces.js";
import { t, tenths } from "../shared/texts.js";
import { turnInWords } from "./board.js";
import { trophies } from "./pieces.js";

/**
 * @param {Seat} seat
 * @returns {Part}
 */
export function finish(seat) {
  const ranking = h("div", { class: "card stack", "data-testid": "ranking" });
  const recap = h("div", { class: "card stack", "data-testid": "recap" });
  const next = rematch(seat);
  const element = h("section", { class: "stack finish" }, ranking, next.element, recap);

  return {
    element,
    render(room, view) {
      element.hidden = room.phase !== "finished";
      next.render(room, view);
      if (element.hidden) return;
      const isNew = redraw(ranking, room.turn, () => [
        h("h2", { class: "headline pop" }, winnersInWords(room)),
        h("p", { class: "soft centre" }, endingInWords(room)),
        rankingList(rows(room)),
      ]);
      const winner = room.standings.find((each) => each.rank === 1 && (!playerAt(room) || each.seat === room.seat));
      if (isNew && winner && !room.is_draw && !room.is_cut_short) showerLetters(element, room.board?.word ?? "");
      recap.hidden = !room.recap;
      redraw(recap, room.turn, () => room.recap && story(room.recap, room));
    },
  };
}

/** @param {Room} room */
export function winnersInWords({ standings: [winner], seat, is_draw, is_cut_short }) {
  if (is_cut_short) return t("rooms.ended");
  return is_draw ? t("friends.draw") : t(winner.seat === seat ? "chain.won" : "chain.party_won", winner);
}

/** @param {Room} room */
function endingInWords(room) {
  const { board } = room;
  const length = t("friends.length", { length: board?.length });
  if (room.is_cut_short) return `${t("friends.ranked_by_lives")} ${length}`;
  if (room.is_draw) return `${t("friends.list_ran_out")} ${length}`;
  return board?.loss ? `${turnInWords(room, board)}. ${causeOf(board.loss, room.seat)} ${length}` : length;
}

/** @param {Room} room */
function rows({ standings }) {
  const most = Math.max(1, ...standings.map(({ words }) => words));
  return standings.map((each, index) => {
    const row = rankingRow({ ...each, share: each.words / most }, index, t("friends.n_words", each));
    if (each.wins > 0) row.lastElementChild?.before(trophies(each.wins));
    return row;
  });
}

/**
 * @param {Recap} recap
 * @param {Room} room
 */
function story({ words, mean_seconds: seconds, rarest, losses }, room) {
  const rank = room.standings.find(({ seat }) => seat === room.seat)?.rank;
  const lost = losses.map(({ loss, examples }) =>
    h(
      "li",
      {},
      h("span", { class: "tile gold", lang: room.board?.language }, loss.letter),
      h(
        "div",
        {},
        h("p", {}, causeOf(loss, room.seat)),
        examples.length > 0 &&
          h("p", { class: "soft small" }, t("friends.could_have_said", { words: examples.join(", ") })),
      ),
    ),
  );
  return [
    h("h2", {}, t("friends.recap")),
    figures([
      [`${rank}/${room.standings.length}`, t("friends.figure_rank"), "own-rank"],
      [words.length, t("friends.figure_words"), "own-words"],
      [seconds === null ? "–" : tenths(seconds), t("friends.figure_seconds"), "own-seconds"],
    ]),
    rarest && h("p", {}, `${t("chain.rarest")}: `, h("strong", {}, rarest)),
    lost.length > 0 ? h("ul", { class: "losses" }, lost) : h("p", { class: "notice good" }, t("friends.no_losses")),
  ];
}
