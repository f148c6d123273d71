// What this device keeps of its old log when a new snapshot arrives.

/** @import { Log } from "../types.js" */

/** Workouts kept besides the snapshot's, for a tab still open on one. */
const OLD_WORKOUTS_KEPT = 2;

/**
 * Every entry of the result has its exercise there, whether it is in a workout or in a plan.
 * @param {Log | undefined} old
 * @param {Log} snapshot
 * @param {string} wanted the workout that was asked for. If the snapshot lacks it, it is deleted
 * @returns {Log}
 */
export function applySnapshot(old, snapshot, wanted) {
  // While a workout is under way, the server sends no plans for those after it.
  const plans = snapshot.plans ?? old?.plans;
  const planned = (plans ?? []).flatMap(({ entries }) => entries.map(({ exercise }) => exercise));
  const known = new Set([...snapshot.workouts, ...snapshot.exercises].map(({ id }) => id));
  const onlyPlanned = (old?.exercises ?? []).filter(
    ({ id = "" }) => !known.has(id) && planned.includes(id),
  );
  const others = (old?.workouts ?? [])
    .filter(({ id }) => id !== wanted && !known.has(id))
    .filter(({ entries }) => entries.every(({ exercise }) => known.has(exercise)))
    .map((workout) => ({
      ...workout,
      openUntil: undefined,
      routine: snapshot.plans ? undefined : workout.routine,
    }));
  return {
    ...snapshot,
    plans,
    exercises: [...snapshot.exercises, ...onlyPlanned],
    workouts: [...snapshot.workouts, ...others.slice(0, OLD_WORKOUTS_KEPT)],
  };
}
