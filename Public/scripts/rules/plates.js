// Loads a bar, as PlateLoad and PlateSearch do in Swift. Tests/Rules/plates.json tests both.

/** @import { Inventory, Stock } from "../types.js" */

import { leftToRight, say } from "../words.js";
import { written } from "./marks.js";

const GRAIN = 125;

/**
 * The nearest load that the plates can make. The lighter wins a tie.
 * @param {number} target in thousandths @param {Inventory} inventory @param {string} unit
 * @returns {{side: Stock[], total: number, words: string}}
 */
export function plateLoad(target, { bar, stock }, unit) {
  const wanted = (target - bar) / (2 * GRAIN);
  const most = Math.floor(Math.max(wanted, 0)) + (stock[0]?.weight ?? 0) / GRAIN;

  // For each size, the sums that it and the lighter ones can make.
  const possible = [new Set([0])];
  for (const { weight, pairs } of [...stock].reverse()) {
    const sums = new Set();
    for (const sum of possible[0] ?? []) {
      for (let count = 0; count <= pairs; count += 1) sums.add(sum + (count * weight) / GRAIN);
    }
    possible.unshift(new Set([...sums].filter((sum) => sum <= most)));
  }

  const [best = 0] = [...(possible[0] ?? [])].sort(
    (a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || a - b,
  );
  let rest = best;
  /** @type {Stock[]} */
  const side = [];
  const parts = [];
  for (const [index, plate] of stock.entries()) {
    let count = plate.pairs;
    while (count && !possible[index + 1]?.has(rest - (count * plate.weight) / GRAIN)) count -= 1;
    rest -= (count * plate.weight) / GRAIN;
    side.push(...Array(count).fill(plate));
    if (count) parts.push(`${count > 1 ? `${count}×` : ""}${written(plate.weight / 1000)}`);
  }
  const total = bar + best * 2 * GRAIN;
  const plates = side.length
    ? say("{1} a side", leftToRight(parts.join(" + ")))
    : say("just the bar");
  return {
    side,
    total,
    words: total === target ? plates : say("Nearest {1} {2}: {3}", total / 1000, unit, plates),
  };
}
