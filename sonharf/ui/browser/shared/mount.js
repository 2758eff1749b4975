// Starts browser/<name>/main.js once for each place on the page, and keeps it fed.
// That module exports `start(root, channel)`, which returns a Screen.

import { Channel } from "./channel.js";
import { h } from "./dom.js";
import { rescueFocus } from "./focus.js";
import "./taps.js";
import { loadTexts, setLanguage, t } from "./texts.js";

/**
 * @typedef {object} Screen
 * @property {(view: any) => void} render Called with every view, changed or not.
 * @property {() => void} [greet] Called before the first view of each server session.
 * @property {() => void} [stop] Called when the component has left the page.
 */

/**
 * @typedef {object} Component What Streamlit hands over.
 * @property {HTMLElement} parentElement
 * @property {import("./channel.js").Envelope} data
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/** @type {Map<HTMLElement, Mounted>} */
const mounted = new Map();
const banner = h("p", { class: "offline", role: "status", hidden: true });

class Mounted {
  /** @param {Component} component */
  constructor(component) {
    this.name = component.data.name;
    this.root = h("div", { class: `sh ${this.name}` });
    this.channel = new Channel(onConnection);
    /** @type {Screen | undefined} */
    this.screen = undefined;
    this.loaded = load(this.name);
    component.parentElement.append(this.root);
    if (this.name === "shell") component.parentElement.append(banner);
  }

  /** @param {Component} component */
  async update({ data, setStateValue }) {
    const module = await this.loaded;
    if (!this.root.isConnected) return;
    setLanguage(data.language);
    const isNewSession = this.channel.accept(data, (mail) => setStateValue("mail", mail));
    this.screen ??= module.start(this.root, this.channel);
    if (isNewSession) this.screen.greet?.();
    this.screen.render(data.view);
    rescueFocus();
  }

  stop() {
    this.channel.close();
    this.screen?.stop?.();
    this.root.remove();
    showConnection();
  }
}

/** @param {boolean} online */
function onConnection(online) {
  showConnection();
  if (online) return;
  // A new server session drops a fragment's mail until the whole script has run, and Streamlit
  // does not run it for a page that was at rest. The header's mail does.
  const shell = [...mounted.values()].find(({ name }) => name === "shell");
  if (shell?.channel.online) shell.channel.refresh();
}

function showConnection() {
  banner.hidden = [...mounted.values()].every(({ root, channel }) => channel.online || !root.isConnected);
  if (!banner.hidden) banner.textContent = t("shared.offline");
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * @param {string} name
 * @returns {Promise<{start: (root: HTMLElement, channel: Channel) => Screen}>}
 */
async function load(name) {
  const url = (/** @type {string} */ file) => new URL(`../${name}/${file}`, import.meta.url).href;
  if (!sheets.has(name)) {
    const link = h("link", { rel: "stylesheet", href: url("style.css") });
    sheets.set(name, new Promise((done) => (link.onload = link.onerror = done)));
    document.head.append(link);
  }
  const parts = [import(url("main.js")), sheets.get(name), loadTexts(name), loadTexts("shared")];
  return (await Promise.all(parts))[0];
}

/** @param {Component} component */
export function update(component) {
  const place = component.parentElement;
  const known = mounted.get(place);
  if (!known?.root.isConnected || known.name !== component.data.name) {
    known?.stop();
    mounted.set(place, new Mounted(component));
  }
  mounted.get(place)?.update(component);
}

/** Stop the components that Streamlit has taken off the page. */
export function sweep() {
  setTimeout(() => {
    for (const [place, component] of mounted) {
      if (component.root.isConnected) continue;
      component.stop();
      mounted.delete(place);
    }
    rescueFocus();
  });
}
