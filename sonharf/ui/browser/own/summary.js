// What was read from a list or why it was refused, with any warning about playing it.

/** @import { Proposal } from "#python/play/list_proposal" */
/** @import { Language } from "#python/words/alphabet" */
/** @import { Source } from "./saved.js" */

import { h, redraw } from "../shared/dom.js";
import { language, t } from "../shared/texts.js";
import { entriesOf, isRemembered } from "./saved.js";

const EXAMPLES = 8;
const PASSING_FAULTS = ["no_room", "too_slow"];
const LASTING_FAULTS = [
  ...["too_large", "too_many", "empty", "damaged", "locked", "scan", "picture"],
  ...["recording", "slides", "archive", "other_document", "other_file"],
];

/** @param {(language: Language) => void} onLanguage */
export function listSummary(onLanguage) {
  const element = h("div", { class: "stack", role: "status" });

  /** @param {Proposal} proposal */
  function facts({ lines, count, other_language: other, chains }) {
    return { examples: lines.split("\n", EXAMPLES).map(entriesOf).join(", "), count, other, chains };
  }

  /** @param {ReturnType<typeof facts>} read */
  function describe({ examples, count, other, chains }) {
    const switchButton = (/** @type {Language} */ to) =>
      h(
        "button",
        { class: "button", "data-testid": "own-language", onclick: () => onLanguage(to) },
        t(`own.play_in_${to}`),
      );
    return [
      h("p", { class: "notice good" }, [
        h("strong", {}, t("own.read", { count: count.toLocaleString(language()) })),
        ` ${examples}${count > EXAMPLES ? " …" : ""}`,
      ]),
      other && h("div", { class: "notice stack" }, h("p", {}, t(`own.looks_${other}`)), switchButton(other)),
      chains && h("p", { class: chains === "few" ? "notice" : "notice bad" }, t(`own.chains_${chains}`)),
      !isRemembered() && h("p", { class: "soft small" }, t("own.not_remembered")),
    ];
  }

  return {
    element,
    /** @param {{proposal?: Proposal, fault?: string, isWaiting: boolean, refusedFile?: {source: Source, fault: string}}} share */
    render({ proposal, fault, isWaiting, refusedFile }) {
      const read = proposal && facts(proposal);
      const refusal = refusedFile && `${refusedFile.source.name}: ${faultInWords(refusedFile.fault)}`;
      redraw(element, [read, fault, isWaiting, refusal, isRemembered()], () => [
        refusal && h("p", { class: "notice bad" }, refusal, read && ` ${t("own.list_stays")}`),
        isWaiting && h("p", { class: "soft" }, t("own.sending")),
        !isWaiting && fault && h("p", { class: "notice bad" }, faultInWords(fault)),
        ...(read ? describe(read) : []),
      ]);
    },
  };
}

/**
 * Whether sending the same list again may succeed.
 * @param {string} fault
 */
export function isTemporary(fault) {
  return !LASTING_FAULTS.includes(fault);
}

/** @param {string} fault */
function faultInWords(fault) {
  return t([...PASSING_FAULTS, ...LASTING_FAULTS].includes(fault) ? `own.${fault}` : "own.failed");
}
