// A page's microphone, joined to its session. The other end is sonharf/play/microphone.py.

import { holdToTalk } from "./hold.js";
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
  hold = holdToTalk(() => this.#onHold());
  #isListening = false;
  #route = "socket";
  #channel;
  #sender;

  /** @param {import("./sender.js").SpeechChannel} channel */
  constructor(channel) {
    this.#channel = channel;
    this.#sender = new Sender(channel);
  }

  /** Tell the session whether the microphone is live. Call it for each new session, too. */
  report() {
    const { live, avoidsWebRtc } = this.microphone;
    this.#channel.send("microphone", { live, no_webrtc: avoidsWebRtc || this.hold.isOn });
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
    // The report turns WebRTC off, which would go on sending while the button is up.
    if (this.hold.isHeld) this.report();
    else this.#sender.finish();
    this.steer(this.#isListening, this.#route);
    this.hold.render(true);
  }
}
