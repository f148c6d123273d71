// Draws the exercise that is being done, with its sets.

import { serverTime } from "../offline/clock.js";
import { outbox } from "../offline/outbox.js";
import { root } from "../offline/site.js";
import { isPast } from "../offline/steps.js";
import { isWarmUp, notation, remarks } from "../rules/effort.js";
import { IDLE_TIMEOUT, isOpen, isPlanDone, latestEntry, supersetLabel } from "../rules/flow.js";
/** @import { Lift, Log, Workout } from "../types.js" */
/** @import { Row } from "../rules/prefill.js" */
import { written } from "../rules/marks.js";
import { dropSet, plusHint } from "../rules/offers.js";
import { progressIn } from "../rules/plan.js";
import { exerciseOf, liftOf, nextSet, rowsOf } from "../rules/prefill.js";
import { recordOf } from "../rules/records.js";
import { keyOf } from "../rules/search.js";
import { dateLocale, say, titleOf } from "../words.js";
import { dock, drawDock, showProblems } from "./dock.js";
import { drawExercises } from "./exercises.js";
import { copy, fill, fillOrHide, find, slot } from "./slots.js";
import { linkTo } from "./spot.js";

/** @type {Intl.DateTimeFormatOptions} */
const SHORT_DATE = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" };

const section = find("#lift");
/** The row that was last brought into view. */
let shown = "";

/**
 * @param {Log} log
 * @param {Workout} workout
 * @param {Lift} lift
 * @param {string} [corrected] the ID of a set
 */
export function drawLift(log, workout, lift, corrected) {
  const entry = lift.entry.id;
  const held = drawDock(log, workout, lift, corrected);
  const rows = rowsOf(lift, (!corrected && held) || nextSet(lift));
  const current = rows.find((row) => (corrected ? row.id === corrected : row.state === "next"));
  const record = recordOf(log, workout, lift.entry);
  const { lastDate, lastComment, plan, sets } = lift.entry;
  const alternative = !sets.length && plan?.alternatives?.[0];
  const day = new Date(workout.day).toLocaleDateString(dateLocale, SHORT_DATE);
  const isOver = !isOpen(workout, serverTime());
  drawExercises(log, workout, lift.entry);
  drawDropOffer(log, workout, Boolean(corrected) || held?.kind === "drop");
  fillOrHide(section, "alternative", alternative ? say("or {1}", titleOf(alternative)) : "");
  fill(section, {
    label: supersetLabel(workout, lift.entry),
    heading: titleOf(lift.exercise.name),
    history: new URL(`exercises/${lift.exercise.id}`, root),
    // Without a signal, the fragment finds an exercise that is too new to have a copy of its page.
    howTo: new URL(
      `exercises/${lift.exercise.id}/how-to#${keyOf(lift.exercise.catalogueName ?? "")}`,
      root,
    ),
    lastDate: lastDate || say("Last time"),
    lastComment: lastComment ? say("Last time: {1}", lastComment) : "",
    goal: held && !corrected ? plusHint(lift, held) : "",
    plus: Boolean(current?.isPlus),
    alternative: linkTo(workout.id, { entry, panel: "options" }),
    options: linkTo(workout.id, { entry, panel: "options" }),
    cancel: linkTo(workout.id, { entry }),
    reason: lift.entry.plan?.reason ?? "",
    done: !isOver && isPlanDone(workout),
    pinned: [lift.exercise.cue, lift.entry.plan?.note, lift.exercise.pinnedNote]
      .filter(Boolean)
      .join(" · "),
    day,
    over: isOver,
    pastDay: day,
    past: !isOver && isPast(log, workout, Number(workout.openUntil) - IDLE_TIMEOUT),
    rows: rows.map((row) => {
      const item = drawRow(workout, lift, row, row === current);
      fillOrHide(item, "record", record && record.id === row.id ? record.label : "");
      return item;
    }),
    submit: submitLabel(current?.number, Boolean(corrected)),
  });

  const place = [entry, corrected, lift.entry.sets.length].join();
  if (place === shown) return;
  // The first drawing leaves alone what the server showed, and what the lifter has opened since.
  if (shown) {
    showProblems({});
    find("details", dock).removeAttribute("open");
  }
  shown = place;
  reveal();
}

function reveal() {
  const parts = section.querySelectorAll(".exercises [aria-current=true], .current");
  for (const part of [...parts, ...section.querySelectorAll(".set[aria-current=true]")])
    part.scrollIntoView({ block: "nearest" });
}

// The list gets shorter when the dock opens, or a message appears.
const resizing = new ResizeObserver(reveal);
for (const part of [find(".board"), slot(section, "rows")]) resizing.observe(part);

/**
 * The offer is for the workout's latest set, since the screen may have gone on to the next exercise.
 * @param {Log} log @param {Workout} workout @param {boolean} isDockTaken
 */
function drawDropOffer(log, workout, isDockTaken) {
  const latest = latestEntry(workout);
  const set = latest && !isDockTaken ? dropSet(liftOf(log, workout, latest)) : undefined;
  const name = latest && titleOf(exerciseOf(log, latest).name);
  fillOrHide(
    dock,
    "drop",
    set ? say("{3}: drop set with {1} {2}", written(set.weight), set.unit, name) : "",
  );
  fill(dock, { drop: linkTo(workout.id, { entry: latest?.id, ...set }) });
}

/**
 * @param {Workout} workout
 * @param {Lift} lift
 * @param {Row} row
 * @param {boolean} isCurrent
 * @returns {HTMLElement}
 */
function drawRow(workout, { entry, exercise }, row, isCurrent) {
  const isWaiting = row.id && outbox.waiting.some(({ fields }) => fields.set === row.id);
  const state = isWaiting ? "waiting" : row.state;
  const isExtra = state === "next" && progressIn(entry)?.remaining.length === 0;
  const next = isExtra ? say("extra") : say("next");
  const item = copy("row", {
    number: row.number === "W" ? say("W") : row.number,
    last: row.last ? notation(row.last, exercise.kind) : "–",
    lastRPE: row.last?.rpe ? ` @${written(row.last.rpe)}` : "",
    lastNote: row.last?.note ?? "",
    today: row.isPlus ? plusNotation(row.set, exercise.kind) : notation(row.set, exercise.kind),
    mark: { logged: say("saved"), waiting: say("waiting"), next }[state] ?? "",
    remarks:
      remarks(isWarmUp(row.set) ? { ...row.set, kind: "normal" } : row.set) || (row.aim ?? ""),
    doubt: Boolean(row.isDoubtful),
  });
  const link = find("a", item);
  link.setAttribute(
    "href",
    linkTo(workout.id, { entry: entry.id, set: row.id, ...(state === "later" && row.set) }).href,
  );
  link.setAttribute("aria-current", String(isCurrent));
  link.classList.toggle("missed", row.set.reps === "0");
  link.dataset.state = state;
  return item;
}

/** @param {Row["set"]} set @param {string} kind @returns {string} "100 kg × 5+" or "5+ reps" */
function plusNotation(set, kind) {
  if (set.time) return notation(set, kind);
  const isWeighed = set.weight && (set.weight !== "0" || kind === "weighted");
  return isWeighed ? `${notation(set, kind)}+` : say("{1}+ reps", set.reps);
}

/** @param {string | undefined} number of the set @param {boolean} isCorrection @returns {string} */
function submitLabel(number, isCorrection) {
  if (number === "W") return isCorrection ? say("Save warm-up") : say("Log warm-up");
  return isCorrection ? say("Save set {1}", number) : say("Log set {1}", number);
}
