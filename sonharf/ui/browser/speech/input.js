// A page's microphone, joined to its session. The other end is sonharf/play/microphone.py.

import { HoldToTalk } from "./hold.js";
import { Microphone } from "./microphone.js";
import { Sender } from "./sender.js";

export class VoiceInput {
  /** @type {HTMLElement[]} Their --level follows the microphone. */
  meters = [];
  microphone = new Microphone(
    (block, loudness) => {
      this.#sender.take(block, loudness);
      for (const meter of this.meters) meter.style.setProperty("--level", this.microphone.level.toFixed(2));
    },
    () => this.report(),
  );
  hold = new HoldToTalk(() => this.#onHold());
  #isListening = false;
  #route = "socket";
  #channel;
  #sender;

  /** @param {import("../shared/channel.js").Channel} channel */
  constructor(channel) {
    this.#channel = channel;
    this.#sender = new Sender(channel);
  }

  /** Tell the session how the microphone stands. A new session needs that too. */
  report() {
    const { live, mustBeAlone } = this.microphone;
    this.#channel.send("microphone", { live, alone: mustBeAlone || this.hold.isOn });
  }

  /**
   * @param {boolean} isListening whether the session wants to hear the player now
   * @param {string} route
   */
  steer(isListening, route) {
    this.#isListening = isListening;
    this.#route = route;
    this.#sender.turn(isListening && (this.hold.isOn ? this.hold.isHeld : route === "socket"), this.hold.isHeld);
  }

  #onHold() {
    if (this.hold.isHeld)
      this.report(); // WebRTC would go on sending the room
    else this.#sender.finish();
    this.steer(this.#isListening, this.#route);
    this.hold.render(true);
  }
}
