// What the summary of a finished workout says, as in Workout+Review.swift. Tests/Rules/review.json
// tests both.

import { say, sayCount, titleOf } from "../words.js";
import { amountIn, isCounted, loadOf } from "./effort.js";
import { setCounts } from "./flow.js";
/** @import { Entry, Fields, Log, Workout } from "../types.js" */
import { written } from "./marks.js";
import { seconds, timeText } from "./numbers.js";
import { isWaiting } from "./plan.js";
import { exerciseOf } from "./prefill.js";

const TOLERANCE = 0.02;

/** @param {Log} log @param {Workout} workout @returns {string} */
export function undone(log, workout) {
  const parts = workout.entries.filter(isWaiting).map((entry) => {
    const name = titleOf(exerciseOf(log, entry).name);
    const { toGo } = setCounts(entry);
    return toGo ? sayCount("{2} ({1} set)", "{2} ({1} sets)", toGo, name) : name;
  });
  return parts.length ? say("Not done: {1}.", parts.join(", ")) : "";
}

/**
 * Compares all of an exercise's sets with last time's. It is given for its last entry only.
 * @param {Log} log @param {Workout} workout @param {Entry} entry @returns {string}
 */
export function comparison(log, workout, entry) {
  const { kind } = exerciseOf(log, entry);
  const own = workout.entries.filter(
    (each) => each.exercise === entry.exercise && each.sets.length,
  );
  const today = own.flatMap(({ sets }) => sets.map((set) => set.content)).filter(isCounted);
  const before = entry.last.filter(isCounted);
  if (own.at(-1) !== entry || kind === "distance" || !today.length || !before.length) return "";

  const top = (/** @type {Fields[]} */ sets) => Math.max(...sets.map((set) => loadOf(set, kind)));
  const kilograms = top(today) - top(before);
  if (Math.abs(kilograms) > TOLERANCE) {
    const unit = [...today, ...before].find((set) => set.weight)?.unit ?? "kg";
    const amount = amountIn({ weight: String(Math.abs(kilograms)), unit: "kg" }, unit);
    const gap = `${written(Math.round(amount * 100) / 100)} ${unit}`;
    return kilograms > 0
      ? say("{1} heavier than last time", gap)
      : say("{1} lighter than last time", gap);
  }
  if (today.length !== before.length)
    return sayCount(
      "{1} set, and last time {2}",
      "{1} sets, and last time {2}",
      today.length,
      before.length,
    );
  const total = (/** @type {Fields[]} */ sets) =>
    sets.reduce(
      (sum, set) => sum + (kind === "timed" ? seconds(set.time) : Number(set.reps ?? 0)),
      0,
    );
  const gain = total(today) - total(before);
  if (!gain) return say("As last time");
  return kind === "timed" ? timeGained(gain) : repsGained(gain);
}

/** @param {number} gain in seconds @returns {string} */
const timeGained = (gain) =>
  gain > 0
    ? say("{1} longer than last time", timeText(gain))
    : say("{1} shorter than last time", timeText(-gain));

/** @param {number} gain @returns {string} */
const repsGained = (gain) =>
  gain > 0
    ? sayCount("{1} rep more than last time", "{1} reps more than last time", gain)
    : sayCount("{1} rep fewer than last time", "{1} reps fewer than last time", -gain);
