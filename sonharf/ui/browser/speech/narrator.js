// Says each of the computer's lines once, and tells the server when it is over.

import { hush, pause, say, voiceFor } from "./speaker.js";

/** @import { LineProgress } from "#python/play/chain/messages" */
/** @import { SpeechView } from "#python/play/chain/narration" */

export class Narrator {
  /** True from the end of a line until the server's next view shows that. */
  hasJustFinished = false;
  #current = "";
  #channel;
  #onSaid;

  /**
   * @param {import("../shared/protocol.js").Sender<LineProgress>} channel
   * @param {() => void} onSaid
   */
  constructor(channel, onSaid) {
    this.#channel = channel;
    this.#onSaid = onSaid;
  }

  /** @param {{id: string, language: string, speech: SpeechView | null} | null} game */
  follow(game) {
    const key = game?.speech ? `${game.id} ${game.speech.line}` : "";
    if (key === this.#current) return;
    hush();
    this.#current = key;
    this.hasJustFinished = false;
    if (game?.speech) this.#narrate(game.id, game.language, game.speech);
  }

  /**
   * @param {string} game
   * @param {string} language
   * @param {SpeechView} speech
   */
  async #narrate(game, language, { line, text, is_private, seconds, audio }) {
    const key = this.#current;
    if (audio) this.#channel.send("saying", { game, line });
    const saying = !text || say(text, audio, voiceFor(language, is_private));
    const [worked] = await Promise.all([saying, pause(1000 * seconds)]);
    if (key !== this.#current) return;
    if (worked) {
      this.#channel.send("said", { game, line });
      this.hasJustFinished = true;
    } else {
      await this.#channel.send("no_voice", { game, line });
      if (key === this.#current) this.#current = ""; // the line comes again, with the server's voice
    }
    this.#onSaid();
  }
}
