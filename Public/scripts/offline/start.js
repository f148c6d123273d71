// Starts a routine through the queue, from this device's plan, so that it works offline.

import { say } from "../words.js";
import { newID } from "./clock.js";
/** @import { Log, Plan } from "../types.js" */
import { enqueue } from "./outbox.js";

/**
 * The plans, without those that have been trained since the server made them.
 * @param {Log} log @returns {Plan[]} the next one first
 */
export function upcomingPlans(log) {
  let plans = structuredClone(log.plans ?? []);
  const trained = log.workouts
    .filter(({ routine, entries }) => routine && entries.some(({ sets }) => sets.length))
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
  for (const { routine, entries } of trained) {
    const index = plans.findIndex((each) => each.routine === routine);
    if (index >= 0) plans = [...plans.slice(index + 1), ...plans.slice(0, index)];
    // Only the server works out progressions.
    const moved = entries.map(({ plan }) => plan?.basis?.progression);
    for (const { plan } of plans.flatMap((each) => each.entries)) {
      if (plan.basis && moved.includes(plan.basis.progression))
        plan.reason = say("Planned without a signal, before your last workout.");
    }
  }
  return plans;
}

/** @param {Log} log @param {Plan} plan @returns {Promise<string>} the new workout's ID */
export async function startPlan(log, plan) {
  const workout = newID();
  const entries = plan.entries.map((entry) => ({ ...entry, id: newID() }));
  const exercises = log.exercises.filter(({ id }) =>
    entries.some((entry) => entry.exercise === id),
  );
  const fields = {
    operation: "start-routine",
    routine: plan.routine,
    plan: JSON.stringify({ ...plan, entries }),
  };
  await enqueue(workout, fields, plan.title, { exercises });
  return workout;
}
