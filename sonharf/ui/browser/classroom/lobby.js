// A class's lobby: the host's settings, the teams, and the list for the pupils to study.

/** @import { Options } from "#python/games/chain/classroom/state" */
/** @import { ClassLimits } from "#python/play/classroom/session" */
/** @import { Part, Room, Seat } from "./types.js" */

import { labelled, select } from "../rooms/forms.js";
import { listChoice, listInWords } from "../rooms/list_choice.js";
import { lobby, settingsCard } from "../rooms/lobby.js";
import { playerAt } from "../rooms/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { NICKNAME_LENGTH } from "../shared/profile.js";
import { t } from "../shared/texts.js";

const SECONDS = [10, 15, 20, 30, 45, 60, 90, 120];

/**
 * @param {Seat} seat
 * @param {ClassLimits} limits
 * @returns {Part}
 */
export function classLobby(seat, limits) {
  /** The room's options, with the changes that are still on their way. @type {Options} */
  let options;
  const list = listChoice(seat, configure);
  const rounds = select("rule-rounds", String, (/** @type {number} */ rounds) => configure({ rounds }));
  const inSeconds = (/** @type {number} */ seconds) => t("rooms.n_seconds", { seconds });
  const seconds = select("rule-seconds", inSeconds, (seconds) => configure({ seconds }));
  const teams = teamSettings(limits, (teams) => configure({ teams }));
  const topic = h("input", { class: "field", maxlength: limits.topic, "data-testid": "rule-topic" });
  topic.onchange = () => configure({ topic: topic.value });
  const showsList = h("input", { type: "checkbox", "data-testid": "rule-shows_list" });
  showsList.onchange = () => configure({ shows_list: showsList.checked });
  const tick = h("label", { class: "tick" }, showsList, t("classroom.option_shows_list"));
  const forOwnList = h("div", { class: "stack tight wide" }, labelled(t("classroom.option_topic"), topic), tick);
  const timing = [
    labelled(t("classroom.option_rounds"), rounds.element),
    labelled(t("classroom.option_seconds"), seconds.element),
  ];
  const settings = settingsCard(seat, [list.element, forOwnList, ...timing, teams.element], list.settled);
  const shared = lobby(seat, limits, settings);
  const heading = h("h2", { class: "headline", "data-testid": "topic" });
  const opening = h("p", { class: "notice good off-screen", "data-testid": "invitation" });
  const parts = [teamChoice(seat), studyList()];
  const forPupils = h("div", { class: "contents" }, ...parts.map((part) => part.element));
  shared.element.prepend(heading);
  settings.element.before(opening);

  /** @param {Partial<Options>} changes */
  function configure(changes) {
    options = { ...options, ...changes };
    settings.follow(seat.play("configure", { options }));
  }

  return {
    element: shared.element,
    render(room, view) {
      shared.render(room, view);
      if (!settings.isSending()) options = room.options;
      list.render({ room, options });
      if (room.phase !== "lobby") return;
      const title = room.options.category === "own" ? room.options.topic : "";
      heading.hidden = !title;
      redraw(heading, title, () => h("bdi", {}, title));
      redraw(opening, room.opening, () => room.opening && t("rooms.opening", { word: room.opening }));
      settings.render({ room, summary: summaryOf(room) });
      rounds.render({ choices: upTo(limits.rounds), value: options.rounds });
      seconds.render({ choices: SECONDS, value: options.seconds });
      teams.render(options.teams);
      forOwnList.hidden = options.category !== "own";
      showsList.checked = options.shows_list;
      if (topic !== document.activeElement) topic.value = options.topic;
      for (const part of parts) part.render(room, view);
      // A pupil has joined already. On the host's page and the big screen, the code comes first.
      const previous = playerAt(room) ? heading : settings.element;
      if (previous.nextSibling !== forPupils) previous.after(forPupils);
    },
  };
}

/** @param {Room} room */
function summaryOf(room) {
  const { rounds, seconds, teams } = room.options;
  const summary = [listInWords(room), t("classroom.n_rounds", { rounds }), t("rooms.n_seconds", { seconds })];
  return teams.length ? [...summary, t("classroom.n_teams", { count: teams.length })] : summary;
}

/** @param {number} most */
function upTo(most) {
  return Array.from({ length: most }, (_, index) => index + 1);
}

/**
 * The number of teams, and their names.
 * @param {ClassLimits} limits
 * @param {(names: string[]) => void} onChange
 */
function teamSettings(limits, onChange) {
  /** @type {string[]} */
  let names = [];
  const defaults = upTo(limits.teams).map((number) => t(`classroom.team_${number}`));
  const inWords = (/** @type {number} */ count) => t(count ? "classroom.n_teams" : "classroom.no_teams", { count });
  const count = select("rule-teams", inWords, (count) => {
    const unused = defaults.filter((name) => !names.includes(name));
    onChange([...names, ...unused].slice(0, count));
  });
  const fields = upTo(limits.teams).map((number) => {
    const label = t("classroom.team_name", { number });
    const input = h("input", {
      class: "field",
      maxlength: NICKNAME_LENGTH,
      "aria-label": label,
      "data-testid": "team-name",
    });
    input.onchange = () => onChange(names.map((name, index) => (index === number - 1 ? input.value : name)));
    return input;
  });
  const choice = labelled(t("classroom.option_teams"), count.element);
  choice.className = "wide";

  return {
    element: h("div", { class: "contents" }, choice, fields),
    /** @param {string[]} current */
    render(current) {
      names = current;
      count.render({ choices: [0, ...upTo(limits.teams).slice(1)], value: names.length });
      for (const [index, input] of fields.entries()) {
        input.hidden = index >= names.length;
        if (input !== document.activeElement) input.value = names[index] ?? "";
      }
    },
  };
}

/**
 * Each pupil starts in the smallest team, and can change.
 * @param {Seat} seat
 * @returns {Part}
 */
function teamChoice(seat) {
  const buttons = h("div", { class: "button-grid" });
  const element = h("section", { class: "card team-choice" }, h("h2", { class: "label" }), buttons);
  return {
    element,
    render(room) {
      const { teams } = room.options;
      const own = playerAt(room)?.team ?? null;
      element.hidden = teams.length === 0;
      redraw(element.children[0], own === null, () =>
        t(own === null ? "classroom.option_teams" : "classroom.your_team"),
      );
      redraw(buttons, teams, () =>
        teams.map((_, team) => {
          const onclick = () => seat.play("join_team", { team });
          return h("button", { class: "button", "data-team": team, "data-testid": "join-team", onclick });
        }),
      );
      for (const [team, button] of [...buttons.querySelectorAll("button")].entries()) {
        const size = room.players.filter((pupil) => pupil.team === team).length;
        redraw(button, size, () => [h("bdi", {}, teams[team]), `(${size})`]);
        button.setAttribute("aria-pressed", String(team === own));
        button.disabled = own === null;
      }
    },
  };
}

/** @returns {Part} */
function studyList() {
  const summary = h("summary");
  const words = h("ul", { class: "chips" });
  const element = h("details", { class: "card off-screen", open: true, "data-testid": "study-list" }, summary, words);
  return {
    element,
    render({ study_list: list, own_words: count, options }) {
      element.hidden = list.length === 0;
      words.lang = options.language;
      const key = list.length < count ? "classroom.study_some" : "classroom.study";
      redraw(summary, [key, count], () => t(key, { count, shown: list.length }));
      redraw(words, list, () =>
        list.map(({ word, meaning }) =>
          h("li", { class: "chip" }, word, meaning && h("small", { class: "soft" }, meaning)),
        ),
      );
    },
  };
}
