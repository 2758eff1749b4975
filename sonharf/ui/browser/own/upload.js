// Sends an own list to sonharf/play/own_list.py, and brings back what it proposes.

const PIECE_BYTES = 96_000; // a slow line delivers this before the channel gives up on it
export const MAX_BYTES = 5_000_000;

/**
 * @typedef {object} Proposal
 * @property {string} entries one a line
 * @property {number} count
 * @property {[string, string][]} left_out each with its reason
 * @property {number} left_out_count
 * @property {{number: number, header: string, examples: string[]}[]} columns
 * @property {number} column 0 for all
 * @property {"columns" | "commas" | "pairs" | null} doubt
 * @property {boolean} has_full_names
 * @property {string | null} other_language
 * @property {"" | "few" | "none"} chains
 */

/** @typedef {Pick<import("../shared/channel.js").Channel, "send">} Sender */
/** @typedef {{proposal?: Proposal, fault?: string}} Outcome */

const FAULTS = ["too_large", "too_many", "unreadable", "empty", "no_room"];

/**
 * @param {Sender} channel
 * @param {import("./saved.js").Source} source
 * @param {string} language
 * @param {() => boolean} isOutdated stops the upload early
 * @returns {Promise<Outcome>}
 */
export async function upload(channel, source, language, isOutdated) {
  const isEdited = source.edited !== null;
  const bytes = source.edited === null ? source.bytes : new TextEncoder().encode(source.edited);
  if (bytes.length > MAX_BYTES) {
    await channel.send("own_piece", { first: true }); // the list before it must not stay in play
    return { fault: "too_large" };
  }
  let start = 0;
  do {
    const piece = bytes.slice(start, start + PIECE_BYTES).buffer;
    const { refusal } = await channel.send("own_piece", { first: start === 0 }, piece.byteLength ? piece : undefined);
    if (refusal) return faultOf(refusal);
    if (isOutdated()) return {};
    start += PIECE_BYTES;
  } while (start < bytes.length);
  const choices = { language, column: source.column, given_names: source.givenNames, is_edited: isEdited };
  const { refusal, value } = await channel.send("own_read", choices);
  return refusal ? faultOf(refusal) : { proposal: value };
}

/** @param {string} refusal */
function faultOf(refusal) {
  return { fault: FAULTS.includes(refusal) ? refusal : "failed" };
}
