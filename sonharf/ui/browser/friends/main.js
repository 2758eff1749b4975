// Son Harf with friends, on the page that all rooms share.

/** @import { FriendsLimits } from "#python/play/friends/session" */
/** @import { PlayerView } from "#python/play/friends/view" */
/** @import { Part, Room, Seat } from "./types.js" */

import { chainList } from "../board/board.js";
import { exampleChain } from "../board/pieces.js";
import { reportWord } from "../board/report_word.js";
import { createWithOptions } from "../rooms/list_choice.js";
import { startRoomPage } from "../rooms/page.js";
import { playerAt } from "../rooms/pieces.js";
import { announce, h } from "../shared/dom.js";
import { newRoomLink } from "../shared/new_room.js";
import { profile } from "../shared/profile.js";
import { play } from "../shared/sounds.js";
import { language, loadTexts, t } from "../shared/texts.js";
import { roomBoard } from "./board.js";
import { finish, winnersInWords } from "./finish.js";
import { friendsLobby } from "./lobby.js";
import { hearts, trophies } from "./pieces.js";
import { Voice } from "./voice.js";

await loadTexts("chain");

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel<import("#python/play/friends/session").FriendsSession>} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const voice = new Voice(channel, () => page.render(channel.view));
  /** Built once, so that a half-typed word outlives a change of language. @type {ReturnType<typeof roomBoard>} */
  let board;
  const page = startRoomPage(root, channel, {
    name: "friends",
    emblem: exampleChain,
    parts: (seat, limits) => [stage(seat, limits, voice, (board ??= roomBoard(seat, voice)))],
    describe,
    cue,
    entranceLink: classLink,
    // The room opens at once. A player with no nickname yet can choose one in the lobby.
    create: (seat, options) =>
      createWithOptions(seat, profile().nickname.trim() || t("chain.person", { number: 1 }), options),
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

/** The link to a class, which starts from the word and the list that this page's address names. */
function classLink() {
  return newRoomLink("classroom", "create-class", t("rooms.play_class"), () => {
    const query = new URLSearchParams(location.search);
    const opening = (query.get("start") ?? "").slice(0, 60);
    const category = ["places", "countries", "words"].find((each) => each === query.get("list")) ?? "names";
    return { opening, category, language: opening ? (query.get("lang") === "en" ? "en" : "tr") : language() };
  });
}

/**
 * @param {Seat} seat
 * @param {FriendsLimits} limits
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
      const mayAnswer = playerAt(room)?.is_on_turn && !room.is_paused;
      element.dataset.phase = mayAnswer ? "listening" : room.is_running ? "waiting" : resting;
      for (const part of parts) part.render(room, view);
      chain.render(room.board, room.seat);
      /** @type {import("#python/play/friends/session").PageView} */
      const page = view.page;
      report.render(page.refused_words.slice(-1), room.options.category);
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
  play(room.is_draw || room.is_cut_short || !playerAt(room) || room.standings[0].seat === room.seat ? "win" : "lose");
  announce(winnersInWords(room));
}

/**
 * @param {PlayerView} player
 * @param {Room} room
 */
function describe({ lives, wins, presence, is_on_turn: isOnTurn }, room) {
  const isPlaying = room.is_running;
  return {
    data: { turn: String(isOnTurn), lives: String(isPlaying ? (lives ?? "") : "") },
    tags: [isPlaying && presence === "here" && !lives && t(lives === null ? "rooms.tag_watcher" : "friends.tag_out")],
    score: isPlaying ? lives !== null && hearts(lives, room.options.lives) : wins > 0 && trophies(wins),
  };
}
