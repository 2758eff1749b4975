// Keeps the screen on during a game, where the browser allows it.

let isWanted = false;
let hasBeenGranted = false;
let isAsking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === isWanted) return;
  isWanted = on;
  if (on) request();
  else release();
}

async function request() {
  if (isAsking || (lock && !lock.released)) return;
  isAsking = true;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  isAsking = false;
  hasBeenGranted ||= lock !== undefined;
  if (!isWanted) release();
}

function release() {
  lock?.release();
  lock = undefined;
}

// Safari grants a page's first lock only just after a tap, and later ones at any time. A game may
// begin with no tap, so the first tap takes a lock even if none is wanted yet.
addEventListener("click", () => (isWanted || !hasBeenGranted) && request(), { capture: true });

// The browser drops the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", () => isWanted && !document.hidden && request());
