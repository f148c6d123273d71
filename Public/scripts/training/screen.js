// Draws the whole screen from the log on this device and the address.

/** @import { Catalogue, Log } from "../types.js" */
/** @import { Spot } from "./spot.js" */
import { serverTime } from "../offline/clock.js";
import { outbox, unsaved } from "../offline/outbox.js";
import { isOpen, minutesOf, setsSoFar } from "../rules/flow.js";
import { say } from "../words.js";
import { keepAwake } from "./awake.js";
import { drawLift } from "./lift.js";
import { drawOffline, drawOptions, drawOrder, drawPicker } from "./panels.js";
import { drawRefusals } from "./refusals.js";
import { setClockMode } from "./rest.js";
import { fill, fillOrHide, find } from "./slots.js";
import { linkTo, spotIn, workoutIn } from "./spot.js";
import { drawSummary } from "./summary.js";

const sections = [...document.querySelectorAll("main > section")].filter(
  (each) => each instanceof HTMLElement,
);

/**
 * A screen that can't be drawn is taken away, since its buttons would act on what it doesn't show.
 * @param {Log} log @param {Catalogue} catalogue
 */
export function draw(log, catalogue) {
  try {
    drawScene(log, catalogue);
  } catch (error) {
    for (const section of sections) section.hidden = true;
    const breakdown = say("This screen met an error. Your sets are kept. Reload it with a signal.");
    fillOrHide(find("#messages"), "breakdown", breakdown);
    fill(find("#messages"), { reload: true });
    throw error;
  }
}

/** @param {Log} log @param {Catalogue} catalogue */
function drawScene(log, catalogue) {
  const spot = spotIn(log);
  const { scene, workout, lift } = spot;
  const isOpening = Boolean(find(`#${scene}`).hidden);
  for (const section of sections) section.hidden = section.id !== scene;
  pin(spot);

  if (scene === "picker") drawPicker(spot, catalogue, isOpening);
  if (scene === "offline") drawOffline(log);
  if (scene === "summary" && workout) drawSummary(log, workout);
  if (workout && lift) {
    if (scene === "lift") drawLift(log, workout, lift, spot.set);
    if (scene === "options") drawOptions(log, workout, lift, isOpening);
    if (scene === "arrange") drawOrder(log, workout, lift);
  }
  drawBar(spot);
  const breakdown = outbox.waiting.length ? outbox.breakdown : "";
  fillOrHide(
    find("#messages"),
    "breakdown",
    breakdown && `${breakdown} ${say("Your sets wait on this device.")}`,
  );
  fill(find("#messages"), { reload: outbox.isStorageLost });
  drawRefusals();
  setClockMode(log.restClock);
  keepAwake(log.screen === "awake" && Boolean(workout && isOpen(workout, serverTime())));
  if (isOpening) find(`#${scene} :is(h2, [data-slot=submit])`).focus({ preventScroll: true });
}

/**
 * Puts the workout and the entry in the URL, so that another device's sets don't move this screen.
 * @param {Spot} spot
 */
function pin({ workout, lift, scene }) {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const url = linkTo(workout?.id, scene === "summary" ? {} : { ...query, entry: lift?.entry.id });
  if (workout && url.href !== location.href) history.replaceState(history.state, "", url);
  outbox.wanted = workoutIn(location)?.replace("current", "") ?? "";
}

/** A page's form that is waiting or refused is shown on the pages, and not here. */
const unsavedSteps = () =>
  unsaved([...outbox.waiting, ...outbox.refused].filter(({ workout }) => workout));
const hasRefusedStep = () => outbox.refused.some(({ workout }) => workout);

/** @param {Spot} spot */
function drawBar({ workout, scene }) {
  const minutes = workout && minutesOf(workout, serverTime());
  const soFar = workout?.openUntil && scene !== "summary" && setsSoFar(workout);
  const bar = fill(find("#bar"), {
    title: workout?.title ?? say("Workout"),
    minutes: minutes ? `${say("{1} min", minutes)} · ` : "",
    soFar: soFar ? `${soFar} · ` : "",
    saving: workout || unsavedSteps() ? savingState() : "",
    login: outbox.trouble === "login",
    finish: Boolean(workout?.openUntil) && scene !== "summary",
  });
  bar.classList.toggle("behind", Boolean(unsavedSteps() && (outbox.trouble || hasRefusedStep())));
}

/** @returns {string} */
function savingState() {
  if (!unsavedSteps()) return say("saved");
  if (hasRefusedStep()) return say("{1} not saved", unsavedSteps());
  return outbox.trouble ? say("{1} waiting", unsavedSteps()) : say("saving…");
}
