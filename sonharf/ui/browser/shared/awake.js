// Keeps the screen on during a game, where the browser allows it.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function apply() {
  lock?.then((held) => held?.release());
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  apply();
}

// The browser drops the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", () => document.hidden || apply());
