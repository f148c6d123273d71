// Turns the screen's forms into operations for the queue, and remembers how to undo the latest.

/** @import { Catalogue, Exercise, Extras, Fields, Lift, Log, Workout } from "../types.js" */
/** @import { Spot } from "./spot.js" */
import { enqueue, outbox } from "../offline/outbox.js";
import { newID } from "../offline/site.js";
import { notation } from "../rules/effort.js";
import { entryFollowing, restAfter, turnAfter } from "../rules/flow.js";
import { readDock, readSet, readTime } from "../rules/numbers.js";
import { keyOf } from "../rules/search.js";
import { dock, drafts, showProblems } from "./dock.js";
import { choosing, takeFixed } from "./refusals.js";
import { startRest } from "./rest.js";
import { fill } from "./slots.js";
import { go, linkTo } from "./spot.js";

const LONGEST_REST = 3600;

/** @type {(() => Promise<void>) | undefined} */
let reversal;

/** @param {string} message @param {() => Promise<void>} [undo] */
function report(message, undo) {
  reversal = undo;
  fill(dock, { message, undo: Boolean(undo) });
}

export const undo = async () => reversal?.();

/**
 * @param {Fields} fields of the form that was sent @param {Spot} spot @param {Catalogue} catalogue
 * @throws {RangeError} with words for the lifter
 */
export async function perform(fields, { log, workout, lift }, catalogue) {
  const { operation = "", entry, other } = fields;
  if (operation === "add-entry") return addEntry(fields, workout?.id ?? newID(), chosen(fields, log, catalogue));
  if (!workout) return;
  if (operation === "finish" || operation === "reopen") {
    await enqueue(workout.id, { operation }, operation === "finish" ? "Finishing" : "Reopening");
    startRest(0);
    report("");
    return go(linkTo(workout.id));
  }
  if (operation === "move-entry" || operation === "pair-entry") {
    return enqueue(workout.id, { operation, entry, other }, "The order of exercises");
  }
  if (lift) await (ON_A_LIFT[operation] ?? changeEntry)(fields, workout, lift);
}

/** @param {Fields} fields @param {Log} log @param {Catalogue} catalogue @returns {Exercise} */
function chosen({ exercise: name = "", exercise_kind: kind, equipment }, log, catalogue) {
  const own = log.exercises.find((each) => keyOf(each.name) === keyOf(name));
  const offer = catalogue.offers.find((each) => each.name === name);
  const blank = catalogue.blanks.find((each) => each.kind === kind && each.equipment === equipment);
  return own ?? { .../** @type {Exercise} */ (offer ?? blank), name, id: newID(), catalogueName: offer?.name };
}

/** @param {Fields} fields @param {string} workout @param {Exercise} exercise */
async function addEntry({ other }, workout, exercise) {
  const entry = newID();
  await enqueue(workout, { ...choosing(exercise), entry, other }, exercise.name, { exercise });
  navigator.storage?.persist?.().catch(console.warn);
  report("");
  go(linkTo(workout, { entry }));
}

/**
 * Queues one operation on the lift, and goes back to its sets.
 * @param {Workout} workout @param {Lift} lift @param {Fields} fields @param {Extras} [extras]
 */
async function act(workout, { entry, exercise }, fields, extras) {
  const subject = `${exercise.name} ${notation(fields, exercise.kind)}`.trim();
  const fixed = fields.kind ? takeFixed(fields.operation === "log-set" ? entry.id : (fields.set ?? "")) : undefined;
  await enqueue(workout.id, { ...fields, entry: entry.id }, subject, { exercise, ...extras }, fixed);
  go(linkTo(workout.id, { entry: entry.id }));
}

/** @param {Fields} fields @param {Workout} workout @param {Lift} lift */
async function changeEntry({ operation, pinned_note = "", rest = "" }, workout, lift) {
  if (rest.trim() && readRest(rest) > LONGEST_REST) throw new RangeError("Rest can be at most an hour.");
  await act(
    workout,
    lift,
    operation === "tune-exercise" ? { operation, pinned_note, rest: rest.trim() } : { operation },
  );
  if (operation === "cancel-warm-ups") drafts.delete(lift.entry.id);
  if (operation === "skip-entry") go(linkTo(workout.id, { entry: entryFollowing(workout, lift.entry).id }));
}

/** @param {string} text @returns {number} */
function readRest(text) {
  try {
    return readTime(text);
  } catch (error) {
    throw error instanceof RangeError ? new RangeError(`Rest ${error.message}.`) : error;
  }
}

/** @type {Record<string, (fields: Fields, workout: Workout, lift: Lift) => Promise<void>>} */
const ON_A_LIFT = {
  async "log-set"(fields, workout, lift) {
    const { set: content, problems } = readSet(fields, lift.exercise.kind);
    if (showProblems(problems)) return;
    const set = newID();
    await act(workout, lift, { operation: "log-set", set, ...content });
    drafts.delete(lift.entry.id);

    const after = outbox.log?.workouts.find(({ id }) => id === workout.id) ?? workout;
    const entry = after.entries.find(({ id }) => id === lift.entry.id) ?? lift.entry;
    startRest(restAfter(after, entry, lift.exercise.ownRest ?? lift.exercise.usualRest));

    report(`Logged ${notation(content, lift.exercise.kind)}`, async () => {
      drafts.set(entry.id, content);
      await act(workout, lift, { operation: "remove-set", set });
      startRest(0);
      report(`Took back ${notation(content, lift.exercise.kind)}`);
    });
    go(linkTo(workout.id, { entry: turnAfter(after, entry).entry.id }));
  },

  async "correct-set"(fields, workout, lift) {
    const { set: content, problems } = readSet(fields, lift.exercise.kind);
    const before = lift.entry.sets.find(({ id }) => id === fields.set);
    if (showProblems(problems) || !before) return;
    await act(workout, lift, { operation: "correct-set", set: before.id, ...content });
    drafts.delete(before.id);
    report(`Changed to ${notation(content, lift.exercise.kind)}`, async () => {
      await act(workout, lift, { operation: "correct-set", set: before.id, ...before.content });
      report("Changed back");
    });
  },

  async "remove-set"(fields, workout, lift) {
    const index = lift.entry.sets.findIndex(({ id }) => id === fields.set);
    const set = lift.entry.sets[index];
    if (!set) return;
    await act(workout, lift, { operation: "remove-set", set: set.id });
    report(`Deleted ${notation(set.content, lift.exercise.kind)}`, async () => {
      await act(workout, lift, { operation: "restore-set", set: set.id }, { set, index });
      report("Brought back");
    });
  },

  async "remove-entry"(_, workout, lift) {
    await act(workout, lift, { operation: "remove-entry" });
    report(`Deleted ${lift.exercise.name}`, async () => {
      const extras = { entry: lift.entry, index: workout.entries.indexOf(lift.entry) };
      await act(workout, lift, { operation: "restore-entry" }, extras);
      report("Brought back");
    });
  },

  async "plan-warm-ups"(fields, workout, lift) {
    const { set, problems } = readDock(fields);
    if (!Number(set.weight)) problems.weight ??= fields.weight?.trim() ? "must be more than 0" : "can’t be empty";
    if (showProblems(problems)) return;
    await act(workout, lift, { operation: "plan-warm-ups", weight: set.weight, unit: set.unit });
    drafts.delete(lift.entry.id);
    report(`Warming up to ${set.weight} ${set.unit}`, async () => {
      drafts.set(lift.entry.id, set);
      await act(workout, lift, { operation: "cancel-warm-ups" });
      report("");
    });
  },
};
