// 21 Kelime. Progress lives here, in the browser; Python deals the letters and judges the words.

import { language } from "../shared/texts.js";
import { Page } from "./page.js";
import { Server } from "./server.js";
import { drawSummary } from "./summary.js";

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const server = new Server(channel);
  /** @type {Page | undefined} */
  let page;
  let drawnFor = "";

  /** @param {import("./server.js").View} view */
  function render(view) {
    // Most views come with a reply, and change nothing.
    const facts = [view.screen, view.today, language()].join();
    if (facts === drawnFor) return;
    drawnFor = facts;
    if (view.screen === "game") return (page ??= new Page(root, server)).draw();
    stop();
    drawSummary(root, server);
  }

  function stop() {
    page?.stop();
    page = undefined;
  }

  return { render, stop };
}
