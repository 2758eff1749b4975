// The board of a Son Harf game, for solo play, pass and play and rooms: the word, the letter, the
// countdown, what did not count, the player's controls and the chain. The page adds the heading.

/** @import { BoardView, Link } from "#python/play/chain/board_view" */
/** @import { ListenerView } from "#python/play/chain/listener" */
/** @import { Answer, Confirm, GiveUp } from "#python/play/chain/turn_actions" */
/** @import { Reply } from "../shared/protocol.js" */
/** @import { VoiceInput } from "../speech/input.js" */

import { animate, announce, h, redraw } from "../shared/dom.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { controls } from "./controls.js";
import { causeOf, levelMeter, remarkText, wordAndLetter } from "./pieces.js";
import { turnClock } from "./turn_clock.js";

/** @typedef {(action: Answer | Confirm | GiveUp) => Promise<Reply>} Act */

/**
 * @typedef {object} Turn What the page tells the board.
 * @property {string} id Changes with each turn.
 * @property {BoardView} board
 * @property {ListenerView} listener
 * @property {"answering" | "next" | "waiting" | "watching"} role "next" while the computer thinks.
 * @property {boolean} isHeard Whether this player answers by voice.
 * @property {number | null} seat This player's, or null if the screen serves all the players.
 * @property {"running" | "stopped" | "offline"} clock
 * @property {string} whoseTurn A sentence for screen readers, if there is more than one player.
 * @property {string} [whoLost] Goes before the cause of a lost life, if the heading does not say it.
 */

/**
 * @param {object} page
 * @param {HTMLElement} page.heading
 * @param {Act} page.act
 * @param {() => number} page.now the time on the clock of the deadlines
 * @param {VoiceInput} page.input
 * @param {HTMLElement} [page.aside] goes under the countdown
 * @param {HTMLElement} [page.tool] a button that goes beside "Give up"
 */
export function chainBoard({ heading, act, now, input, aside, tool }) {
  /** @type {Turn | null} */
  let last = null;
  const task = wordAndLetter();
  const meter = levelMeter();
  // An open microphone would pick up the tick in the middle of a word.
  const clock = turnClock(now, () => last && !last.isHeard && concerns(last, last.board.next_up[0]) && play("tick"));
  const remark = h("p", { class: "remark", "data-testid": "remark" });
  const own = controls(act, input.hold, tool);
  const element = h(
    "section",
    { class: "chain-board" },
    heading,
    h("div", { class: "task" }, task.element, clock.element),
    h("div", { class: "reply" }, aside, remark, own.element),
  );
  task.cue.append(meter);
  input.meters.push(meter);

  /** @param {Turn} turn */
  function draw(turn) {
    const { board, role, isHeard } = turn;
    task.word.classList.toggle("own", role === "next");
    const verb = role === "answering" ? (isHeard ? "say" : "type") : role === "next" ? "thinking" : "other";
    task.render({ ...board, prompt: t(`chain.prompt_${verb}`, { noun: nounOf(board) }) });
    meter.hidden = !isHeard;
    const note = noteOf(turn);
    remark.hidden = board.question !== null;
    remark.dataset.miss = board.loss?.ending ?? board.remark?.miss ?? "";
    redraw(remark, note, () => note);
  }

  /**
   * Sound, motion and an announcement for what has just changed.
   * @param {Turn} turn
   */
  function react(turn) {
    const { board, whoseTurn } = turn;
    const link = board.chain.at(-1);
    if (board.loss && turn.id !== last?.id) {
      if (concerns(turn, board.loss.seat)) play("lose");
      announce(`${noteOf(turn)} ${whoseTurn}`);
    } else if (turn.id !== last?.id) {
      const isNewWord = last && board.length > last.board.length;
      if (isNewWord && link && link.seat !== null && concerns(turn, link.seat)) play("good");
      announce(`${t("chain.announce", { word: link?.word, letter: board.letter })} ${whoseTurn}`);
    } else if (board.remark && board.remark.at !== last.board.remark?.at) {
      announce(remarkText(board));
      if (board.remark.miss === "thinking_aloud") return;
      animate(remark, "shake");
      if (turn.role === "answering") play("bad");
    }
  }

  return {
    element,
    field: own.field,
    stop: clock.stop,
    /** @param {Turn | null} turn null between games */
    render(turn) {
      own.render(turn);
      clock.render(turn);
      if (turn) draw(turn);
      if (turn) react(turn);
      last = turn;
    },
  };
}

/** The words played so far. It stays on the page after the game. */
export function chainList() {
  const element = h("ol", { class: "links chain-list", "data-testid": "chain" });
  return {
    element,
    /**
     * @param {BoardView | null} board
     * @param {number | null} seat as in `Turn`
     */
    render(board, seat) {
      element.hidden = !board;
      element.lang = board?.language ?? "";
      element.setAttribute("aria-label", t("chain.chain"));
      redraw(element, [board?.chain, seat], () =>
        board?.chain.map((link) => {
          const isOwn = link.seat !== null && concerns({ seat }, link.seat);
          return h("li", { class: isOwn ? "chip primary own" : "chip" }, linkContent(link));
        }),
      );
    },
  };
}

/**
 * After the game, a word leads to its meaning.
 * @param {Link} link
 */
function linkContent({ word, meaning, entry }) {
  const opensDictionary = { href: entry, title: t("chain.look_up"), target: "_blank", rel: "noopener noreferrer" };
  return [entry ? h("a", opensDictionary, word) : word, meaning && h("small", { lang: "" }, ` ${meaning}`)];
}

/**
 * Phones in a room lie side by side, so each makes sounds only for its own player.
 * @param {Pick<Turn, "seat">} turn
 * @param {number} seat
 */
function concerns(turn, seat) {
  return turn.seat === null || turn.seat === seat;
}

/** @param {BoardView} board */
function nounOf({ category }) {
  return t(`chain.noun_${category}`);
}

/**
 * The line under the countdown.
 * @param {Turn} turn
 */
function noteOf({ board, role, seat, whoLost = "" }) {
  const { word, mark, letter, loss, remark } = board;
  if (loss) return `${whoLost} ${causeOf(loss, seat)}`.trim();
  if (remark?.is_certain === false && role === "answering") return `${remarkText(board)} ${t("chain.if_misheard")}`;
  if (remark) return remarkText(board);
  if (board.is_restarted) return t("chain.restarted");
  return mark < word.length - 1 ? t("chain.skipped", { skipped: word.slice(-1), letter, noun: nounOf(board) }) : "";
}
