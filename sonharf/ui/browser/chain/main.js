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
import { noteTry, tryOn } from "./daily.js";
import { ending } from "./ending.js";
import { nextRival, noteProgress } from "./ladder.js";
import { lobby, mainWay } from "./lobby.js";
import { settings } from "./options.js";
import { standing } from "./standing.js";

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
  /** @type {import("./notices.js").PageState} */
  const state = { isAsking: false, refusal: null, interruption: null };
  let isInvited = false;
  let replayedGame = "";
  const input = new VoiceInput(channel);
  const { microphone } = input;
  const narrator = new Narrator(channel, () => render(view));
  const options = settings(channel, microphone, onChoice);
  const home = lobby(play, options, onChoice);
  const board = soloBoard(channel, input);
  const [result, report, chain, ranks] = [ending(), reportWord(channel), chainList(), standing()];
  input.meters.push(options.meter);
  const parts = [board, result, report, home, chain, ranks].map(({ element }) => element);
  const stage = h("div", { class: "stack", "data-testid": "stage" }, parts);
  root.append(stage);
  addEventListener("pagehide", noteReload);

  /** @type {import("./ways.js").Play} */
  async function play(way, voice) {
    if (voice && state.isAsking) return;
    state.isAsking = voice;
    state.refusal = null;
    unlockSynthesis();
    if (voice) {
      render(view);
      await microphone.open();
      if (!state.isAsking) return; // the player left the browser's question unanswered, and typed
      state.isAsking = false;
    } else {
      microphone.close();
      board.focusField(); // a phone opens its keyboard only within the tap
    }
    const language = way === "free" ? listLanguage() : choices().language;
    const voices = { speaks: Boolean(voiceFor(language, false)), speaks_locally: Boolean(voiceFor(language, true)) };
    const tried_day = tryOn(view.today) ? view.today : null;
    const kind = { daily: way === "daily", tried_day, rival: way === "rival" ? nextRival() : null };
    const send = () => channel.send("start", { ...setup(), ...kind, nickname: profile().nickname, voice, ...voices });
    const reply = await (way === "free" && choices().category === "own" ? options.own.withList(send) : send());
    if (!reply.refusal) return;
    state.refusal = reply;
    render(view);
    home.showCause(reply.refusal, way !== "free" || choices().people === "1");
  }

  /** The last refusal was about other choices. */
  function onChoice() {
    state.refusal = null;
    render(view);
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
    state.interruption = { cause: lost ? "server" : "reload", reply };
    render(view);
  }

  /** @param {import("#python/play/chain/view").PageView} next */
  function render(next) {
    view = next;
    const { game, check, route } = view;
    const isPlaying = runningGame() !== null;
    if (isPlaying) state.interruption = null;
    stage.dataset.phase = game?.phase ?? "idle";
    stage.dataset.route = route;
    followInvitation(view.invitation);
    noteTry(game);
    noteGame(game);
    noteProgress(game);
    home.render({ ...view, ...state });
    board.render(runningGame(), view.hearing);
    chain.render(game?.board ?? null, null);
    result.render(view);
    ranks.render(view);
    // During a game only the word just refused is offered.
    const isOffered = (/** @type {{shown: string}} */ { shown }) => !isPlaying || shown === game?.board.remark?.word;
    report.render(view.refused_words.filter(isOffered), game?.board.category ?? "");
    narrator.follow(game && { id: game.id, language: game.board.language, speech: game.speech });
    const isAboutToListen =
      game?.by_voice && game.phase !== "thinking" && narrator.hasJustFinished && !game.waits_for_model;
    input.steer(Boolean(check?.listening || game?.listener.is_listening || isAboutToListen), route);
    const isActive = isPlaying || Boolean(game?.outcome?.offers_another);
    keepAwake(isActive);
    askBeforeLeaving(isPlaying);
    microphone.setIdle(!isPlaying && !check);
    // A spoken "evet" is a press of Play, so it takes the settings and nickname that are on screen.
    if (game?.outcome?.wants_another && replayedGame !== game.id) {
      replayedGame = game.id;
      play(mainWay(view), true);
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
