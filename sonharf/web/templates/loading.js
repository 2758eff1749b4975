// Moves the loading screen's bar, and takes the screen away once the app has drawn something.
{
  const STALLED_MS = 45000;
  const cover = document.getElementById("loading");
  const bar = cover.querySelector("progress");
  const offerReload = () => (cover.querySelector("[role=alert]").hidden = false);

  // A browser reports only whole files, and one script is half of all the bytes. So half of the
  // bar counts files, and the other half creeps on until that script is there.
  const timer = setInterval(() => {
    const hasArrived = (tag) => performance.getEntriesByName(tag.href || tag.src).length > 0;
    const links = [...document.querySelectorAll("body > link")];
    const script = document.querySelector("body > script[src]");
    const files = links.filter(hasArrived).length / (links.length || 1);
    const largest = script && hasArrived(script) ? 1 : 1 - Math.exp(-performance.now() / 5000);
    bar.value = Math.max(bar.value, 0.45 * files + 0.5 * largest);
    if (performance.now() > STALLED_MS) offerReload();
  }, 200);
  addEventListener("error", (event) => event.target.type === "module" && offerReload(), true);

  const watcher = new MutationObserver(() => {
    if (!document.querySelector("#root :is(.shell a, [role=alert])")) return;
    watcher.disconnect();
    clearInterval(timer);
    cover.remove();
  });
  watcher.observe(document.getElementById("root"), { childList: true, subtree: true });
}

// Streamlit preloads a 375 kB icon font that no game shows. A page that shows it still gets it.
{
  const load = document.fonts.load.bind(document.fonts);
  document.fonts.load = async (font, text) => (font.includes("Material") ? [] : load(font, text));
}
