// Small things that several parts of the page draw.

import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/**
 * A word in tiles. They are inline, so that it reads, copies and wraps as text.
 * @param {string} word
 * @param {Record<number, string>} colours by place
 */
export function wordTiles(word, colours) {
  const letters = [...word];
  const tiles = letters.map((letter, index) =>
    letter === " " ? " " : h("span", { class: `tile pop ${colours[index] ?? ""}`, style: `--index:${index}` }, letter),
  );
  const longest = Math.max(...word.split(" ").map((part) => part.length));
  const count = Math.min(14, letters.length <= 11 ? letters.length : Math.max(11, longest));
  return h("span", { class: "word-tiles", style: `--count:${count}` }, tiles);
}

/** Five bars that follow the --level that is set on them. */
export function levelMeter() {
  const bars = [0.45, 0.75, 1, 0.75, 0.45].map((reach) => h("i", { style: `--reach:${reach}` }));
  return h("span", { class: "meter", "data-testid": "level", "aria-hidden": "true" }, bars);
}

/** @param {import("./types.js").View["hearing"]} hearing */
export function modelProgress({ progress }) {
  const percent = Math.min(99, Math.round(progress * 100)); // a fetched model has yet to load
  return h(
    "label",
    { class: "notice model", "data-testid": "model" },
    t("chain.model_loading", { percent }),
    h("progress", { max: 100, value: percent }),
  );
}

/**
 * @param {import("./types.js").Game} game
 * @param {number} seat
 */
export function nameOf(game, seat) {
  return game.party[seat] || t("chain.person", { number: seat + 1 });
}

/**
 * Why a word did not count.
 * @param {Pick<import("./types.js").Game, "remark" | "letter" | "category">} game
 */
export function remarkText({ remark, letter, category }) {
  if (!remark) return "";
  const { miss, word, source } = remark;
  if (miss === "unsure") return t(word ? "chain.miss_unsure" : "chain.miss_unclear", { word });
  if (miss === "sounds_alike") return t("chain.miss_sounds_alike", { word });
  if (miss === "not_listed" && category === "names") return t("chain.miss_not_a_name", { word });
  const what = t(source === "voice" ? "chain.heard" : "chain.typed_word", { word });
  return `${what} ${t(`chain.miss_${miss}`, { letter })}`;
}

/**
 * Commands are said in the game's language, whatever the page's.
 * @param {{language: string}} game
 */
export function commandsOf({ language }) {
  return language === "tr"
    ? { yes: "Evet", repeat: "tekrar", giveUp: "pes" }
    : { yes: "Yes", repeat: "repeat", giveUp: "give up" };
}
