// Takes over the screen of a running workout. If that fails, as without IndexedDB, the plain forms
// still work.

import { newID } from "../offline/clock.js";
import { csrfToken, load, outbox, sync } from "../offline/outbox.js";
import { noteRunning } from "../offline/shell.js";
import { root, withShortTimeout } from "../offline/site.js";
/** @import { Catalogue, Fields } from "../types.js" */
import { plain } from "../rules/marks.js";
import { say } from "../words.js";
import { describe, perform, tune, tuning } from "./actions.js";
import { convertWeight, dock, drafts, keepDraft, step } from "./dock.js";
import { answerRefusal } from "./refusals.js";
import { report, undo } from "./report.js";
import { runClock, skipRest } from "./rest.js";
import { draw } from "./screen.js";
import { fieldsOf, fillOrHide, find, setFields, slot } from "./slots.js";
import { go, linkTo, spotIn, workoutIn } from "./spot.js";
import { hasEditedText } from "./summary.js";

/** A second tap within this time is the same tap. */
const SETTLING = 600;

/** Storage key: the address that was last reloaded for the server to draw. */
const LEFT = "left-to-server";

const main = find("main");
/** Only the picker waits for it, so it holds up no set. @type {Catalogue} */
let catalogue = { offers: [], blanks: [] };
let isPlain = !("SubmitEvent" in globalThis);

let typedWeight = "";

/**
 * Logging out in another tab deletes the log. This screen must then not seem to work.
 */
const redraw = () => (outbox.log ? draw(outbox.log, catalogue) : location.reload());

/** How many calls of `attempt` are under way. Each redraws when it ends. */
let attempts = 0;

/** One tap changes the queue and the address several times. It is drawn only once. */
const redrawUnlessAttempting = () => attempts > 0 || redraw();

async function fetchCatalogue() {
  const response = await fetch(find("#messages").dataset.catalogue ?? "", { priority: "low" });
  catalogue = await response.json();
}

/** @type {Promise<void> | undefined} */
let fetching;

/** A fetch that fails is tried again by the next call. @returns {Promise<void>} */
function loadCatalogue() {
  fetching ??= fetchCatalogue().catch(() => {
    fetching = undefined;
    throw new RangeError(say("The list of exercises could not be fetched. Try again."));
  });
  return fetching;
}

/** @param {Fields} fields @param {import("./spot.js").Spot} spot */
async function performWithCatalogue(fields, spot) {
  const isOwn = spot.log.exercises.some(({ name }) => name === fields.exercise);
  if (fields.operation === "add-entry" && !isOwn) await loadCatalogue();
  await perform(fields, spot, catalogue);
}

/** Back closes a panel, and stays at the same exercise. @param {PopStateEvent} event */
function navigate({ isTrusted }) {
  const { entry } = fieldsOf(dock);
  if (isTrusted && entry && location.search.includes("entry="))
    go(linkTo(workoutIn(location), { entry }));
  else redrawUnlessAttempting();
}

/** Safari can lose IndexedDB until a reload, for which an installed app has no button. */
function recoverStorage() {
  outbox.isStorageLost = true;
  if (navigator.serviceWorker?.controller) location.reload();
  else redraw();
}

let isCatchingUp = false;

/** The other pages are brought up to date once the workout is over, and never between its sets. */
async function catchUpIfFinished() {
  const isFinished = !find("#summary").hidden && !outbox.waiting.length && !outbox.trouble;
  if (!isFinished || isCatchingUp) return;
  isCatchingUp = true;
  await import("../offline/copies.js").then(({ catchUp }) => catchUp()).catch(console.warn);
  isCatchingUp = false;
}

/** The worker may have answered with the blank screen, which is of no use without the script. */
async function leaveToServer() {
  await noteRunning(undefined);
  const isBlank = !find("#offline").hidden && workoutIn(location);
  if (isBlank && sessionStorage.getItem(LEFT) !== location.href) {
    sessionStorage.setItem(LEFT, location.href);
    location.reload();
  }
}

/** @returns {Promise<boolean>} whether the script is in charge */
async function takeOver() {
  outbox.wanted = workoutIn(location)?.replace("current", "") ?? "";
  const loading = loadCatalogue();
  loading.then(() => "live" in main.dataset && redraw(), console.warn);
  await load();
  const synced = sync();
  const isStale = find("#offline").hidden && !outbox.waiting.length;
  if (!find("#picker").hidden) await loading;
  if (!outbox.log) await synced;
  else if (isStale) await withShortTimeout(synced);
  // A set must never go to another exercise than the one that the page shows.
  const { entry, set } = fieldsOf(dock);
  const lacksEntry = () =>
    entry &&
    !outbox.waiting.length &&
    !outbox.log?.workouts.some(({ entries }) => entries.some(({ id }) => id === entry));
  if (lacksEntry()) await synced;
  if (!outbox.log || lacksEntry()) return false;

  runClock();
  if (entry) {
    if (dock.querySelector(".problem") || location.search.includes("kind=")) keepDraft();
    if (!outbox.waiting.length || location.search.includes("entry="))
      go(linkTo(workoutIn(location), { entry, set }));
  }
  report("");
  slot(main, "reload").addEventListener("click", () => location.reload());
  // If this throws, nothing may draw later: a hidden panel's forms work only through this script.
  redraw();
  outbox.addEventListener("change", redrawUnlessAttempting);
  addEventListener("popstate", navigate);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? redraw() : load().then(sync, recoverStorage),
  );
  outbox.addEventListener("change", catchUpIfFinished);
  setInterval(redraw, 20_000);
  main.dataset.live = "";
  return true;
}

const ready = (isPlain ? Promise.resolve(false) : takeOver())
  .catch(console.warn)
  .then((isInCharge) => {
    isPlain = !isInCharge;
    if (isPlain) leaveToServer().catch(console.warn);
    return isInCharge;
  });

/** Runs work and shows its error. @param {() => Promise<unknown>} work */
async function attempt(work) {
  attempts += 1;
  try {
    await work();
    fillOrHide(find("#messages"), "alert", "");
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    fillOrHide(find("#messages"), "alert", error.message);
    if (outbox.isStorageLost) keepDraft();
  } finally {
    attempts -= 1;
    redraw();
  }
}

/** @param {() => Promise<unknown>} work what a tap asks for */
function unlessDoubleTap(work) {
  if (main.classList.contains("settling")) return;
  main.classList.add("settling");
  attempt(work).finally(() => setTimeout(() => main.classList.remove("settling"), SETTLING));
}

/** @param {HTMLFormElement} form @param {Fields} fields */
function submit(form, fields) {
  const spot = outbox.log && spotIn(outbox.log);
  if (!spot) return redraw();
  if (form.matches("[role=search]")) {
    find("#q").blur();
  } else if (fields.operation === "describe") {
    // Leaving its field has saved it.
    find("#text").removeAttribute("open");
  } else if (fields.step && spot.lift) {
    step(fields.step, spot.lift);
    redraw();
  } else {
    if (form === dock && document.activeElement instanceof HTMLInputElement)
      document.activeElement.blur();
    unlessDoubleTap(() => (form.id === "undo" ? undo() : performWithCatalogue(fields, spot)));
  }
}

main.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (isPlain || !(form instanceof HTMLFormElement)) return;
  // The question about the routine is answered by the server. A panel that came hidden has no token
  // and no key of its own, and the key of one that came shown may have been used.
  if (form.id === "changes")
    return setFields(form, { csrf: csrfToken() || fieldsOf(find("#bar form")).csrf, key: newID() });
  event.preventDefault();
  const fields = fieldsOf(form);
  if (submitter instanceof HTMLButtonElement && submitter.name)
    fields[submitter.name] = submitter.value;
  if (await ready) submit(form, fields);
  else form.requestSubmit(submitter);
});

main.addEventListener("click", async (event) => {
  const target =
    event.target instanceof Element && event.target.closest("a[href], .refusals button");
  const { log } = outbox;
  if (isPlain || event.ctrlKey || event.metaKey) return;
  if (target instanceof HTMLButtonElement && log) unlessDoubleTap(() => answerRefusal(target, log));
  if (
    !(target instanceof HTMLAnchorElement) ||
    !target.href.startsWith(root.href) ||
    !workoutIn(target)
  )
    return;
  event.preventDefault();
  if (!(await ready)) return location.assign(target.href);

  // An upcoming set goes into the dock, not the URL.
  const { entry, set, panel, ...held } = Object.fromEntries(new URLSearchParams(target.search));
  if (entry && held.kind) drafts.set(entry, held);
  if (target.dataset.slot === "drop") skipRest();
  if (target.dataset.slot === "cancel") drafts.delete(fieldsOf(dock).set ?? "");
  go(linkTo(workoutIn(target), { entry, set, panel }));
});

main.addEventListener("input", ({ target }) => {
  const lift = "live" in main.dataset && outbox.log && spotIn(outbox.log).lift;
  if (target instanceof HTMLInputElement && target.name === "weight")
    typedWeight = plain(target.value);
  if (target instanceof HTMLInputElement && target.name === "unit" && lift)
    convertWeight(lift, typedWeight);
  else if (target instanceof Node && dock.contains(target)) keepDraft();
  if ("live" in main.dataset) redraw();
});

// A pinned note is kept however the lifter leaves the panel.
find("#options").addEventListener("change", ({ target }) => {
  const form = target instanceof HTMLElement && target.closest("form");
  const spot = "live" in main.dataset && outbox.log && spotIn(outbox.log);
  if (!form || !spot) return;
  attempt(async () => {
    const fields = tuning(fieldsOf(form));
    // The baseline for the next change.
    setFields(form, {
      was: JSON.stringify({ pinned_note: fields.pinned_note, rest: fields.rest }),
    });
    if (spot.workout && spot.lift) await tune(spot.workout, spot.lift, fields);
  });
});

/** So are a title and a note. @returns {Promise<void>} once they are safe on this device */
function keepText() {
  const form = find("#text form");
  const workout = "live" in main.dataset && outbox.log && spotIn(outbox.log).workout;
  const fields = fieldsOf(form);
  if (!workout || !hasEditedText()) return keepingText;
  const was = JSON.stringify({ title: fields.title, workout_note: fields.workout_note });
  keepingText = keepingText.then(() =>
    attempt(async () => {
      if (fieldsOf(form).was === was) return;
      await describe(workout, fields);
      setFields(form, { was });
    }),
  );
  return keepingText;
}

let keepingText = Promise.resolve();
find("#text form").addEventListener("change", keepText);
document.addEventListener("visibilitychange", keepText);
// On an iPhone, a tap on a link doesn't leave the field.
main.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || isPlain || !hasEditedText()) return;
  event.preventDefault();
  await keepText();
  if (!hasEditedText()) location.assign(link.href);
});

// Typing replaces a number, and doesn't add to it.
dock.addEventListener(
  "focusin",
  ({ target }) => target instanceof HTMLInputElement && target.select(),
);
