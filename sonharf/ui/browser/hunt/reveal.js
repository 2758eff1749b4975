// The words turned face up, and what came of them.

/** @import { JudgedTry, Submission } from "#python/games/hunt/state" */
/** @import { RoundView } from "#python/games/hunt/view" */
/** @import { Part, Room, Seat } from "./types.js" */

import { avatar, isHost, listed, nameOf, word } from "../rooms/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { upper } from "../shared/pieces.js";
import { ignoreEarlyTaps } from "../shared/taps.js";
import { t } from "../shared/texts.js";

/**
 * @param {Seat} seat
 * @returns {Part}
 */
export function reveal(seat) {
  const result = h("div", { class: "stack tight" });
  const proceed = h(
    "button",
    { class: "button", "data-testid": "proceed", onclick: () => seat.play("proceed") },
    t("hunt.proceed"),
  );
  const element = h("section", { class: "card stack reveal", "data-testid": "reveal" }, result, proceed);

  return {
    element,
    render(room) {
      const { round } = room;
      element.hidden = room.phase !== "reveal";
      if (!round || element.hidden) return;
      element.dataset.outcome = round.verdict?.outcome ?? "cancelled";
      proceed.hidden = !isHost(room);
      const [headline, meaning] = verdictInWords(room, round);
      const isNew = redraw(result, room.turn, () => [
        h("h2", { class: "headline pop" }, headline),
        h("p", { class: "centre" }, meaning),
        ...(round.verdict ? cards(round.verdict, round) : []),
      ]);
      if (isNew) ignoreEarlyTaps(proceed);
    },
  };
}

/**
 * A headline and a sentence, for the screen and for screen readers.
 * @param {Room} room
 * @param {RoundView} round
 */
export function verdictInWords(room, { verdict, ending, ebe, secret }) {
  const kind = ending ?? verdict?.outcome;
  const awards = verdict?.awards ?? {};
  const values = {
    ebe: ebe.name,
    names: listed(room.players.filter(({ seat }) => seat in awards).map(({ name }) => name)),
    points: Object.values(awards)[0],
    words: listed((verdict?.deciding_words ?? []).map(upper)),
    secret: upper(secret ?? ""),
  };
  const isAmongThem = verdict?.submissions.some(
    ({ by, reading }) => by.seat === room.seat && verdict.deciding_words.includes(reading.word),
  );
  const person = isAmongThem && (kind === "match" || kind === "caught") ? "_you" : "";
  return [t(`hunt.headline_${kind}${person}`), t(`hunt.meaning_${kind}`, values)];
}

/**
 * One card for each word, the deciding ones first.
 * @param {JudgedTry} verdict
 * @param {RoundView} round
 */
function cards(verdict, round) {
  const isDeciding = (/** @type {string} */ text) => Number(verdict.deciding_words.includes(text));
  const words = [...new Set(verdict.submissions.map(({ reading }) => reading.word))];
  words.sort((one, other) => isDeciding(other) - isDeciding(one));
  const guesses = verdict.guesses.map((guess) => guess.word);
  const items = words.map((text, index) => {
    const writers = verdict.submissions.filter(({ reading }) => reading.word === text);
    const look = { class: isDeciding(text) ? "pop deciding" : "pop", style: `--index: ${index * 4}` };
    return h(
      "li",
      look,
      h(
        "div",
        { class: "row" },
        word(text),
        guesses.includes(text) && h("span", { class: "chip guessed" }, t("hunt.guessed")),
      ),
      h(
        "div",
        { class: "row" },
        writers.map((submission) => writer(submission, verdict)),
      ),
    );
  });
  const allGuesses = t("hunt.all_guesses", { ebe: round.ebe.name, words: guesses.join(", ") });
  return [
    items.length > 0 && h("ul", { class: "word-cards" }, items),
    round.ending && guesses.length > 0 && h("p", { class: "soft small centre" }, allGuesses),
  ];
}

/**
 * @param {Submission} submission
 * @param {JudgedTry} verdict
 */
function writer({ by, reading }, { awards }) {
  const slip = reading.typed !== reading.word && t("hunt.forgiven", { typed: reading.typed });
  return h(
    "span",
    { class: "writer" },
    avatar(by),
    nameOf(by),
    by.seat in awards && h("strong", { class: "award" }, `+${awards[by.seat]}`),
    slip && h("em", { class: "small", "data-testid": "forgiven" }, slip),
  );
}
