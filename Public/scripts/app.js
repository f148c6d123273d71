// Runs on every page: sends whatever is waiting, keeps the app ready for offline use, and clears up after logging out.

import { discard, load, outbox, sync, unsaved } from "./offline/outbox.js";
import { forgetShell, keepShell } from "./offline/shell.js";
import { lifter, root, storageName } from "./offline/site.js";
import { startPlan } from "./offline/start.js";
import { keepLog, readStore } from "./offline/store.js";

/** Set by a form that may change the log, and holding the lifter's ID, for the page that follows. */
const POSTED = `${storageName}:posted`;
const banner = document.getElementById("outbox");
const starter = document.getElementById("start")?.closest("form");
/** How long starting a routine waits for a poor signal. */
const START_WAIT = 1500;
const isToday = location.pathname === root.pathname;

function showBanner() {
  if (!banner) return;
  banner.hidden = !unsaved() || (!outbox.trouble && !outbox.refused.length);
  banner.textContent = outbox.refused.length
    ? `Not saved: ${unsaved()}. Tap to fix.`
    : `Waiting on this device: ${unsaved()}.`;
}

/** The queue stays, for when the same lifter logs in again. */
const forget = () => Promise.allSettled([forgetShell(), keepLog(() => undefined)]);

/** @param {SubmitEvent} event */
async function logOut(event) {
  event.preventDefault();
  await load().catch(console.error);
  if (outbox.waiting.length) await sync();
  const warning = `Not saved yet: ${unsaved()}. This device will keep that until you log in on it again. Log out anyway?`;
  if (unsaved() && !confirm(warning)) return;
  await forget();
  if (event.target instanceof HTMLFormElement) event.target.submit();
}

/** @param {Promise<unknown>} work */
const briefly = (work) => Promise.race([work, new Promise((resolve) => setTimeout(resolve, START_WAIT))]);

/**
 * The server plans a workout that it can be asked for. Only when it doesn't answer in time is this device's plan used,
 * which may be out of date.
 * @param {HTMLFormElement} form
 */
async function startRoutine(form) {
  form.inert = true;
  const isReached = await briefly(sync().then(() => !outbox.trouble));
  const { log } = outbox;
  const plan = !isReached && log?.plans?.find(({ routine }) => routine === new FormData(form).get("routine"));
  const workout = log && plan && (await startPlan(log, plan).catch(console.warn));

  form.inert = false;
  if (workout) location.assign(new URL(`workouts/${workout}`, root));
  else form.submit();
}

async function welcome() {
  const hasPosted = sessionStorage.getItem(POSTED);
  sessionStorage.removeItem(POSTED);
  outbox.addEventListener("change", showBanner);
  await load();
  const wasBehind = outbox.waiting.length > 0;
  // The workout screen has no banner, and syncs for itself.
  if (banner && (wasBehind || hasPosted || isToday || starter || !outbox.log)) await sync();
  if (isToday && banner && wasBehind && !outbox.waiting.length && !starter?.inert) location.reload();
}

/** For the login page. @param {HTMLElement} notice */
async function seeOff(notice) {
  const reason = new URLSearchParams(location.search).get("after");
  if (reason) await forget();
  const { operations } = await readStore();
  const gone = operations.filter((each) => reason === "deletion" && each.lifter === sessionStorage.getItem(POSTED));
  if (gone.length) await discard(gone);
  const waiting = unsaved(operations.filter((each) => !gone.includes(each)));
  Object.assign(notice, { hidden: !waiting, textContent: `Waiting on this device for a login: ${waiting}.` });
}

if (lifter) {
  document.getElementById("log-out")?.closest("form")?.addEventListener("submit", logOut);
  addEventListener("submit", (event) => event.defaultPrevented || sessionStorage.setItem(POSTED, lifter));
  addEventListener("online", sync);
  // Without storage or a network, pages work as they do without scripts.
  welcome().then(keepShell).catch(console.warn);
  starter?.addEventListener("submit", (event) => {
    event.preventDefault();
    startRoutine(starter);
  });
} else if (banner) {
  seeOff(banner).catch(console.warn);
}
