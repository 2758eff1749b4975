// The Son Harf page: joins its parts to the microphone, the speaker and the session.

import { chainList } from "../board/board.js";
import { reportWord } from "../board/report_word.js";
import { keepAwake } from "../shared/awake.js";
import { h } from "../shared/dom.js";
import { askBeforeLeaving, keepQuery } from "../shared/leaving.js";
import { profile } from "../shared/profile.js";
import { noteGame } from "../shared/record.js";
import { Stored } from "../shared/storage.js";
import { VoiceInput } from "../speech/input.js";
import { Narrator } from "../speech/narrator.js";
import { unlockSynthesis, voiceFor } from "../speech/speaker.js";
import { soloBoard } from "./board.js";
import { choices, finishLink, followLink, forgetLink, listLanguage, setup } from "./choices.js";
import { noteTry } from "./daily.js";
import { Ending } from "./ending.js";
import { Lobby } from "./lobby.js";
import { Options } from "./options.js";
import { Sharing } from "./sharing.js";

/** The game that a reload has cut short, so that it can be stored at once and its player told. */
const reloaded = new Stored("chain.reloaded", {
  version: 1,
  initial: () => "",
  isValid: (value) => typeof value === "string",
  thisTab: true,
});

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel<import("#python/play/chain/session").ChainSession>} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  /** @type {import("#python/play/chain/view").PageView} */
  let view;
  let isAsking = false;
  let isInvited = false;
  let replayedGame = "";
  const input = new VoiceInput(channel);
  const { microphone } = input;
  const narrator = new Narrator(channel, () => render(view));
  const lobby = new Lobby(play, () => render(view));
  const board = soloBoard(channel, input);
  const chain = chainList();
  const ending = new Ending();
  const sharing = new Sharing();
  const report = reportWord(channel);
  const options = new Options(channel, microphone, () => render(view));
  input.meters.push(options.check.meter);
  const stage = h("div", { class: "stack", "data-testid": "stage" });
  stage.append(
    lobby.welcome,
    board.element,
    ending.verdict,
    report.element,
    lobby.starter,
    sharing.element,
    lobby.more,
  );
  stage.append(chain.element, ending.details, options.element);
  root.append(stage);
  addEventListener("pagehide", noteReload);

  /**
   * @param {boolean} voice
   * @param {boolean} daily
   */
  async function play(voice, daily) {
    if (voice && isAsking) return;
    isAsking = voice;
    lobby.refusal = null;
    unlockSynthesis();
    if (voice) {
      render(view);
      await microphone.open();
      if (!isAsking) return; // the player left the browser's question unanswered, and typed
      isAsking = false;
    } else {
      microphone.close();
      board.focusField(); // a phone opens its keyboard only within the tap
    }
    if (!daily && choices().category === "own") await options.own.settled();
    const language = daily ? choices().language : listLanguage();
    const voices = { speaks: Boolean(voiceFor(language, false)), speaks_locally: Boolean(voiceFor(language, true)) };
    const reply = await channel.send("start", { ...setup(), nickname: profile().nickname, voice, daily, ...voices });
    if (reply.refusal) lobby.refuse(reply, daily || choices().people === "1");
  }

  function runningGame() {
    return view?.game && !view.game.outcome ? view.game : null;
  }

  function noteReload() {
    reloaded.write(runningGame()?.id ?? "");
  }

  /** A new session knows nothing of this page, nor of a game that the last one was playing. */
  async function greet() {
    const lost = runningGame();
    const game = lost?.id ?? reloaded.read();
    reloaded.write("");
    if (microphone.live) input.report();
    options.own.sendAgain();
    if (!game) return;
    const reply = await channel.send("cut_short", { game });
    lobby.fate = { cause: lost ? "server" : "reload", reply };
    render(view);
  }

  /** @param {import("#python/play/chain/view").PageView} next */
  function render(next) {
    view = next;
    const { game, check, route } = view;
    const isPlaying = runningGame() !== null;
    if (isPlaying) lobby.fate = null;
    stage.dataset.phase = game?.phase ?? "idle";
    stage.dataset.route = route;
    followInvitation(view.invitation);
    noteTry(game);
    noteGame(game);
    options.render(view, isPlaying);
    lobby.render(view, isPlaying, isAsking);
    board.render(runningGame(), view.hearing);
    chain.render(game?.board ?? null, null);
    ending.render(view);
    sharing.render(view);
    // During a game only the word just refused is offered.
    const isOffered = (/** @type {{shown: string}} */ { shown }) => !isPlaying || shown === game?.board.remark?.word;
    report.render(view.refused_words.filter(isOffered), game?.board.category ?? "");
    narrator.follow(game && { id: game.id, language: game.board.language, speech: game.speech });
    const isAboutToListen = game?.by_voice && narrator.hasJustFinished && !game.waits_for_model;
    input.steer(Boolean(check?.listening || game?.listener.is_listening || isAboutToListen), route);
    const isActive = isPlaying || Boolean(game?.outcome?.offers_another);
    keepAwake(isActive);
    askBeforeLeaving(isPlaying);
    microphone.setIdle(!isPlaying && !check);
    // A spoken "evet" is a press of Play, so it takes the settings and nickname that are on screen.
    if (game?.outcome?.wants_another && replayedGame !== game.id) {
      replayedGame = game.id;
      play(true, false);
    }
  }

  /** @param {import("#python/play/chain/invitation").InvitationView | null} invitation null once its game has begun */
  function followInvitation(invitation) {
    if (invitation && !isInvited) {
      followLink(invitation);
      keepQuery("chain", location.search);
    }
    if (!invitation) keepQuery("chain", "");
    if (!invitation && isInvited) finishLink();
    isInvited = invitation !== null;
  }

  function stop() {
    forgetLink();
    removeEventListener("pagehide", noteReload);
    narrator.follow(null);
    microphone.close();
    board.stop();
    keepAwake(false);
    askBeforeLeaving(false);
  }

  return { greet, render, stop };
}
