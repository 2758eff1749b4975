// Sends an own list to sonharf/play/own_list.py, and brings back what it proposes.

/** @import { Proposal } from "#python/play/list_proposal" */
/** @import { OwnPiece, OwnRead } from "#python/play/own_list" */
/** @import { Language } from "#python/words/alphabet" */
/** @import { Sender } from "../shared/protocol.js" */
/** @import { Source } from "./saved.js" */

import { fromBase64 } from "../shared/base64.js";

const PIECE_BYTES = 96_000; // small enough to arrive over a slow line before the channel times out
export const MAX_BYTES = 5_000_000;

/** @typedef {Sender<OwnPiece | OwnRead>} ListSender */
/** @typedef {{proposal?: Proposal, fault?: string}} Outcome */

/**
 * Whatever the outcome, the server no longer has the list that it had before.
 * @param {ListSender} channel
 * @param {Source | null} source
 * @param {Language} language
 * @param {() => boolean} isOutdated stops the upload early
 * @returns {Promise<Outcome>}
 */
export async function upload(channel, source, language, isOutdated) {
  const bytes = source ? bytesOf(source) : new Uint8Array();
  if (!source || bytes.length > MAX_BYTES) {
    await channel.send("own_piece", { first: true });
    return source ? { fault: "too_large" } : {};
  }
  let start = 0;
  do {
    const piece = bytes.slice(start, start + PIECE_BYTES).buffer;
    const { refusal } = await channel.send("own_piece", { first: start === 0 }, piece.byteLength ? piece : undefined);
    if (refusal) return { fault: refusal };
    if (isOutdated()) return {};
    start += PIECE_BYTES;
  } while (start < bytes.length);
  const { sheet = null, column, givenNames, edited, kept = [] } = source;
  const choices = { sheet, column, given_names: givenNames && edited === null, is_edited: edited !== null, kept };
  const reply = await channel.send("own_read", { language, ...choices });
  return reply.refusal === null ? { proposal: reply.value } : { fault: reply.refusal };
}

/**
 * An edited list is sent as its lines, each with the meaning that its entry had before the edit.
 * @param {Source} source
 */
function bytesOf({ bytes, edited, meanings = "" }) {
  if (edited === null) return new Uint8Array(fromBase64(bytes));
  const key = (/** @type {string} */ entry) => entry.trim().toLocaleLowerCase("tr").replaceAll("ı", "i");
  const known = new Map(meanings.split("\n").map((line) => [key(line.split("\t")[0]), line.split("\t")[1]]));
  const lines = edited.split("\n").map((line) => `${line}\t${known.get(key(line)) ?? ""}`);
  return new TextEncoder().encode(lines.join("\n"));
}
