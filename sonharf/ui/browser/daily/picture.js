// The result as a 1080 × 1920 picture, the size of a phone's story, in the page's own colours.

import { HINTED, MISSED, SOLVED } from "../puzzle/history.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { MARKS_A_ROW } from "./card.js";
import { markBadge } from "./pieces.js";

const WIDTH = 1080;
const HEIGHT = 1920;
const MARGIN = 90;
const GAP = 16;
const TILE = (WIDTH - 2 * MARGIN - (MARKS_A_ROW - 1) * GAP) / MARKS_A_ROW;

/** @type {Record<string, string>} */
const MARK_COLOURS = { [SOLVED]: "primary", [HINTED]: "gold", [MISSED]: "accent" };

/**
 * @param {import("./card.js").Card} card
 * @param {string} subtitle
 * @param {HTMLElement} styled an element with the page's font
 * @returns {Promise<Blob>}
 */
export function drawPicture(card, subtitle, styled) {
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pen = new Pen(context, getComputedStyle(styled));

  pen.background();
  ["21", ..."KELİME"].forEach((letter, column) => {
    const colour = column === 0 ? "gold" : "primary";
    const { x, y } = pen.tile(column, 270, colour);
    pen.text(letter, y + TILE * 0.74, TILE * 0.68, `on-${colour}`, x + TILE / 2);
  });
  pen.text(subtitle, 490, 54, "soft");
  pen.text(card.score, 830, 290, "ink");
  pen.text(card.tags.join(" · "), 940, 58, "ink");
  [...card.marks].forEach((mark, index) => {
    const top = 1020 + Math.floor(index / MARKS_A_ROW) * (TILE + GAP + 8);
    const place = pen.tile(index % MARKS_A_ROW, top, MARK_COLOURS[mark]);
    pen.icon(markBadge(mark), place, `on-${MARK_COLOURS[mark]}`);
  });
  if (card.streak > 1) pen.text(t("daily.streak_of", { days: card.streak }), 1530, 62, "ink");
  pen.text(t("daily.picture_dare"), 1650, 54, "soft");
  pen.text(new URL(card.link).host, 1725, 54, "primary");
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
}

class Pen {
  #context;
  #style;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {CSSStyleDeclaration} style
   */
  constructor(context, style) {
    this.#context = context;
    this.#style = style;
  }

  background() {
    const wash = this.#context.createLinearGradient(0, 0, 0, HEIGHT);
    wash.addColorStop(0, this.#colour("primary-tint"));
    wash.addColorStop(0.45, this.#colour("page"));
    this.#context.fillStyle = wash;
    this.#context.fillRect(0, 0, WIDTH, HEIGHT);
  }

  /**
   * @param {string} text
   * @param {number} baseline
   * @param {number} size
   * @param {string} colour
   */
  text(text, baseline, size, colour, centre = WIDTH / 2) {
    this.#context.font = `${size > 70 ? 900 : 700} ${size}px ${this.#style.fontFamily}`;
    this.#context.textAlign = "center";
    this.#context.fillStyle = this.#colour(colour);
    this.#context.fillText(text, centre, baseline, WIDTH - 2 * MARGIN);
  }

  /**
   * @param {number} column
   * @param {number} y
   * @param {string} colour
   */
  tile(column, y, colour) {
    const x = MARGIN + column * (TILE + GAP);
    for (const [name, drop] of /** @type {const} */ ([
      [`${colour}-deep`, 8],
      [colour, 0],
    ])) {
      this.#context.fillStyle = this.#colour(name);
      this.#context.beginPath();
      this.#context.roundRect(x, y + drop, TILE, TILE, TILE / 4.5);
      this.#context.fill();
    }
    return { x, y };
  }

  /**
   * @param {Element} badge holds an icon on a 24 × 24 grid
   * @param {{x: number, y: number}} tile
   * @param {string} colour
   */
  icon(badge, { x, y }, colour) {
    const context = this.#context;
    context.save();
    context.translate(x + TILE * 0.17, y + TILE * 0.17);
    context.scale((TILE * 0.66) / 24, (TILE * 0.66) / 24);
    context.lineWidth = 2.6;
    context.lineCap = context.lineJoin = "round";
    context.strokeStyle = this.#colour(colour);
    context.stroke(new Path2D(badge.querySelector("path")?.getAttribute("d") ?? ""));
    context.restore();
  }

  /** @param {string} name of a colour in theme.css */
  #colour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }
}
