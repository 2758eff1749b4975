// The rivals' heads, drawn on a 100 × 100 grid. The eyes and the mouth are added by face.js.

const [INK, WHITE, PINK] = ["#23213a", "#fffaf0", "#f4a3a8"];
const HEAD = "M0 50C0 14 20 0 50 0s50 14 50 50-20 48-50 48S0 86 0 50z";
const NOSE = "M43 49h14l-7 8z";

/** @type {(x: number, y: number, width: number, height?: number) => string} */
const oval = (x, y, width, height = width) =>
  `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0`;

/** @type {(...shape: Parameters<typeof oval>) => string} An oval and its mirror image. */
const pair = (x, ...rest) => oval(x, ...rest) + oval(100 - x, ...rest);

/** @type {[colour: string, path: string, isOutlined?: boolean][][]} By level, and each from back to front. */
const HEADS = [
  [
    ["#ffd54a", "M40 6q-12-20 2-17 3-13 11-3 17-5 6 20z", true],
    ["#ffd54a", HEAD, true],
    ["#ffab6b", pair(17, 58, 9, 6)],
    ["#f0772c", "M39 50l11-6 11 6-11 7z"],
  ],
  [
    [WHITE, pair(30, -2, 12, 26), true],
    [PINK, pair(30, -4, 5, 16)],
    [WHITE, HEAD, true],
    [PINK, NOSE + pair(17, 58, 8, 5)],
  ],
  [
    ["#7cc96b", pair(27, 16, 23), true],
    ["#7cc96b", "M-4 58C-4 24 20 12 50 12s54 12 54 46c0 30-24 40-54 40S-4 88-4 58z", true],
    ["#7cc96b", pair(27, 17, 21)],
    [WHITE, pair(31, 32, 15, 18)],
    ["#4d9a4a", pair(13, 66, 5) + pair(23, 78, 3)],
  ],
  [
    ["#bdb8c9", "M3 34 4-16 42 4zM97 34 96-16 58 4z", true],
    [PINK, "M11 16V-4l16 9zM89 16V-4L73 5z"],
    ["#bdb8c9", HEAD, true],
    ["#716b85", "M46 2h8l-4 20zM33 3l8-1-2 14zM67 3l-8-1 2 14zM1 48l20 5-19 4zM99 48l-20 5 19 4z"],
    ["#716b85", "M3 64l19-2-16 10zM97 64l-19-2 16 10z"],
    ["#e56f80", NOSE],
  ],
  [
    ["#e8c48f", HEAD, true],
    ["#4a3a35", "M24 2C0-6-16 24-10 62 10 68 20 36 24 2zM76 2c24-8 40 22 34 60C90 68 80 36 76 2z", true],
    ["#a8866a", oval(50, 67, 27, 22)],
    [INK, oval(50, 51, 10, 6)],
  ],
  [
    ["#f08a3c", "M2 38-2-20 44 4zM98 38l4-58L56 4z", true],
    ["#4a3a35", "M9 18 7-5l19 10zM91 18l2-23L74 5z"],
    ["#f08a3c", "M-6 58C2 16 20 0 50 0s48 16 56 58C92 84 72 98 50 98S8 84-6 58z", true],
    [WHITE, "M-3 58q30-14 53-2 23-12 53 2C90 82 71 96 50 96S10 82-3 58z"],
    [INK, oval(50, 53, 7, 5)],
  ],
  [
    ["#a97c52", "M4 30-2-14 40 4zM96 30l6-44L60 4z", true],
    ["#a97c52", HEAD, true],
    ["#f1dcb8", pair(30, 38, 23) + oval(50, 66, 26, 20)],
    ["#f5b93a", pair(32, 36, 15), true],
    ["#d9731f", "M44 46h12l-6 12z"],
  ],
  [
    ["#eebf9a", pair(0, 50, 8, 11), true],
    ["#eebf9a", HEAD, true],
    ["#5b5a8c", "M-2 20C0-8 24-16 50-16S100-8 102 20Q50 4-2 20z", true],
    ["#403f6b", "M8 18q42-18 84 0-42 2-84 0z", true],
    [WHITE, "M50 52c-10-8-20 6-34 0 4 16 24 14 34 6 10 8 30 10 34-6-14 6-24-8-34 0z", true],
  ],
];

/** @param {number} level counted from 1 */
export function head(level) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 100 100");
  for (const [colour, outline, isOutlined] of HEADS[level - 1]) {
    const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
    path.setAttribute("d", outline);
    path.setAttribute("fill", colour);
    if (isOutlined) path.setAttribute("stroke", INK);
  }
  return svg;
}
