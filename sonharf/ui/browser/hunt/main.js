// Kelime Avı: the entrance until this page has a seat, then the room.

/** @import { Channel } from "../shared/channel.js" */
/** @import { View } from "./types.js" */

import { keepAwake } from "../shared/awake.js";
import { fill, h } from "../shared/dom.js";
import { language, t } from "../shared/texts.js";
import { cue } from "./cues.js";
import { Desk } from "./desk.js";
import { entrance } from "./entrance.js";
import { roomPage } from "./room.js";

/**
 * @param {HTMLElement} root
 * @param {Channel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const desk = new Desk(channel);
  const outage = h("p", { class: "notice bad", role: "alert", "data-testid": "outage" });
  const place = h("div");
  root.classList.add("stack");
  root.append(outage, place);

  let isNewSession = false;
  let pageName = "";
  /** @type {{element: HTMLElement, render: (view: View) => void, stop?: () => void} | undefined} */
  let page;
  /** @type {View | undefined} */
  let lastSeated;

  /** @param {View} view */
  function render(view) {
    if (isNewSession) desk.resume(view.invited_to);
    isNewSession = false;
    desk.hear(view);
    const trouble = view.is_available ? "" : t("hunt.refused_unavailable");
    if (outage.textContent !== trouble) outage.textContent = trouble;

    if (view.room) {
      cue(lastSeated?.room ?? null, view.room);
      lastSeated = view;
    } else if (!desk.code) {
      lastSeated = undefined;
    }
    keepAwake(Boolean(lastSeated?.room?.round));
    // Through a change of server or an outage, the room stays as it was last seen.
    if (lastSeated) show(`room ${desk.code}`, () => roomPage(desk, channel, view.limits), lastSeated);
    else if (!desk.code || !view.is_available) show("entrance", () => entrance(desk, view), view);
  }

  /**
   * @param {string} name
   * @param {() => NonNullable<typeof page>} build
   * @param {View} view
   */
  function show(name, build, view) {
    if (!page || pageName !== `${name} ${language()}`) {
      pageName = `${name} ${language()}`;
      page?.stop?.();
      page = build();
      fill(place, page.element);
      page.element.scrollIntoView();
    }
    page.render(view);
  }

  function stop() {
    page?.stop?.();
    keepAwake(false);
  }

  return { greet: () => (isNewSession = true), render, stop };
}
