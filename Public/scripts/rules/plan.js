// How far a lift's sets have got through its plan, as in PlanProgress.swift and Branch.swift.

/** @import { Asked, Branch, Entry, Exercise, Fields } from "../types.js" */
/**
 * @typedef {{target: Fields, set: Fields}} Filled A planned set, and the set that was done for it.
 * @typedef {{filled: Filled[], remaining: Fields[], hasJustAdvanced: boolean}} Progress
 */
import { loadOf } from "./effort.js";
import { seconds } from "./numbers.js";

/** A set that is heavier than its target, with under this share of its reps, is an extra one. */
const EXTRA_SHARE = 0.5;

/**
 * Warm-ups and drop sets don't count as planned sets.
 * @param {Fields} set or a target
 * @returns {boolean}
 */
export const fillsTarget = (set) => set.kind !== "warm-up" && set.kind !== "drop";

/** @param {Fields[]} rows @returns {Fields[]} one for each set */
const spelledOut = (rows) => rows.flatMap((row) => Array(Number(row.sets)).fill(row));

/** @param {Fields} target @returns {boolean} */
export const hasWeight = (target) => Boolean(target.weight) && target.unit !== "top";

/** @param {Fields} set @param {Fields} target @returns {number} reps, or else seconds */
function amountOf(set, target) {
  const isTimed = !target.reps && target.time;
  return isTimed ? seconds(set.time ?? "0") : Number(set.reps ?? 0);
}

/** @param {Filled} pair @returns {number} */
const spareOf = ({ target, set }) => amountOf(set, target) - amountOf(target, target);

/**
 * Whether one weight is less than another, allowing for rounding between units.
 * @param {Fields} set @param {Fields} other @param {Asked} plan @returns {boolean}
 */
function isLighter(set, other, { isAssisted }) {
  const kind = isAssisted ? "assisted" : "weighted";
  const halfStep = Math.min(Math.max(Math.abs(loadOf(other, kind)) / 5, 1.15), 2.5);
  const tolerance = set.weight && set.unit !== other.unit ? halfStep : 0.02;
  return loadOf(other, kind) - loadOf(set, kind) > tolerance;
}

/** @param {Fields} set @param {Fields} target @param {Asked} plan @returns {boolean} */
const isExtra = (set, target, plan) =>
  hasWeight(target) &&
  Boolean(set.weight) &&
  !target.in_all &&
  isLighter(target, set, plan) &&
  Number(set.reps ?? 0) < Number(target.reps ?? 0) * EXTRA_SHARE;

/** @param {number[] | undefined} range @param {number | undefined} value @returns {boolean} */
const allows = (range, value) =>
  !range || (value !== undefined && value >= (range[0] ?? 0) && value <= (range[1] ?? 0));

/**
 * The reps of the heaviest plus set, and how far that is over its target. A light one is short.
 * @param {Filled[]} filled @param {Asked} plan @returns {{reps: number, over: number} | undefined}
 */
function plusSetOf(filled, plan) {
  /** @param {Filled} pair */
  const load = ({ target, set }) =>
    loadOf(hasWeight(target) ? target : set, plan.isAssisted ? "assisted" : "weighted");
  const [pair] = filled
    .filter(({ target }) => target.effort === "amrap")
    .sort((a, b) => load(b) - load(a));
  if (!pair) return undefined;
  const { target, set } = pair;
  const asked = amountOf(target, target);
  const isLight = hasWeight(target) && isLighter(set, target, plan);
  const reps = Math.min(amountOf(set, target), isLight ? Math.max(asked - 1, 0) : Infinity);
  return { reps, over: reps - asked };
}

/** @param {Branch} branch @param {Filled[]} filled @param {Asked} plan @returns {boolean} */
function fits(branch, filled, plan) {
  const plusSet = plusSetOf(filled, plan);
  const isMade = filled.every(
    (pair) =>
      !(hasWeight(pair.target) && isLighter(pair.set, pair.target, plan)) &&
      (spareOf(pair) >= 0 || pair.target.in_all),
  );
  const isAtTop = filled.every(
    ({ target, set }) =>
      amountOf(set, target) >= amountOf({ reps: target.up_to, time: target.time_up_to }, target),
  );
  const total = filled.reduce((sum, { target, set }) => sum + amountOf(set, target), 0);
  return (
    allows(branch.plusReps, plusSet?.reps) &&
    allows(branch.overTarget, plusSet?.over) &&
    allows(branch.totalReps, total) &&
    (branch.isMade ?? isMade) === isMade &&
    (!branch.needsTopOfRange || isAtTop)
  );
}

/**
 * What is left of a plan once a set has filled its first working target.
 * @param {Fields[]} after the targets after that one @param {Filled} pair @returns {Fields[]}
 */
function leftAfter(after, pair) {
  const { target, set } = pair;
  if (target.in_all && spareOf(pair) < 0) {
    return [{ ...target, reps: String(-spareOf(pair)) }, ...after];
  }
  if (!target.until || Number(set.rpe ?? 0) < Number(target.until)) return after;
  const other = after.findIndex((each) => each !== target);
  return other < 0 ? [] : after.slice(other);
}

/** @param {Asked} plan @param {Fields[]} sets @returns {Progress} */
export function progressAfter(plan, sets) {
  /** @type {Filled[]} */
  const filled = [];
  let remaining = spelledOut(plan.targets);
  let branches = plan.branches ?? [];
  let hasJustAdvanced = false;
  for (const set of sets) {
    if (!fillsTarget(set)) {
      hasJustAdvanced = remaining[0]?.kind === set.kind;
      if (hasJustAdvanced) remaining = remaining.slice(1);
      continue;
    }
    const index = remaining.findIndex(fillsTarget);
    const target = remaining[index];
    hasJustAdvanced = Boolean(target && !isExtra(set, target, plan));
    if (!target || !hasJustAdvanced) continue;
    filled.push({ target, set });
    remaining = leftAfter(remaining.slice(index + 1), { target, set });
    if (remaining.some(fillsTarget)) continue;
    const added = branches.find((branch) => fits(branch, filled, plan))?.targets ?? [];
    remaining = [...remaining, ...spelledOut(added)];
    branches = [];
  }
  return { filled, remaining, hasJustAdvanced };
}

/** @param {Entry} entry @returns {Progress | undefined} */
export const progressIn = ({ plan, sets }) =>
  plan &&
  progressAfter(
    plan,
    sets.map((set) => set.content),
  );

/**
 * @param {Entry} entry
 * @param {Fields[]} done
 * @returns {Fields | undefined} the target after `done`
 */
export const targetAfter = ({ plan }, done) => plan && progressAfter(plan, done).remaining[0];

/** @param {Entry} entry @returns {number | undefined} */
export const setsToGo = (entry) => progressIn(entry)?.remaining.filter(fillsTarget).length;

/** @param {Entry} entry @returns {boolean} */
export const isWaiting = (entry) =>
  !entry.isSkipped && (setsToGo(entry) ?? Number(!entry.sets.length)) > 0;

/**
 * The sets that an exercise takes over in a swap.
 * @param {Pick<Entry, "plan"> | undefined} replaced
 * @param {Exercise} exercise
 * @param {boolean} keepsReps false if it is offered the reps of its own last time
 * @returns {Asked | undefined}
 */
export function substitute(replaced, { measures }, keepsReps) {
  const { targets = [], rest, slot, isEasy } = replaced?.plan ?? {};
  const hasReps = targets.some(({ time, distance }) => !time && !distance);
  if (!measures.includes("reps") || !hasReps) return undefined;
  const sets = targets.filter(fillsTarget).map(({ sets, reps, in_all, aim }) => ({
    sets,
    ...(reps && (keepsReps || in_all) && { reps }),
    ...(in_all && { in_all, aim }),
  }));
  return { targets: sets, rest, slot, isEasy };
}
