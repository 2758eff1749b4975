// Sounds and spoken announcements for what changed between two views of a room.

/** @import { Room } from "./types.js" */

import { remarkText } from "../chain/pieces.js";
import { playerAt } from "../rooms/pieces.js";
import { announce } from "../shared/dom.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { turnInWords } from "./board.js";
import { winnersInWords } from "./finish.js";
import { causeOf } from "./pieces.js";

const BUZZ_MS = 120;

/**
 * Phones lie side by side, so each sounds only for its own player. A big screen sounds for all.
 * @param {Room} before
 * @param {Room} room
 */
export function cue(before, room) {
  const { board } = room;
  if (!board) return;
  const isConcerned = (/** @type {number | null | undefined} */ seat) => room.seat === null || seat === room.seat;
  if (before.turn === room.turn) {
    if (!board.remark || board.remark.at === before.board?.remark?.at) return;
    announce(remarkText(board));
    if (playerAt(room)?.is_on_turn && board.remark.miss !== "thinking_aloud") play("bad");
  } else if (room.phase === "finished") {
    play(room.standings.some(({ seat, rank }) => rank === 1 && isConcerned(seat)) ? "win" : "lose");
    announce(winnersInWords(room));
  } else if (board.loss) {
    if (isConcerned(board.loss.seat)) play("lose");
    announce(`${turnInWords(room, board)}. ${causeOf(board.loss, room)}`);
  } else {
    const last = board.chain.at(-1);
    if (playerAt(room)?.is_on_turn) {
      play("turn");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    } else if (board.length !== before.board?.length && isConcerned(last?.seat)) {
      play("good");
    }
    announce(`${t("chain.announce", { word: last?.word, letter: board.letter })} ${turnInWords(room, board)}`);
  }
}
