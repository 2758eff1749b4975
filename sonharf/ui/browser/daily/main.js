// 21 Kelime. The server deals the letters and checks each word; the clock, the score and the history are kept here.

import { slot } from "../shared/slot.js";
import { page } from "./page.js";
import { summary } from "./summary.js";

/** @typedef {import("../shared/channel.js").Channel<import("#python/play/daily/session").DailySession>} DailyChannel */

/**
 * @param {HTMLElement} root
 * @param {DailyChannel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  // The same component is a card on Skorlar, and stays mounted on the way from there to the game.
  const card = slot(root);
  /** @type {ReturnType<typeof page> | undefined} */
  let game;

  function render() {
    if (channel.view.screen === "game") {
      if (!game) root.replaceChildren((game = page(channel)).element);
      card.stop();
      return game.render();
    }
    game?.stop();
    game = undefined;
    card.show("summary", () => summary(channel)).render();
  }

  return { render, stop: () => game?.stop() };
}
