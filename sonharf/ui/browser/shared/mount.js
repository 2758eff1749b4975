// Starts browser/<name>/main.js once for each place on the page, and passes each view to it.
// That module exports `start(root, channel)`, which returns a Screen.

import { Channel } from "./channel.js";
import { h } from "./dom.js";
import { rescueFocus } from "./focus.js";
import { onStorageChange } from "./storage.js";
import { onReconnect, runRequest } from "./streamlit_carrier.js";
import "./taps.js";
import { loadTexts, setLanguage, t } from "./texts.js";

/**
 * @typedef {object} Screen
 * @property {(view: any) => void} render Called with every view, changed or not, when `online` changes,
 *   and when another tab has changed a stored value.
 * @property {() => void} [greet] Called before the first view of each server session.
 * @property {() => void} [stop] Called when the component has left the page.
 */

/**
 * @typedef {object} Component What Streamlit hands over.
 * @property {HTMLElement} parentElement
 * @property {{name: string, language: string, envelope: import("./mail.js").Envelope}} data
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/** @typedef {(root: HTMLElement, channel: Channel) => Screen} Start */

/** @type {Map<HTMLElement, Mounted>} */
const mounted = new Map();
const banner = h("p", { class: "offline", role: "status", hidden: true });

onStorageChange(() => {
  for (const component of mounted.values()) if (component.screen) component.show(false);
});

/** Runs the whole script, by way of the header. It works even after the header has been removed. */
let runScript = () => {};
// Streamlit stops a run when its connection breaks, and then removes all that the run had not yet drawn.
onReconnect(() => runScript());

class Mounted {
  /** @param {Component} component */
  constructor(component) {
    this.name = component.data.name;
    this.root = h("div", { class: `sh ${this.name}` });
    this.channel = new Channel((isNewSession) => this.show(isNewSession));
    /** @type {Screen | undefined} */
    this.screen = undefined;
    /** @type {Start | undefined} */
    this.start = undefined;
    /** @type {(() => void) | undefined} */
    this.postHeldMail = undefined;
    this.loaded = load(this.name);
    component.parentElement.append(this.root);
    if (this.name === "shell") component.parentElement.append(banner);
  }

  /** @param {Component} component */
  async update({ data, setStateValue }) {
    const module = await this.loaded;
    if (!this.root.isConnected) return;
    setLanguage(data.language);
    this.start = module.start;
    if (this.name === "shell") runScript = () => setStateValue("mail", runRequest());
    this.channel.accept(data.envelope, (mail) => {
      this.postHeldMail = () => setStateValue("mail", mail);
      this.post();
    });
  }

  /**
   * Hold a component's mail back while the header's is unanswered. The header needs a run of the whole
   * script, and Streamlit would merge the two requests into a run of one fragment.
   */
  post() {
    if (this.name !== "shell" && shell()?.channel.isWaiting) return;
    if (this.root.isConnected) this.postHeldMail?.();
    this.postHeldMail = undefined;
  }

  /** @param {boolean} isNewSession */
  show(isNewSession) {
    this.screen ??= this.start?.(this.root, this.channel);
    this.root.dataset.carrier = this.channel.carrier;
    if (isNewSession) this.screen?.greet?.();
    this.screen?.render(this.channel.view);
    rescueFocus();
    showConnection();
    if (!this.channel.online) wakeScript();
    if (this.name !== "shell") return;
    for (const component of mounted.values()) component.post();
    sweep();
  }

  stop() {
    this.channel.close();
    this.screen?.stop?.();
    this.root.remove();
    showConnection();
  }
}

/**
 * After a server restart, Streamlit ignores a fragment's mail until the whole script has run, and does
 * not run it for an idle page. Mail from the header triggers that run.
 */
function wakeScript() {
  if (shell()?.channel.online) shell()?.channel.refresh();
}

function shell() {
  return [...mounted.values()].find(({ name }) => name === "shell");
}

function showConnection() {
  const channels = [...mounted.values()].filter(({ root }) => root.isConnected).map(({ channel }) => channel);
  const isOffline = channels.some(({ online }) => !online);
  banner.hidden = !isOffline && !channels.some(({ isFull }) => isFull);
  document.body.toggleAttribute("data-offline", !banner.hidden);
  const text = banner.hidden ? "" : t(isOffline ? "shared.offline" : "shell.full");
  if (banner.textContent !== text) banner.textContent = text;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * @param {string} name
 * @returns {Promise<{start: Start}>}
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
    const reclaimed = reclaim(component);
    if (known !== reclaimed) known?.stop();
    mounted.set(place, reclaimed ?? new Mounted(component));
  }
  mounted.get(place)?.update(component);
}

/**
 * After a server restart, the game is off the page until the header has identified the player again.
 * Its component is kept meanwhile, so that its unsent messages survive.
 * @param {Mounted} component
 */
function isExpectedBack({ name }) {
  const view = shell()?.channel.view;
  return view?.page === name && !view.full;
}

/** @param {Component} component */
function reclaim({ data, parentElement }) {
  for (const [place, kept] of mounted) {
    if (kept.name !== data.name || kept.root.isConnected || !isExpectedBack(kept)) continue;
    mounted.delete(place);
    parentElement.append(kept.root);
    return kept;
  }
}

/** Stop the components that Streamlit has taken off the page. */
export function sweep() {
  setTimeout(() => {
    for (const [place, component] of mounted) {
      if (component.root.isConnected || isExpectedBack(component)) continue;
      component.stop();
      mounted.delete(place);
    }
    rescueFocus();
  });
}
