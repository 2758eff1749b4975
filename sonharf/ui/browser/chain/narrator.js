// Has each of the computer's words said once, and then tells Python that the turn may begin.

import { hush, pause, say, voiceFor } from "./speaker.js";

const HANDOVER_MS = 900;
const KNOCK_OUT_MS = 2500;

/** @typedef {import("./types.js").Game} Game */

export class Narrator {
  #turn = "";
  #isBusy = false;
  #hasSaid = false;
  #failedSilently = false;
  #channel;
  #onSaid;

  /**
   * @param {import("../shared/channel.js").Channel} channel
   * @param {() => void} onSaid
   */
  constructor(channel, onSaid) {
    this.#channel = channel;
    this.#onSaid = onSaid;
  }

  /** @param {Game} game */
  hasSaid(game) {
    return this.#hasSaid && this.#turn === turnOf(game) && game.phase === "speaking";
  }

  /** @param {Game | null} game */
  follow(game) {
    const turn = game && !game.outcome ? turnOf(game) : "";
    if (turn !== this.#turn) {
      hush();
      this.#turn = turn;
      this.#isBusy = this.#hasSaid = this.#failedSilently = false;
    }
    if (game?.phase !== "speaking" || this.#isBusy || this.#hasSaid) return;
    const isHandover = game.party.length > 0 && game.turn > 1;
    const isStale = this.#failedSilently && this.#channel.busy;
    if (isHandover || (game.speech && !isStale)) this.#narrate(game, isHandover);
  }

  /**
   * @param {Game} game
   * @param {boolean} isHandover
   */
  async #narrate(game, isHandover) {
    this.#isBusy = true;
    let worked = true;
    if (isHandover) {
      await pause(game.justOut ? KNOCK_OUT_MS : HANDOVER_MS);
    } else {
      const voice = voiceFor(game.language, game.category === "own");
      worked = await say(game.chain.at(-1)?.word ?? "", game.speech?.audio ?? null, voice);
    }
    if (this.#turn !== turnOf(game)) return;
    this.#isBusy = false;
    this.#hasSaid = worked;
    this.#failedSilently = !worked;
    const facts = { game: game.id, turn: game.turn, at: this.#channel.now() };
    this.#channel.send(worked ? "said" : "no_voice", facts);
    this.#onSaid();
  }
}

/** @param {Game} game */
function turnOf(game) {
  return `${game.id} ${game.turn}`;
}
