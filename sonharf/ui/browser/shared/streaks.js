// Runs of consecutive days.

/**
 * The current streak includes a run that ended yesterday, since today can still be played.
 * @param {Iterable<number>} days the numbers of the days that count, in any order
 * @param {number} today
 * @param {boolean} [isYesterdayOpen] yesterday can still be finished too
 */
export function streaks(days, today, isYesterdayOpen = false) {
  /** @type {Map<number, number>} */
  const runEndingOn = new Map();
  for (const day of [...days].sort((a, b) => a - b)) runEndingOn.set(day, (runEndingOn.get(day - 1) ?? 0) + 1);
  const lastDays = [today, today - (isYesterdayOpen ? 2 : 1)];
  return {
    current: Math.max(...lastDays.map((day) => runEndingOn.get(day) ?? 0)),
    best: Math.max(0, ...runEndingOn.values()),
  };
}
