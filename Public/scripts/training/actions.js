// Turns the screen's forms into operations for the queue.

import { newID } from "../offline/clock.js";
import { choosing } from "../offline/fields.js";
/** @import { Catalogue, Entry, Exercise, Extras, Fields, Lift, Log, Workout } from "../types.js" */
/** @import { Spot } from "./spot.js" */
import { enqueue, outbox } from "../offline/outbox.js";
import { startPlan, upcomingPlans } from "../offline/start.js";
import { notation } from "../rules/effort.js";
import { entryFollowing, isEmpty, restAfter, turnAfter } from "../rules/flow.js";
import { written } from "../rules/marks.js";
import { readDock, readSet, readTime } from "../rules/numbers.js";
import { exerciseOf, liftOf, nextSet } from "../rules/prefill.js";
import { keyOf } from "../rules/search.js";
import { say, titleOf } from "../words.js";
import { alertTime } from "./alert.js";
import { drafts, showProblems } from "./dock.js";
import { takeFixed } from "./refusals.js";
import { report } from "./report.js";
import { restEnd, retimeRest, startRest } from "./rest.js";
import { go, linkTo } from "./spot.js";

const ALLOWED_REST = { shortest: 10, longest: 3600 };
const MOST_ENTRIES = 200;

/**
 * @param {Fields} fields of the form that was sent @param {Spot} spot @param {Catalogue} catalogue
 * @throws {RangeError} with a message for the lifter
 */
export async function perform(fields, { log, workout, lift }, catalogue) {
  const { operation = "", entry, other } = fields;
  if (operation === "add-entry")
    return addEntry(fields, log, workout, chosen(fields, log, catalogue));
  const plan = upcomingPlans(log).find(({ routine }) => routine === fields.routine);
  if (plan) return go(linkTo(await startPlan(log, plan)));
  if (!workout) return;
  if (operation === "finish" || operation === "reopen") {
    await enqueue(
      workout.id,
      { operation },
      operation === "finish" ? say("Finishing") : say("Reopening"),
    );
    startRest(0);
    report("");
    const isDiscarded = operation === "finish" && isEmpty(workout);
    return go(linkTo(workout.id, { panel: isDiscarded ? "discarded" : "" }));
  }
  if (operation === "choose-gym") {
    await enqueue(workout.id, { operation, gym: fields.gym }, say("The change of gym"));
    report("");
    return go(linkTo(workout.id, { entry: lift?.entry.id }));
  }
  if (operation === "move-entry" || operation === "pair-entry") {
    report("");
    return enqueue(workout.id, { operation, entry, other }, say("The order of exercises"));
  }
  if (lift?.entry.id !== entry || !lift)
    throw new RangeError(
      say("Not saved: the workout has changed. Check the screen, and try again."),
    );
  await (ON_A_LIFT[operation] ?? changeEntry)(fields, workout, lift);
}

/** @param {Fields} fields @param {Log} log @param {Catalogue} catalogue @returns {Exercise} */
function chosen({ exercise: name = "", exercise_kind: kind, equipment }, log, catalogue) {
  const own = log.exercises.find((each) => keyOf(each.name) === keyOf(name));
  const offer = catalogue.offers.find((each) => each.name === name);
  const blank = catalogue.blanks.find((each) => each.kind === kind && each.equipment === equipment);
  return (
    own ?? {
      .../** @type {Exercise} */ (offer ?? blank),
      name,
      id: newID(),
      catalogueName: offer?.name,
    }
  );
}

/**
 * @param {Fields} fields @param {Log} log @param {Workout | undefined} workout
 * @param {Exercise} exercise
 */
async function addEntry({ other }, log, workout, exercise) {
  if (workout && workout.entries.length >= MOST_ENTRIES) {
    throw new RangeError(say("Not saved: a workout can have {1} exercises.", MOST_ENTRIES));
  }
  const id = workout?.id ?? newID();
  const entry = newID();
  const replaced = workout?.entries.find((each) => each.id === other);
  const before = replaced && { entry: replaced, exercise: exerciseOf(log, replaced) };
  await enqueue(id, { ...choosing(exercise), entry, other }, titleOf(exercise.name), { exercise });
  if (before)
    report(say("Swapped for {1}", titleOf(exercise.name)), () => unswap(id, entry, before));
  else report("");
  go(linkTo(id, { entry }));
}

/**
 * @param {string} workout @param {string} entry the substitute
 * @param {{entry: Entry, exercise: Exercise}} replaced
 */
async function unswap(workout, entry, replaced) {
  const fields = { operation: "unswap-entry", entry, other: replaced.entry.id };
  await enqueue(workout, fields, say("Undoing a swap"), replaced);
  report(say("Brought back"));
  go(linkTo(workout, { entry: replaced.entry.id }));
}

/** @param {Workout} workout @param {Fields} fields of the form with the title and the note */
export function describe(workout, { title = "", workout_note = "", was }) {
  const fields = {
    operation: "describe",
    title: title.trim(),
    workout_note: workout_note.trim(),
    was,
  };
  return enqueue(workout.id, fields, say("The title and note"));
}

/** @param {Workout} workout @param {Lift} lift @param {Fields} fields as `tuning` gives them */
export async function tune(workout, { entry, exercise }, fields) {
  await enqueue(workout.id, fields, say("A change to {1}", titleOf(exercise.name)), { exercise });
  const isChanged = (fields.rest || "") !== (JSON.parse(fields.was || "{}").rest || "");
  if (isChanged) retimeRest(entry.id, fields.rest ? readTime(fields.rest) : exercise.usualRest);
}

/**
 * @param {Workout} workout @param {Lift} lift @param {Fields} content a set that is about to be logged
 * @returns {number} the seconds of rest after it
 */
function restFollowing(workout, { entry, exercise }, content) {
  const after = { ...entry, sets: [...entry.sets, { id: "", at: 0, content }] };
  const entries = workout.entries.map((each) => (each === entry ? after : each));
  const lift = outbox.log && liftOf(outbox.log, { ...workout, entries }, after);
  if (lift && nextSet(lift).kind === "drop") return 0;
  return restAfter({ ...workout, entries }, after, exercise.ownRest ?? exercise.usualRest);
}

/**
 * Queues one operation on the lift, and goes back to its sets.
 * @param {Workout} workout @param {Lift} lift @param {Fields} fields @param {Extras} [extras]
 */
async function act(workout, { entry, exercise }, fields, extras) {
  const what = fields.kind ? fields : extras?.set?.content;
  const subject = what
    ? `${titleOf(exercise.name)} ${notation(what, exercise.kind)}`
    : say("A change to {1}", titleOf(exercise.name));
  const fixed = fields.kind
    ? takeFixed(fields.operation === "log-set" ? entry.id : (fields.set ?? ""))
    : undefined;
  await enqueue(
    workout.id,
    { ...fields, entry: entry.id },
    subject,
    { exercise, ...extras },
    fixed,
  );
  go(linkTo(workout.id, { entry: entry.id }));
}

/** @param {Fields} fields @param {Workout} workout @param {Lift} lift */
async function changeEntry(fields, workout, lift) {
  const { operation } = fields;
  await act(workout, lift, { operation });
  if (operation === "cancel-warm-ups") drafts.delete(lift.entry.id);
  report("");
}

/**
 * @param {Fields} fields of the form with the pinned note
 * @returns {Fields}
 * @throws {RangeError}
 */
export function tuning({ operation, entry, pinned_note, rest = "", was }) {
  try {
    const count = rest.trim() ? readTime(rest) : 0;
    if (count && (count < ALLOWED_REST.shortest || count > ALLOWED_REST.longest)) {
      throw new RangeError(say("must be 0, or from 10 seconds to an hour. Two minutes is 2.00"));
    }
  } catch (error) {
    throw error instanceof RangeError ? new RangeError(say("Rest {1}.", error.message)) : error;
  }
  return { operation, entry, pinned_note, rest: rest.trim(), was };
}

/** @type {Record<string, (fields: Fields, workout: Workout, lift: Lift) => Promise<void>>} */
const ON_A_LIFT = {
  async "tune-exercise"(fields, workout, lift) {
    await tune(workout, lift, tuning(fields));
    report("");
    go(linkTo(workout.id, { entry: lift.entry.id }));
  },

  async "log-set"(fields, workout, lift) {
    const { set: content, problems } = readSet(fields, lift.exercise.kind);
    if (showProblems(problems)) return;
    const set = newID();
    const end = restEnd(restFollowing(workout, lift, content));
    await act(workout, lift, { operation: "log-set", set, ...content, alert_at: alertTime(end) });
    drafts.delete(lift.entry.id);

    const after = outbox.log?.workouts.find(({ id }) => id === workout.id) ?? workout;
    const entry = after.entries.find(({ id }) => id === lift.entry.id) ?? lift.entry;
    startRest(end, set, entry.id);

    report(
      say("Logged {1}", notation(content, lift.exercise.kind)),
      async () => {
        drafts.set(entry.id, content);
        await act(workout, lift, { operation: "remove-set", set });
        startRest(0);
        report(say("Took back {1}", notation(content, lift.exercise.kind)));
      },
      false,
    );
    go(linkTo(workout.id, { entry: turnAfter(after, entry).entry.id }));
  },

  async "correct-set"(fields, workout, lift) {
    const { set: content, problems } = readSet(fields, lift.exercise.kind);
    const before = lift.entry.sets.find(({ id }) => id === fields.set);
    if (showProblems(problems) || !before) return;
    const was = fields.was || JSON.stringify(before.content);
    await act(workout, lift, { operation: "correct-set", set: before.id, ...content, was });
    drafts.delete(before.id);
    report(say("Changed to {1}", notation(content, lift.exercise.kind)), async () => {
      await act(workout, lift, {
        operation: "correct-set",
        set: before.id,
        ...JSON.parse(was),
        was: JSON.stringify(content),
      });
      report(say("Changed back"));
    });
  },

  async "remove-set"(fields, workout, lift) {
    const index = lift.entry.sets.findIndex(({ id }) => id === fields.set);
    const set = lift.entry.sets[index];
    if (!set) return;
    await act(workout, lift, { operation: "remove-set", set: set.id });
    report(say("Deleted {1}", notation(set.content, lift.exercise.kind)), async () => {
      await act(workout, lift, { operation: "restore-set", set: set.id }, { set, index });
      report(say("Brought back"));
    });
  },

  async "skip-entry"(_, workout, lift) {
    await act(workout, lift, { operation: "skip-entry" });
    report(say("Skipped {1}", titleOf(lift.exercise.name)), () =>
      changeEntry({ operation: "unskip-entry" }, workout, lift),
    );
    go(linkTo(workout.id, { entry: entryFollowing(workout, lift.entry).id }));
  },

  async "remove-entry"(_, workout, lift) {
    await act(workout, lift, { operation: "remove-entry", seen: String(lift.entry.sets.length) });
    report(say("Deleted {1}", titleOf(lift.exercise.name)), async () => {
      const extras = { entry: lift.entry, index: workout.entries.indexOf(lift.entry) };
      await act(workout, lift, { operation: "restore-entry" }, extras);
      report(say("Brought back"));
    });
  },

  async "plan-warm-ups"(fields, workout, lift) {
    const { set, problems } = readDock(fields);
    if (!Number(set.weight))
      problems.weight ??= fields.weight?.trim()
        ? say("must be more than 0")
        : say("can’t be empty");
    if (showProblems(problems)) return;
    await act(workout, lift, { operation: "plan-warm-ups", weight: set.weight, unit: set.unit });
    drafts.delete(lift.entry.id);
    report(say("Warming up to {1} {2}", written(set.weight), set.unit), async () => {
      drafts.set(lift.entry.id, set);
      await act(workout, lift, { operation: "cancel-warm-ups" });
      report("");
    });
  },
};
