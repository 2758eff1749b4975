// Son Harf with friends, on the page that all rooms share.

/** @import { Seat } from "../rooms/seat.js" */
/** @import { Limits, Part, Player, Room } from "./types.js" */

import { chainList } from "../board/board.js";
import { wordTiles } from "../board/pieces.js";
import { reportWord } from "../board/report_word.js";
import { startRoomPage } from "../rooms/page.js";
import { isInPlay, playerAt } from "../rooms/pieces.js";
import { announce, h } from "../shared/dom.js";
import { takeNewRoomOptions } from "../shared/new_room.js";
import { profile } from "../shared/profile.js";
import { play } from "../shared/sounds.js";
import { loadTexts, t } from "../shared/texts.js";
import { roomBoard } from "./board.js";
import { finish, winnersInWords } from "./finish.js";
import { friendsLobby } from "./lobby.js";
import { hearts, trophies } from "./pieces.js";
import { Voice } from "./voice.js";

await loadTexts("chain");

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const voice = new Voice(channel, () => page.render(channel.view));
  /** Built once, so that a half-typed word outlives a change of language. @type {ReturnType<typeof roomBoard>} */
  let board;
  const page = startRoomPage(root, channel, {
    name: "friends",
    emblem,
    parts: (seat, limits) => [stage(seat, limits, voice, (board ??= roomBoard(seat, voice)))],
    describe,
    cue,
    chatHint: () => t("rooms.chat_say"),
    open,
  });
  return {
    greet() {
      page.greet?.();
      voice.greet();
    },
    render(view) {
      voice.follow(view);
      page.render(view);
    },
    stop() {
      page.stop?.();
      voice.stop();
    },
  };
}

/**
 * "With friends" on the Son Harf page opens a room at once. The nickname can wait for the lobby.
 * @param {Seat} seat
 * @returns {Promise<import("../rooms/types.js").Reply> | undefined}
 */
function open(seat) {
  const options = takeNewRoomOptions();
  return options && create(seat, options);
}

/**
 * @param {Seat} seat
 * @param {import("../shared/new_room.js").NewRoomOptions} options
 */
async function create(seat, { opening, language, category, rules }) {
  const reply = await seat.send("create", { nickname: profile().nickname.trim() || t("chain.person", { number: 1 }) });
  const defaults = seat.channel.view.room?.game.options;
  if (defaults) seat.play("configure", { options: { ...defaults, language, category, rules }, opening });
  return reply;
}

function emblem() {
  const tiles = [wordTiles("HASAN", { 4: "gold" }), wordTiles("NİYAZİ", { 0: "gold", 5: "primary" })];
  return h("div", { class: "example", "aria-hidden": "true" }, tiles);
}

/**
 * @param {Seat} seat
 * @param {Limits} limits
 * @param {Voice} voice
 * @param {Part} board
 * @returns {Part}
 */
function stage(seat, limits, voice, board) {
  const report = reportWord(seat.channel);
  const chain = chainList();
  const parts = [friendsLobby(seat, limits, voice), board, finish(seat)];
  const element = h(
    "div",
    { class: "stack", "data-testid": "stage" },
    parts.map((part) => part.element),
    report.element,
    chain.element,
  );
  return {
    element,
    stop: board.stop,
    render(room, view) {
      const resting = room.phase === "lobby" ? "idle" : "over";
      element.dataset.phase = playerAt(room)?.is_on_turn ? "listening" : isInPlay(room) ? "waiting" : resting;
      for (const part of parts) part.render(room, view);
      chain.render(room.board, room.seat);
      report.render(seat.channel.view.page.refused_words.slice(-1), room.options.category);
    },
  };
}

/**
 * The board has its own sounds and announcements. This adds those for the end of a game.
 * @param {Room} before
 * @param {Room} room
 */
function cue(before, room) {
  if (before.turn === room.turn || room.phase !== "finished") return;
  play(room.is_draw || room.seat === null || room.standings[0].seat === room.seat ? "win" : "lose");
  announce(winnersInWords(room));
}

/**
 * @param {Player} player
 * @param {Room} room
 */
function describe({ lives, wins, presence, is_on_turn: isOnTurn }, room) {
  const isPlaying = isInPlay(room);
  return {
    data: { turn: String(isOnTurn), lives: String(isPlaying ? (lives ?? "") : "") },
    tags: [isPlaying && presence === "here" && !lives && t(lives === null ? "rooms.tag_watcher" : "friends.tag_out")],
    score: isPlaying ? lives !== null && hearts(lives, room.options.lives) : wins > 0 && trophies(wins),
  };
}
