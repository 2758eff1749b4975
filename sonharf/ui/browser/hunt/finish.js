// After the last round: the ranking, the recap and a rematch.

/** @import { Recap } from "#python/games/hunt/state" */
/** @import { Part, Room, Seat } from "./types.js" */

import { rematch } from "../rooms/lobby.js";
import { avatar, listed, rankingList, rankingRow } from "../rooms/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { upper } from "../shared/pieces.js";
import { t } from "../shared/texts.js";

/**
 * @param {Seat} seat
 * @returns {Part}
 */
export function finish(seat) {
  const ranking = h("div", { class: "card stack", "data-testid": "ranking" });
  const recap = h("div", { class: "card stack tight", "data-testid": "recap" });
  const next = rematch(seat);
  const element = h("section", { class: "stack finish" }, ranking, next.element, recap);

  return {
    element,
    render(room, view) {
      element.hidden = room.phase !== "finished";
      next.render(room, view);
      if (element.hidden) return;
      redraw(ranking, room.turn, () => [
        h("h2", { class: "headline pop" }, winnersInWords(room)),
        rankingList(ranked(room).map((each, index) => rankingRow(each, index, t("hunt.n_points", each)))),
      ]);
      recap.hidden = room.recaps.length === 0;
      redraw(recap, room.turn, () => [
        h("h2", { class: "label" }, t("hunt.recap")),
        h("ol", { class: "recap" }, room.recaps.map(story)),
      ]);
    },
  };
}

/** @param {Room} room */
export function winnersInWords(room) {
  const names = ranked(room).flatMap(({ rank, name }) => (rank === 1 ? [name] : []));
  if (names.length === room.standings.length) return t("hunt.draw");
  return t(names.length === 1 ? "hunt.winner" : "hunt.winners", { names: listed(names) });
}

/**
 * Equal points share a rank.
 * @param {Room} room
 */
function ranked({ standings }) {
  const best = Math.max(1, ...standings.map(({ points }) => points));
  return standings.map((player) => {
    const rank = 1 + standings.findIndex(({ points }) => points === player.points);
    return { ...player, rank, share: player.points / best };
  });
}

/** @param {Recap} recap */
function story({ ebe, ending, prefix, secret, bridges, scorers }) {
  const rest = secret === null ? "…" : upper(secret.slice(prefix.length));
  const outcome = t(`hunt.recap_${ending}`, { names: listed(scorers) });
  return h(
    "li",
    {},
    avatar(ebe),
    h(
      "div",
      {},
      h("strong", { class: "word", lang: "tr" }, h("mark", {}, upper(prefix)), rest),
      h("p", { class: "small" }, `${t("hunt.recap_ebe", ebe)} · ${outcome}`),
      bridges.length > 0 && h("p", { class: "small soft" }, t("hunt.bridges", { words: bridges.join(" → ") })),
    ),
  );
}
