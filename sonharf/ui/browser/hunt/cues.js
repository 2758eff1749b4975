// Sounds and spoken announcements for what changed between two views of a room.

/** @import { Room } from "./types.js" */

import { announce } from "../shared/dom.js";
import { upper } from "../shared/pieces.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { winnersInWords } from "./finish.js";
import { verdictInWords } from "./reveal.js";

const TUNES = /** @type {const} */ ({ jackpot: "win", match: "good", catch: "caught", miss: "bad" });

/**
 * @param {Room} before
 * @param {Room} room
 */
export function cue(before, room) {
  if (before.turn === room.turn && before.phase === room.phase) return;
  const { round } = room;
  if (!round) {
    if (room.phase === "finished") play("win");
    if (room.has_begun) announce(room.phase === "finished" ? winnersInWords(room) : t("hunt.paused"));
  } else if (room.phase === "reveal") {
    play(round.verdict ? TUNES[round.verdict.outcome] : "lose");
    announce(verdictInWords(room, round).join(" "));
  } else {
    play("turn");
    announce(t(`hunt.cue_${room.phase}`, { ebe: round.ebe.name, prefix: upper(round.prefix) }));
  }
}
