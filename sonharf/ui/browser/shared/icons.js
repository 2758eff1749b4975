// Line icons on a 24 × 24 grid.

const PATHS = {
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
  tiles: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM14 17l2 2 4-5",
  people: "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15q3 1.5 3 5",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11",
  muted: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9.5l5 5M21 9.5l-5 5",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  send: "M5 12h14M13 6l6 6-6 6",
  check: "M5 12.5l4.5 4.5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  again: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M18 3v4h-4",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18.5 4.5L21 7l-2.5 2.5M18.5 14.5L21 17l-2.5 2.5",
  pause: "M8.5 5v14M15.5 5v14",
  bulb: "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
  heart: "M12 20.5C6 16 3 12.5 3 8.8A4.6 4.6 0 0 1 12 7.3a4.6 4.6 0 0 1 9 1.5c0 3.7-3 7.2-9 11.7z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 15v5M8 20h8",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  sliders: "M4 8h9M17 8h3M4 16h3M11 16h9M15 5.5v5M9 13.5v5",
  lock: "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return iconFromPath(PATHS[name]);
}

/** @param {string} path */
export function iconFromPath(path) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", path);
  return svg;
}
