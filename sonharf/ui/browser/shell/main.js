// The header of every page: links, language and mute.

import { h, redraw } from "../shared/dom.js";
import { icon, iconFromPath } from "../shared/icons.js";
import { profile, remember } from "../shared/profile.js";
import { askForLastingStorage } from "../shared/storage.js";
import { language, t } from "../shared/texts.js";
import { Navigation } from "./navigation.js";

/** @import { HEADER, HeaderView, Hello } from "#python/ui/shell" */

// Streamlit takes "r" as rerun and "c" as clear cache. Games listen on window, so they still hear them.
addEventListener("keydown", keepFromStreamlit, true);
addEventListener("keyup", keepFromStreamlit, true);

// Firefox would put the question to the player, over whatever the tap began. Others decide by themselves.
if (!navigator.userAgent.includes("Firefox/")) addEventListener("click", askForLastingStorage, { once: true });

/** @param {KeyboardEvent} event */
function keepFromStreamlit(event) {
  const isShortcut = /^[rc]$/i.test(event.key) || /^Key[RC]$/.test(event.code);
  if (isShortcut && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel<HEADER>} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const links = h("nav");
  const switchLanguage = h("button", { "data-testid": "language", onclick: toggleLanguage });
  const mute = h("button", { "data-testid": "mute", onclick: toggleMute });
  const waiting = h("p", { class: "notice full", role: "status", "data-testid": "full" });
  root.append(links, switchLanguage, mute, waiting);
  const main = document.querySelector("main");
  main?.setAttribute("tabindex", "-1"); // Tab skips it, since it would show no focus ring
  // `main` is the scrolling element, so Page Down works only while it has the focus.
  if (document.activeElement === document.body) main?.focus({ preventScroll: true });

  const navigation = new Navigation(() => channel.view.path, greet);

  let lastGreeting = "";

  function greet() {
    lastGreeting = JSON.stringify(greeting());
    return channel.send("hello", greeting());
  }

  function toggleLanguage() {
    remember({ language: language() === "tr" ? "en" : "tr" });
    greet();
  }

  function toggleMute() {
    remember({ muted: !profile().muted });
    drawMute();
  }

  function drawMute() {
    const { muted } = profile();
    mute.setAttribute("aria-label", t("shell.mute"));
    mute.setAttribute("aria-pressed", String(muted));
    redraw(mute, muted, () => icon(muted ? "muted" : "sound"));
  }

  /** @param {HeaderView} view */
  function render({ page, tabs, full, forward }) {
    if (JSON.stringify(greeting()) !== lastGreeting) greet(); // another tab or a backup has changed the profile
    navigation.notePage(forward);
    redraw(waiting, full, () => full && t("shell.full"));
    links.setAttribute("aria-label", t("shell.pages"));
    redraw(links, tabs, () =>
      tabs.map((tab) => h("a", { href: `./${tab.path}`, "data-page": tab.name }, iconFromPath(tab.icon), tab.title)),
    );
    for (const link of links.querySelectorAll("a")) {
      link.ariaCurrent = link.dataset.page === page ? "page" : null;
    }
    switchLanguage.textContent = t("shell.other_language");
    switchLanguage.setAttribute("aria-label", t("shell.switch_language"));
    drawMute();
  }

  return { greet, render, stop: () => navigation.stop() };
}

/** @returns {Omit<Hello, "kind">} */
function greeting() {
  const { id, formerIds = [], language: chosen } = profile();
  return { player: id, former: formerIds, language: chosen === "tr" || chosen === "en" ? chosen : null };
}
