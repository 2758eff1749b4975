// During a game: whose turn it is, the word, the clock, each miss, and this player's field.

/** @import { Seat } from "../rooms/seat.js" */
/** @import { Board, Part, Room } from "./types.js" */

import { remarkText, wordTiles } from "../chain/pieces.js";
import { RoomCountdown } from "../rooms/clock.js";
import { avatar, isInPlay, playerAt } from "../rooms/pieces.js";
import { animate, h, redraw } from "../shared/dom.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { answering } from "./answering.js";
import { causeOf, hearts } from "./pieces.js";

/**
 * @param {Seat} seat
 * @param {import("./voice.js").Voice} voice
 * @returns {Part & {chain: HTMLElement}}
 */
export function board(seat, voice) {
  let mayTick = false;
  const banner = h("h2", { class: "turn-banner", "data-testid": "turn" });
  const word = h("p", { class: "word", "data-testid": "word" });
  const letter = h("strong", { class: "letter", "data-testid": "letter" });
  const prompt = h("span");
  const countdown = new RoomCountdown(seat, { onUrgent: () => mayTick && play("tick") });
  const remark = h("p", { class: "remark", "data-testid": "remark" });
  const own = answering(seat, voice);
  const chain = h("ol", { class: "links", "data-testid": "chain", "aria-label": t("chain.chain") });
  const cue = h("div", { class: "cue" }, letter, prompt, own.meter);
  const element = h(
    "section",
    { class: "chain" },
    h("div", { class: "board" }, banner, word, cue, countdown.element, remark, own.element),
  );

  /**
   * @param {Room} room
   * @param {Board} board
   */
  function draw(room, board) {
    const isOwnTurn = Boolean(playerAt(room)?.is_on_turn);
    const shown = playerAt(room, board.loss?.seat ?? board.next_up[0]);
    const [title, after] = [turnInWords(room, board), nextInWords(room, board)];
    banner.dataset.tone = board.loss ? "loss" : isOwnTurn ? "own" : "";
    const isNewTurn = redraw(banner, [title, after, shown?.lives], () => [
      shown && avatar(shown),
      h("span", { class: "grow" }, title, after && h("small", {}, after)),
      shown && hearts(shown.lives ?? 0, room.options.lives),
    ]);
    if (isNewTurn && (isOwnTurn || board.loss)) animate(banner, board.loss ? "shake" : "pop");

    word.lang = letter.lang = board.language;
    redraw(word, [board.word, board.length], () => wordTiles(board.word, { [board.mark]: "gold" }));
    redraw(letter, board.letter, () => board.letter);
    const verb = isOwnTurn
      ? voice.hearing?.is_listening
        ? "chain.prompt_say"
        : "chain.prompt_type"
      : "friends.prompt";
    redraw(prompt, [verb, board.category], () => t(verb, { noun: t(`chain.noun_${board.category}`) }));

    const note = noteOf(room, board);
    remark.dataset.miss = board.loss?.ending ?? board.remark?.miss ?? "";
    remark.hidden = board.question !== null;
    if (redraw(remark, [note, board.remark?.at], () => note) && board.remark) animate(remark, "shake");

    mayTick = seat.isScreen || (isOwnTurn && !voice.isOn); // a tick would reach an open microphone
    const total = room.options.seconds;
    if (!board.clock) countdown.hold(total, total);
    else countdown.follow(room, board.clock.expires_at, total, board.clock.held);
  }

  return {
    element,
    chain,
    stop: () => countdown.stop(),
    render(room, view) {
      const { board } = room;
      element.hidden = !isInPlay(room);
      chain.hidden = !board;
      chain.lang = board?.language ?? "";
      redraw(chain, board?.chain, () => board?.chain.map((link) => linkOf(link, room)));
      own.render(room, view);
      if (board && !element.hidden) draw(room, board);
      else countdown.stop();
    },
  };
}

/**
 * @param {Room} room
 * @param {Board} board
 */
export function turnInWords(room, { loss, next_up: [seat] }) {
  if (loss) {
    const what = playerAt(room, loss.seat)?.lives ? "lost_life" : "out";
    return t(`friends.${what}${loss.seat === room.seat ? "_you" : ""}`, loss);
  }
  const key = room.phase === "pause" ? "friends.first" : "friends.turn";
  return t(seat === room.seat ? `${key}_you` : key, { name: playerAt(room, seat)?.name });
}

/**
 * Who should get ready. Between two players it goes without saying.
 * @param {Room} room
 * @param {Board} board
 */
function nextInWords(room, { loss, next_up: seats }) {
  const next = playerAt(room, seats[loss ? 0 : 1]);
  if (!next || room.players.filter(({ lives }) => lives).length < 3) return "";
  return t(next.seat === room.seat ? "friends.next_you" : "friends.next", next);
}

/**
 * @param {Room} room
 * @param {Board} board
 */
function noteOf(room, board) {
  const { word, mark, letter, chain, length } = board;
  if (board.loss) return causeOf(board.loss, room);
  if (board.recognising) return t("chain.status_recognising");
  if (board.remark) {
    const mayBeMisheard = !board.remark.is_certain && playerAt(room)?.is_on_turn;
    return mayBeMisheard ? `${remarkText(board)} ${t("chain.if_misheard")}` : remarkText(board);
  }
  if (length > 1 && chain.at(-1)?.seat === null) return t("friends.fresh_word");
  const noun = t(`chain.noun_${board.category}`);
  return mark < word.length - 1 ? t("chain.skipped", { skipped: word.slice(-1), letter, noun }) : "";
}

/**
 * @param {Board["chain"][number]} link
 * @param {Room} room
 */
function linkOf({ word, seat }, room) {
  return h("li", { class: seat !== null && seat === room.seat ? "chip primary own" : "chip" }, word);
}
