// Son Harf for a class, on the page that all rooms share.

/** @import { PupilView } from "#python/games/chain/classroom/view" */
/** @import { ClassLimits, ClassSession } from "#python/play/classroom/session" */
/** @import { Channel } from "../shared/channel.js" */
/** @import { Part, Room, Seat } from "./types.js" */

import { exampleChain } from "../board/pieces.js";
import { createWithOptions } from "../rooms/list_choice.js";
import { startRoomPage } from "../rooms/page.js";
import { announce, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { play } from "../shared/sounds.js";
import { loadTexts, t } from "../shared/texts.js";
import { finish, winnersInWords } from "./finish.js";
import { classLobby } from "./lobby.js";
import { promptInWords, resultInWords } from "./pieces.js";
import { reveal } from "./reveal.js";
import { openRound } from "./round.js";

await loadTexts("chain");

/**
 * @param {HTMLElement} root
 * @param {Channel<ClassSession>} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  return startRoomPage(root, channel, {
    name: "classroom",
    emblem: exampleChain,
    parts: (seat, limits) => [stage(seat, limits, channel)],
    describe,
    cue,
    create: (seat, options) => createWithOptions(seat, t("classroom.teacher"), options),
  });
}

/**
 * @param {Seat} seat
 * @param {ClassLimits} limits
 * @param {Channel<ClassSession>} channel
 * @returns {Part}
 */
function stage(seat, limits, channel) {
  const parts = [classLobby(seat, limits), openRound(seat, limits), reveal(seat), finish(seat, channel)];
  const element = h(
    "div",
    { class: "stack", "data-testid": "stage" },
    parts.map((part) => part.element),
  );
  return {
    element,
    render(room, view) {
      const mayAnswer = room.phase === "answering" && room.own?.progress === "open" && !room.is_paused;
      const resting = room.phase === "lobby" ? "idle" : "over";
      element.dataset.phase = mayAnswer ? "listening" : room.is_running ? "waiting" : resting;
      for (const part of parts) part.render(room, view);
    },
    stop: () => parts.forEach((part) => part.stop?.()),
  };
}

/**
 * @param {PupilView} pupil
 * @param {Room} room
 */
function describe({ is_done: isDone, points, team }, room) {
  const done = { class: "done", role: "img", "aria-label": t("classroom.is_done") };
  const score = { class: "points", role: "img", "aria-label": t("classroom.n_points", { points }) };
  return {
    data: { ready: String(isDone), team: String(team ?? "") },
    tags: [team !== null && room.options.teams[team]],
    score: isDone ? h("span", done, icon("check")) : room.has_begun && h("strong", score, points),
  };
}

/**
 * Forty phones lie in one room, so only the host's page and the big screen play the tunes.
 * @param {Room} before
 * @param {Room} room
 */
function cue(before, room) {
  if (before.turn === room.turn) return;
  const { round, own } = room;
  const isPupil = room.players.some(({ seat }) => seat === room.seat);
  if (!isPupil && room.has_begun) play(room.phase === "answering" ? "turn" : round ? "good" : "win");
  if (room.phase === "finished") announce(winnersInWords(room));
  else if (round && room.phase === "answering") announce(promptInWords(round));
  else if (round) announce(own?.result ? resultInWords(own.result) : t("classroom.answers"));
}
