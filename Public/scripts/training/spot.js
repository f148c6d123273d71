// Where on the screen the lifter is. This is kept in the URL, as in TrainingSpot.swift, so that
// Back and a reload both work.

/** @import { Fields, Lift, Log, Workout } from "../types.js" */
/**
 * @typedef {object} Spot
 * @property {Log} log
 * @property {string} scene the ID of the section that shows
 * @property {Workout} [workout]
 * @property {Lift} [lift]
 * @property {string} [set] the set being corrected
 * @property {boolean} isSwap
 */
import { serverTime } from "../offline/clock.js";
import { outbox } from "../offline/outbox.js";
import { root } from "../offline/site.js";
import { entryToResume, isAbandoned, isEmpty, latestOpen } from "../rules/flow.js";
import { liftOf } from "../rules/prefill.js";

/** @type {Record<string, string>} */
const PANELS = { add: "picker", swap: "picker", options: "options", arrange: "arrange" };

/** @param {{pathname: string}} url @returns {string | undefined} a workout's ID, or "current" */
export const workoutIn = (url) =>
  /^workouts\/(current|[\da-f-]{36})$/.exec(url.pathname.slice(root.pathname.length))?.[1];

/** @param {string | undefined} workout @param {Fields} [query] @returns {URL} */
export function linkTo(workout, query = {}) {
  const url = new URL(`workouts/${workout ?? "current"}`, root);
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  return url;
}

/**
 * Adds at most one history entry, so that Back closes a panel and then leaves.
 * @param {URL} url
 */
export function go(url) {
  const isCovering = url.searchParams.has("panel") || url.searchParams.has("set");
  if (isCovering && !history.state) history.pushState("added", "", url);
  else if (url.href !== location.href) history.replaceState(history.state, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {Log} log @returns {Workout | undefined} */
export const openWorkout = (log) => latestOpen(log.workouts, serverTime());

/** @param {Log} log @returns {Spot} */
export function spotIn(log) {
  const id = workoutIn(location);
  const query = new URLSearchParams(location.search);
  const workout = id === "current" ? openWorkout(log) : log.workouts.find((each) => each.id === id);
  const isSwap = query.get("panel") === "swap";
  if (query.get("panel") === "discarded" && (!workout || isEmpty(workout)))
    return { log, isSwap: false, scene: "discarded" };
  if (!workout) {
    if (id === "current") return { log, isSwap: false, scene: "picker" };
    const isGone = id && outbox.fetched === id;
    return { log, isSwap: false, scene: isGone ? "missing" : "offline" };
  }
  const isOver = !workout.openUntil && (!location.search || query.get("panel") === "discarded");
  if (isOver || isAbandoned(workout, serverTime()))
    return { log, workout, isSwap, scene: "summary" };

  const entry =
    workout.entries.find((each) => each.id === query.get("entry")) ?? entryToResume(workout);
  const set = entry?.sets.find((each) => each.id === query.get("set"))?.id;
  const scene = entry ? (PANELS[query.get("panel") ?? ""] ?? "lift") : "picker";
  return { log, workout, isSwap, scene, set, lift: entry && liftOf(log, workout, entry) };
}
