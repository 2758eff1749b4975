// The Son Harf page: joins its parts to the microphone, the speaker and Python.

import { keepAwake } from "../shared/awake.js";
import { h } from "../shared/dom.js";
import { profile } from "../shared/profile.js";
import { Stored } from "../shared/storage.js";
import { Board } from "./board.js";
import { choices, setup } from "./choices.js";
import { Ending } from "./ending.js";
import { Lobby } from "./lobby.js";
import { Microphone } from "./microphone.js";
import { Narrator } from "./narrator.js";
import { Options } from "./options.js";
import { Sender } from "./sender.js";
import { voiceFor } from "./speaker.js";

/** The game that a reload has cut short, so that it can be stored at once. */
const reloaded = new Stored("chain.reloaded", {
  version: 1,
  initial: () => "",
  isValid: (value) => typeof value === "string",
  thisTab: true,
});

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  /** @type {import("./types.js").View} */
  let view;
  let isAsking = false;
  const sender = new Sender(channel);
  const microphone = new Microphone((block, loudness) => {
    sender.take(block, loudness);
    for (const meter of meters) meter.style.setProperty("--level", microphone.level.toFixed(2));
  }, tellOfMicrophone);
  const narrator = new Narrator(channel, steerSender);
  const lobby = new Lobby(play);
  const board = new Board(channel, microphone);
  const ending = new Ending();
  const options = new Options(channel, microphone, () => render(view));
  const meters = [board.meter, options.check.meter];
  const stage = h("div", { class: "stack", "data-testid": "stage" });
  stage.append(lobby.welcome, board.element, ending.verdict, lobby.starter, board.chain);
  stage.append(ending.details, options.element);
  root.append(stage);
  addEventListener("pagehide", noteReload);

  /** @param {boolean} voice */
  async function play(voice) {
    if (voice && isAsking) return;
    isAsking = voice;
    if (voice) {
      render(view);
      await microphone.open();
      if (!isAsking) return; // the player left the browser's question unanswered, and typed
      isAsking = false;
    } else {
      microphone.close();
      board.focusField(); // a phone opens its keyboard only within the tap
    }
    const { language, category } = choices();
    const speaks = Boolean(voiceFor(["places", "words"].includes(category) ? "tr" : language, category === "own"));
    channel.send("start", { ...setup(), nickname: profile().nickname, voice, speaks });
  }

  function tellOfMicrophone() {
    channel.send("microphone", { live: microphone.live, alone: microphone.mustBeAlone });
  }

  function steerSender() {
    const { game, check, route } = view;
    const isTurn = game?.phase === "listening" || (game && narrator.hasSaid(game));
    const isHeard = check?.listening || (game?.byVoice && isTurn && !game.waitsForModel);
    sender.turn(route === "socket" && Boolean(isHeard));
  }

  function noteReload() {
    reloaded.write(view.game?.id ?? "");
  }

  function greet() {
    if (reloaded.read()) channel.send("hello", { reloaded_game: reloaded.read() });
    reloaded.write("");
    if (microphone.live) tellOfMicrophone();
    options.own.sendAgain();
  }

  /** @param {import("./types.js").View} next */
  function render(next) {
    view = next;
    const isPlaying = Boolean(view.game && !view.game.outcome);
    stage.dataset.phase = view.game?.phase ?? "idle";
    stage.dataset.route = view.route;
    options.render(view, isPlaying);
    lobby.render(view, isPlaying, isAsking);
    board.render(view, isPlaying);
    ending.render(view);
    narrator.follow(view.game);
    steerSender();
    keepAwake(isPlaying);
    microphone.setIdle(!isPlaying && !view.check);
  }

  function stop() {
    removeEventListener("pagehide", noteReload);
    narrator.follow(null);
    microphone.close();
    board.stop();
    keepAwake(false);
  }

  return { greet, render, stop };
}
