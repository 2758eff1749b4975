// A room's game on the shared board: a banner that says whose turn it is, and notices for watchers.

/** @import { Turn } from "../board/board.js" */
/** @import { BoardView } from "#python/play/chain/board_view" */
/** @import { Room, Seat } from "./types.js" */
/** @import { Voice } from "./voice.js" */

import { chainBoard } from "../board/board.js";
import { avatar, playerAt } from "../rooms/pieces.js";
import { animate, h, redraw } from "../shared/dom.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { hearts } from "./pieces.js";
import { voiceToggle } from "./voice.js";

const BUZZ_MS = 120;

/**
 * @param {Seat} seat
 * @param {Voice} voice
 */
export function roomBoard(seat, voice) {
  let lastTurn = -1;
  const banner = h("h2", { class: "turn-banner", "data-testid": "turn" });
  const toggle = voiceToggle(voice);
  toggle.element.classList.add("quiet");
  const board = chainBoard({
    heading: banner,
    act: ({ type, ...fields }) => seat.play(type, fields),
    now: seat.now,
    input: voice.input,
    tool: toggle.element,
  });
  const watching = h("p", { class: "notice", "data-testid": "watching" });
  board.element.append(toggle.notice, watching);

  /**
   * @param {Room} room
   * @param {BoardView} view
   */
  function drawBanner(room, view) {
    const isOwnTurn = Boolean(playerAt(room)?.is_on_turn);
    const shown = playerAt(room, view.loss?.seat ?? view.next_up[0]);
    const title = turnInWords(room, view);
    const after = view.is_recognising ? t("chain.status_recognising") : nextInWords(room, view);
    banner.dataset.tone = view.loss ? "loss" : isOwnTurn ? "own" : "";
    redraw(banner, [title, after, shown?.lives], () => [
      shown && avatar(shown),
      h("span", { class: "grow" }, title, after && h("small", {}, after)),
      shown && hearts(shown.lives ?? 0, room.options.lives),
    ]);
    if (room.turn === lastTurn) return;
    lastTurn = room.turn;
    if (isOwnTurn || view.loss) animate(banner, view.loss ? "shake" : "pop");
    if (!isOwnTurn) return;
    play("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }

  /**
   * @param {Room} room
   * @param {BoardView} view
   * @returns {Turn}
   */
  function turnOf(room, view) {
    const player = playerAt(room);
    const { online, view: page } = seat.channel;
    return {
      id: `${room.code} ${room.turn}`,
      board: view,
      listener: page.page.listener,
      role: player?.is_on_turn && !room.is_paused ? "answering" : player?.lives ? "waiting" : "watching",
      isHeard: page.page.listener.is_listening,
      seat: player ? room.seat : null,
      clock: !online || !page.is_available ? "offline" : room.clock.stopped_at === null ? "running" : "stopped",
      whoseTurn: turnInWords(room, view),
    };
  }

  return {
    element: board.element,
    stop: board.stop,
    /** @param {Room} room */
    render(room) {
      const view = room.is_running ? room.board : null;
      board.element.hidden = !view;
      board.render(view && turnOf(room, view));
      if (!view) return;
      drawBanner(room, view);
      toggle.render();
      const lives = playerAt(room)?.lives;
      const why = playerAt(room) && !lives && t(lives === 0 ? "friends.watch_out" : "friends.watch_late");
      redraw(watching, why, () => why);
    },
  };
}

/**
 * @param {Room} room
 * @param {BoardView} board
 */
export function turnInWords(room, { loss, next_up: [seat] }) {
  if (loss) {
    const what = playerAt(room, loss.seat)?.lives ? "lost_life" : "out";
    return t(`friends.${what}${loss.seat === room.seat ? "_you" : ""}`, { name: playerAt(room, loss.seat)?.name });
  }
  const key = room.phase === "pause" ? "friends.first" : "friends.turn";
  return t(seat === room.seat ? `${key}_you` : key, { name: playerAt(room, seat)?.name });
}

/**
 * Who should get ready. Between two players it goes without saying.
 * @param {Room} room
 * @param {BoardView} board
 */
function nextInWords(room, { loss, next_up: seats }) {
  const next = playerAt(room, seats[loss ? 0 : 1]);
  if (!next || room.players.filter(({ lives }) => lives).length < 3) return "";
  return t(next.seat === room.seat ? "friends.next_you" : "friends.next", next);
}
