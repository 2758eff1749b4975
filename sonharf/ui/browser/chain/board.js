// A solo or pass-and-play game on the shared board: its heading, and the notices under it.

/** @import { ChainSession } from "#python/play/chain/session" */
/** @import { GameView, HearingView } from "#python/play/chain/view" */
/** @import { Turn } from "../board/board.js" */
/** @import { Channel } from "../shared/channel.js" */
/** @import { VoiceInput } from "../speech/input.js" */

import { chainBoard } from "../board/board.js";
import { h, redraw } from "../shared/dom.js";
import { scrollToTop } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { face as opponentFace } from "./face.js";
import { hintButton } from "./hint.js";
import { commandsOf, modelProgress, nameOf } from "./pieces.js";
import { rivalName, rivalStocks } from "./rival.js";

/**
 * @param {Channel<ChainSession>} channel
 * @param {VoiceInput} input
 */
export function soloBoard(channel, input) {
  /** @type {GameView | null} */
  let shown = null;
  let isOpening = false;
  const [face, hint, stocks] = [opponentFace(), hintButton(), rivalStocks()];
  const status = h("h1", { class: "status grow" });
  const score = h("span", { class: "chip primary", "data-testid": "score" });
  const leave = h("button", { class: "button quiet leave", "data-testid": "leave" }, icon("cross"));
  leave.onclick = () => shown && channel.send("leave", { game: shown.id });
  const board = chainBoard({
    heading: h("div", { class: "row" }, face.element, status, score, leave),
    act: (action) => channel.send("play", { game: shown?.id ?? "", turn: shown?.turn ?? 0, action }),
    now: () => channel.now(),
    input,
    aside: stocks.element,
    tool: hint.element,
  });
  const notices = h("div", { class: "stack notices", role: "status" });
  const party = h("ul", { class: "party" });
  const goal = h("p", { class: "soft small centre", "data-testid": "goal" });
  const commands = h("p", { class: "soft small commands" });
  const { element } = board;
  element.append(notices, party, goal, commands);
  visualViewport?.addEventListener("resize", keepInView);

  function keepInView() {
    const hasKeyboard = (visualViewport?.height ?? Infinity) < 480;
    if (hasKeyboard && document.activeElement === board.field) element.scrollIntoView();
  }

  /**
   * @param {GameView} game
   * @param {HearingView} hearing
   */
  function draw(game, hearing) {
    const { fault, failures } = game.listener;
    const title = statusOf(game);
    face.render(game);
    hint.render(game);
    stocks.render(game.rival);
    redraw(status, title, () => title);
    redraw(score, game.score, () => t("chain.points", { score: game.score }));
    score.hidden = game.party.length > 0;
    leave.setAttribute("aria-label", (leave.title = t("chain.leave")));
    const trouble = fault === "no_microphone" ? `microphone_${input.microphone.trouble || "missing"}` : `deaf_${fault}`;
    const look = { class: failures > 1 ? "notice shake" : "notice", "data-testid": "deafness" };
    redraw(notices, [trouble, failures, game.waits_for_model && hearing], () => [
      game.waits_for_model && modelProgress(hearing),
      fault && h("p", look, t(`chain.${trouble}`)),
    ]);
    redraw(party, [game.party, game.board.next_up, game.out], () => game.party.map((_, seat) => seatChip(game, seat)));
    goal.textContent = goalOf(game);
    const spoken = isHeard(game) && game.board.length < 3 && t("chain.commands", commandsOf(game.board));
    redraw(commands, spoken, () => spoken);
  }

  return {
    element,
    /** A phone opens its keyboard only within a tap, so the field is focused before the game begins. */
    focusField() {
      isOpening = true;
      element.hidden = false;
      element.classList.add("opening");
      board.field.focus({ preventScroll: true });
    },
    /**
     * @param {GameView | null} game null unless one is running
     * @param {HearingView} hearing
     */
    render(game, hearing) {
      const isNewGame = game && game.id !== shown?.id;
      shown = game;
      isOpening &&= !game && channel.busy;
      element.hidden = !game && !isOpening;
      element.classList.toggle("opening", isOpening);
      if (game) draw(game, hearing);
      board.render(game && turnOf(game, channel.online));
      if (!isNewGame) return;
      scrollToTop();
      keepInView();
    },
    stop() {
      board.stop();
      visualViewport?.removeEventListener("resize", keepInView);
    },
  };
}

/**
 * @param {GameView} game
 * @param {boolean} isOnline
 * @returns {Turn}
 */
function turnOf(game, isOnline) {
  const { board, listener } = game;
  return {
    id: `${game.id} ${game.turn}`,
    board,
    listener,
    role: game.phase === "thinking" ? "next" : board.loss ? "waiting" : "answering",
    isHeard: isHeard(game),
    seat: null,
    clock: isOnline ? "running" : "offline",
    whoseTurn: whoseTurn(game),
    whoLost: board.loss ? t("chain.knocked_out", { name: nameOf(game, board.loss.seat) }) : "",
  };
}

/** @param {GameView} game */
function isHeard({ by_voice, listener }) {
  return by_voice && !listener.fault;
}

/** @param {GameView} game */
function whoseTurn(game) {
  return game.party.length ? t("chain.status_seat", { name: nameOf(game, game.board.next_up[0]) }) : "";
}

/** @param {GameView} game */
function statusOf(game) {
  if (game.waits_for_model) return t("chain.status_model");
  if (game.board.is_recognising) return t("chain.status_recognising");
  if (game.board.question && game.board.remark?.miss !== "slip") return t("chain.status_asking");
  if (game.rival?.quip) return t(`chain.quip_${game.rival.quip}`, game.board);
  if (game.rival && game.phase !== "listening")
    return t(`chain.rival_${game.phase}`, { name: rivalName(game.rival.level) });
  return whoseTurn(game) || t(`chain.status_${game.phase === "listening" && !isHeard(game) ? "typing" : game.phase}`);
}

/**
 * @param {GameView} game
 * @param {number} seat
 */
function seatChip(game, seat) {
  const name = nameOf(game, seat);
  const look = { class: seat === game.board.next_up[0] ? "chip now" : "chip" };
  return h("li", look, game.out.includes(seat) ? h("s", {}, name) : name);
}

/** @param {GameView} game */
function goalOf({ daily, dare }) {
  if (dare) return t("chain.goal_dare", { score: dare.score });
  if (!daily) return "";
  return t(daily.is_second_try ? "chain.goal_daily_again" : "chain.goal_daily", { day: daily.day });
}
