// After the last round: the ranking, the recap and a rematch.

/** @import { Desk } from "./desk.js" */
/** @import { Part, Player, Recap, Room } from "./types.js" */

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { upper } from "../shared/pieces.js";
import { t } from "../shared/texts.js";
import { Feedback } from "./forms.js";
import { avatar, isHost, listed, nameOf, playerAt } from "./pieces.js";

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function finish(desk) {
  const ranking = h("div", { class: "card stack", "data-testid": "ranking" });
  const recap = h("div", { class: "card stack tight", "data-testid": "recap" });
  const feedback = new Feedback();
  const rematch = async () => feedback.show(await desk.play("start"));
  const buttons = h(
    "div",
    { class: "row" },
    h(
      "button",
      { class: "button primary grow", "data-testid": "rematch", onclick: rematch },
      icon("again"),
      t("hunt.rematch"),
    ),
    h("button", { class: "button", onclick: () => desk.play("reset") }, t("hunt.to_lobby")),
  );
  const waiting = h("p", { class: "soft centre" });
  const element = h("section", { class: "stack" }, ranking, buttons, feedback.element, waiting, recap);

  return {
    element,
    render(room) {
      element.hidden = room.phase !== "finished";
      if (element.hidden) return feedback.clear();
      buttons.hidden = !isHost(room);
      waiting.hidden = isHost(room);
      const host = playerAt(room, room.host)?.name ?? "";
      redraw(waiting, host, () => t("hunt.host_rematches", { host }));
      // Drawn once a game, so that nobody's arrival or departure rewrites the result.
      redraw(ranking, room.turn, () => [
        h("h2", { class: "headline pop" }, winnersInWords(room)),
        h("ol", { class: "ranking" }, ranked(room).map(place)),
      ]);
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
  if (names.length === room.players.length) return t("hunt.draw");
  return t(names.length === 1 ? "hunt.winner" : "hunt.winners", { names: listed(names) });
}

/**
 * Equal points share a rank.
 * @param {Room} room
 */
function ranked({ players }) {
  const sorted = [...players].sort((one, other) => other.points - one.points);
  const best = Math.max(1, sorted[0].points);
  return sorted.map((player) => {
    const rank = 1 + sorted.findIndex(({ points }) => points === player.points);
    return { ...player, rank, share: player.points / best };
  });
}

/**
 * @param {Player & {rank: number, share: number}} player
 * @param {number} index
 */
function place(player, index) {
  return h(
    "li",
    { class: player.rank === 1 ? "first" : "", style: `--share: ${player.share}; --index: ${index}` },
    h("span", { class: "rank" }, player.rank),
    avatar(player),
    nameOf(player),
    h("strong", {}, t("hunt.n_points", player)),
  );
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
