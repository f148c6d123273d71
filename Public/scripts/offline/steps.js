// Applies a pending operation as the server will (TrainingEditor.swift), to show it at once. Each
// is idempotent, because a snapshot may already include an operation whose response was lost.

/** @import { Entry, Exercise, Fields, Log, Operation, Plan, Unit, Workout } from "../types.js" */
import { merged, tuningOf } from "../rules/corrections.js";
import { IDLE_TIMEOUT, LONGEST_BREAK, latestOpen } from "../rules/flow.js";
import { readDock, readTime, seconds } from "../rules/numbers.js";
import { substitute } from "../rules/plan.js";
import { exerciseOf } from "../rules/prefill.js";

const SHORTEST_REST = 60_000;
/** How long after midnight the lifter can still be doing a workout of the day before. */
const LONGEST_OVERRUN = 6 * 3600_000;
const DIFFER_BY_GYM = ["machine", "cable"];

/** @param {Log} log @param {number} time @returns {string} */
export const dayOf = (log, time) => new Date(time + log.offset * 1000).toISOString().slice(0, 10);

/**
 * Whether a step at that time corrects an earlier day's workout, and isn't training.
 * @param {Log} log @param {Workout} workout @param {number} time
 */
export const isPast = (log, workout, time) => workout.day < dayOf(log, time - LONGEST_OVERRUN);

/** @param {Log} log @param {Operation} operation */
export function apply(log, operation) {
  const { fields } = operation;
  const at = Number(fields.at);
  let workout = log.workouts.find(({ id }) => id === operation.workout);
  if (!workout && ["add-entry", "start-routine"].includes(fields.operation ?? "")) {
    workout = {
      id: operation.workout,
      day: dayOf(log, at),
      gym: log.gym,
      start: at,
      end: at,
      openUntil: at + IDLE_TIMEOUT,
      entries: [],
    };
    log.workouts.unshift(workout);
    if (fields.plan) addPlan(log, workout, operation);
  }
  if (operation.path && fields.gym) chooseGym(log, undefined, fields.gym);
  if (!workout) return;

  const entry = workout.entries.find(({ id }) => id === fields.entry);
  if (fields.operation === "finish") {
    finish(workout, at);
  } else if (fields.operation === "reopen") {
    workout.openUntil = at + IDLE_TIMEOUT;
  } else if (fields.operation === "describe") {
    const text = merged(fields, textOf(workout));
    workout.title = text.title;
    workout.note = text.workout_note;
  } else if (fields.operation === "choose-gym") {
    if (isPast(log, workout, at)) workout.gym = fields.gym;
    else chooseGym(log, workout, fields.gym);
  } else if (fields.operation === "unswap-entry") {
    if (entry) unswap(log, workout, entry, operation);
  } else if (entry) {
    changeSets(log, workout, entry, operation);
    changeEntry(log, workout, entry, operation);
    rememberAsLast(log, workout, entry);
  } else {
    addEntry(log, workout, operation);
  }
  if (
    workout.openUntil &&
    at < workout.openUntil &&
    ["add-entry", "log-set"].includes(fields.operation ?? "")
  ) {
    workout.openUntil = Math.max(workout.openUntil, at + IDLE_TIMEOUT);
  }
}

/** @param {Workout} workout @returns {Fields} */
export const textOf = ({ title, note }) => ({ title, workout_note: note });

/**
 * @param {Exercise} exercise @param {Workout} workout
 * @returns {Pick<Entry, "last" | "lastDate" | "lastComment">} what a new entry has of last time
 */
function lastTimeOf({ last }, workout) {
  if (!last || last.workout === workout.id) return { last: [] };
  return { last: last.sets, lastDate: last.date, lastComment: last.comment };
}

/** @param {Log} log @param {Workout | undefined} workout @param {string | undefined} id */
function chooseGym(log, workout, id) {
  const gym = log.gyms?.find((each) => each.id === id);
  if (!gym || (workout ?? log).gym === id) return;
  log.gym = id;
  log.inventories = gym.inventories;
  for (const exercise of log.exercises) {
    const there = gym.exercises[exercise.id ?? ""];
    const last = DIFFER_BY_GYM.includes(exercise.equipment) ? there?.last : exercise.last;
    if (there) Object.assign(exercise, { rack: undefined }, there, { last });
  }
  // The next workouts were planned for the other gym's machines.
  for (const item of (log.plans ?? []).flatMap(({ entries }) => entries)) {
    const exercise = log.exercises.find((each) => each.id === item.exercise);
    if (exercise && DIFFER_BY_GYM.includes(exercise.equipment))
      item.plan = substitute(item, exercise, true) ?? { targets: [] };
  }
  if (!workout) return;
  workout.gym = id;
  for (const entry of workout.entries) {
    const exercise = exerciseOf(log, entry);
    if (!DIFFER_BY_GYM.includes(exercise.equipment)) continue;
    Object.assign(entry, { lastDate: "", lastComment: "" }, lastTimeOf(exercise, workout));
    if (!entry.sets.length) entry.plan = substitute(entry, exercise, true);
  }
}

/**
 * @param {Log} log @param {Workout} workout @param {Entry} entry the substitute
 * @param {Operation} operation
 */
function unswap(log, { entries }, entry, { fields, extras }) {
  const kept = entries.find(({ id }) => id === fields.other);
  const replaced = kept ?? /** @type {Entry} */ (extras.entry);
  // A snapshot from after the swap lacks the replaced exercise, if that has never been done.
  if (extras.exercise && !exerciseOf(log, replaced)) log.exercises.push(extras.exercise);
  Object.assign(replaced, { superset: entry.superset, isSkipped: false });
  entries.splice(entries.indexOf(entry), 1, ...(kept ? [] : [replaced]));
}

/**
 * As `WorkoutTiming.noteSet`.
 * @param {Workout} workout @param {number} at the time of a new set @param {Fields} set
 */
function noteSet(workout, at, set) {
  if (!workout.openUntil || !workout.end) return;
  const begun = at - seconds(set.time) * 1000;
  const rest = at - (workout.openUntil - IDLE_TIMEOUT);
  if (begun - workout.end < LONGEST_BREAK) workout.end = Math.max(workout.end, at);
  else if (workout.start === workout.end) Object.assign(workout, { start: begun, end: at });
  else if (rest >= SHORTEST_REST && rest < LONGEST_BREAK) workout.end += rest;
}

/** @param {Workout} workout @param {number} at */
function finish(workout, at) {
  if (workout.openUntil && workout.end && at - workout.end < LONGEST_BREAK)
    workout.end = Math.max(workout.end, at);
  workout.openUntil = undefined;
}

/** @param {Log} log @param {Workout} workout @param {Operation} operation */
function addPlan(log, workout, operation) {
  const { at, plan = "" } = operation.fields;
  const { routine, title, entries } = /** @type {Plan} */ (JSON.parse(plan));
  const open = latestOpen(
    log.workouts.filter((other) => other !== workout),
    Number(at),
  );
  if (open && (open.start ?? 0) <= Number(at)) finish(open, Number(at));
  workout.title = title;
  workout.routine = routine;
  for (const { id, exercise, superset, plan } of entries) {
    const extras = {
      exercise: operation.extras.exercises?.find((own) => own.id === exercise),
      entry: { superset, plan },
    };
    addEntry(log, workout, {
      ...operation,
      fields: { operation: "add-entry", entry: id, at },
      extras,
    });
  }
}

/** @param {Log} log @param {Workout} workout @param {Operation} operation */
function addEntry(log, workout, { fields, extras }) {
  if (!extras.exercise || !["add-entry", "restore-entry"].includes(fields.operation ?? "")) return;
  const { id, name } = extras.exercise;
  const exercise =
    log.exercises.find((own) => own.id === id || own.name === name) ?? extras.exercise;
  exercise.isArchived = false;
  log.exercises = [exercise, ...log.exercises.filter((own) => own !== exercise)];

  const { entries } = workout;
  const sibling = entries.find((entry) => entry.exercise === exercise.id);
  const replaced = entries.find((entry) => entry.id === fields.other);
  const { last, lastDate, lastComment } = sibling ?? lastTimeOf(exercise, workout);
  const blank = {
    addedAt: Number(fields.at),
    superset: replaced?.superset,
    isSkipped: false,
    last,
    lastDate,
    lastComment,
    bests: sibling?.bests ?? exercise.bests,
    sets: [],
  };
  const entry = {
    ...blank,
    plan: substitute(replaced, exercise, !last.length),
    ...extras.entry,
    id: fields.entry ?? "",
    exercise: exercise.id ?? "",
  };
  entries.splice(
    replaced ? entries.indexOf(replaced) + 1 : (extras.index ?? entries.length),
    0,
    entry,
  );
  if (replaced)
    Object.assign(replaced, {
      superset: undefined,
      isSkipped: replaced.isSkipped || Boolean(replaced.plan),
    });
  if (replaced && !replaced.sets.length) entries.splice(entries.indexOf(replaced), 1);
  rememberAsLast(log, workout, entry);
}

/** @param {Log} log @param {Workout} workout @param {Entry} entry @param {Operation} operation */
function changeEntry(log, workout, entry, { fields }) {
  const other = workout.entries.find(({ id }) => id === fields.other);
  const others = workout.entries.filter((each) => each !== entry);
  switch (fields.operation) {
    case "move-entry":
      others.splice(other ? others.indexOf(other) : others.length, 0, entry);
      workout.entries = others;
      break;
    case "remove-entry":
      workout.entries = others;
      break;
    case "pair-entry":
      if (other)
        other.superset ??= Math.max(...workout.entries.map(({ superset }) => superset ?? 0)) + 1;
      entry.superset = other?.superset;
      break;
    case "skip-entry":
    case "unskip-entry":
      entry.isSkipped = fields.operation === "skip-entry";
      break;
    case "plan-warm-ups":
    case "cancel-warm-ups":
      entry.warmUpFor = fields.operation === "plan-warm-ups" ? readDock(fields).set : undefined;
      break;
    case "tune-exercise": {
      const exercise = exerciseOf(log, entry);
      const { pinned_note, rest } = merged(fields, tuningOf(exercise, entry));
      const seconds = rest ? readTime(rest) : undefined;
      exercise.pinnedNote = pinned_note?.trim();
      if (seconds === (entry.plan?.rest ?? exercise.ownRest)) break;
      exercise.ownRest = seconds;
      if (entry.plan?.rest !== undefined) entry.plan.rest = seconds;
      break;
    }
  }
}

/** @param {Log} log @param {Workout} workout @param {Entry} entry @param {Operation} operation */
function changeSets(log, workout, entry, { fields, extras }) {
  const at = Number(fields.at);
  const content = readDock(fields).set;
  const set = entry.sets.find(({ id }) => id === fields.set);
  if (fields.operation === "log-set" && !set) {
    entry.sets.push({ id: fields.set ?? "", at, content });
    entry.isSkipped = false;
    noteSet(workout, at, content);
  } else if (fields.operation === "correct-set" && set) {
    set.content = merged({ ...content, was: fields.was }, set.content);
  } else if (fields.operation === "remove-set") {
    entry.sets = entry.sets.filter((each) => each !== set);
  } else if (fields.operation === "restore-set" && !set && extras.set) {
    entry.sets.splice(extras.index ?? 0, 0, extras.set);
  }
  if (fields.set && content.unit) {
    exerciseOf(log, entry).unit =
      content.unit === log.unit ? undefined : /** @type {Unit} */ (content.unit);
  }
}

/**
 * Updates `exercise.last`, since the next workout may begin offline.
 * @param {Log} log
 * @param {Workout} workout
 * @param {Entry} entry
 */
function rememberAsLast(log, workout, entry) {
  const exercise = exerciseOf(log, entry);
  const sets = workout.entries
    .filter((each) => each.exercise === entry.exercise)
    .flatMap((each) => each.sets);
  if (sets.length && workout.day >= (exercise.last?.day ?? "")) {
    exercise.last = { workout: workout.id, day: workout.day, sets: sets.map((set) => set.content) };
  } else if (!sets.length && exercise.last?.workout === workout.id) {
    exercise.last = { workout: "", day: "", date: entry.lastDate, sets: entry.last };
  }
}
