// Sends the queue, oldest first, and keeps this device's copy of the log up to date.
//
// An operation leaves the queue only on the server's verdict. Until then it is resent under the
// same key, so it acts once even if a response is lost or two tabs both send it.

import { say, sayCount } from "../words.js";
/** @import { Extras, Fields, Log, Operation } from "../types.js" */
import { newID, serverTime, setClock, wasSetBack } from "./clock.js";
import { lifter, root, withShortTimeout } from "./site.js";
import { applySnapshot } from "./snapshot.js";
import { apply } from "./steps.js";
import { changeQueue, keepLog, readStore, settle } from "./store.js";

const QUEUE_VERSION = "1";
const SNAPSHOT_VERSION = 1;
/**
 * After this many 500s in a row, an operation is set aside so that the rest can be sent.
 */
const MOST_ERRORS = 3;
const TIMEOUT = 10_000;
const LONGEST_WAIT = 10_000;

/**
 * Operations that `apply` fully reproduces on an open workout, so no snapshot need follow. A set
 * that is corrected or removed may have held a record, which only the server can replace.
 */
const FULLY_APPLIED =
  /^log-set$|^(move|pair|skip|unskip)-entry$|warm-ups$|^tune-exercise$|^describe$/;

class LoggedOut extends Error {}
class Breakdown extends Error {}

/** The queue's state. Dispatches "change", and "verdict" with each answer as its `detail`. */
export const outbox = Object.assign(new EventTarget(), {
  /** The log with waiting operations applied. @type {Log | undefined} */
  log: undefined,
  /** @type {Operation[]} */
  waiting: [],
  /** @type {Operation[]} */
  refused: [],
  /** Why the last attempt failed. @type {"" | "network" | "login"} */
  trouble: "",
  /** The server's message for that failure, if any. */
  breakdown: "",
  /** Whether the browser has stopped letting this page use its storage. */
  isStorageLost: false,
  /** A workout that the page needs, even if it is finished. */
  wanted: "",
  /** The workout last requested with a snapshot. If the log lacks it, so does the server. */
  fetched: "",
});

/** The CSRF token. Never stored, so it always comes from the current login. */
let token = "";
export const csrfToken = () => token;
/** @type {Promise<void> | undefined} */
let running;
let isDue = false;
let wantsSnapshot = false;
let errors = 0;
/** Only the oldest operation is ever sent, so the one after a verdict has not been sent before. */
let hasHadVerdict = false;
/** Whether this page has asked the browser never to evict the queue. Firefox asks the lifter. */
let hasAskedToPersist = false;
let wait = 0;
let timer = 0;

export async function load() {
  const { log, operations } = await readStore();
  const own = operations.filter((operation) => operation.lifter === lifter);
  outbox.waiting = own.filter((operation) => !operation.refusal);
  outbox.refused = own.filter((operation) => operation.refusal);
  outbox.log = applyPending(log, outbox.waiting);
  outbox.dispatchEvent(new Event("change"));
}

/**
 * Drops a log from another release, since the queue must be sent regardless.
 * @param {Log | undefined} log @param {Operation[]} operations
 * @returns {Log | undefined} with the operations applied
 */
function applyPending(log, operations) {
  if (log?.lifter !== lifter || log.version !== SNAPSHOT_VERSION) return undefined;
  try {
    for (const operation of operations) apply(log, structuredClone(operation));
    return log;
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/**
 * Resolves once the operation is safe on this device.
 * @param {string} workout @param {Fields} fields @param {string} subject @param {Extras} [extras]
 * @param {Operation} [replaced] a refused operation to replace, keeping its time
 * @throws {RangeError} with a message for the lifter
 */
export async function enqueue(workout, fields, subject, extras = {}, replaced) {
  if (wasSetBack()) await withShortTimeout(sync());
  const at = replaced?.fields.at ?? fields.at ?? String(serverTime());
  await add([step(workout, { ...fields, at }, subject, extras)], replaced && [replaced]);
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToPersist = true;
}

/**
 * Queues a form that isn't a step of a workout.
 * @param {string} path @param {Fields} fields @param {string} [subject] left out for a quiet one
 * @param {Operation[]} [replaced]
 */
export async function enqueueForm(path, fields, subject = "", replaced = []) {
  const sent = { key: newID(), ...fields, at: fields.at || String(serverTime()) };
  const form = { lifter, workout: "", path, fields: sent, subject, extras: {}, isQuiet: !subject };
  await add([form], replaced);
}

/**
 * @param {string} workout @param {Fields} fields with the time
 * @param {string} subject @param {Extras} extras @returns {Operation}
 */
export function step(workout, fields, subject, extras) {
  const filled = Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
  const sent = { version: QUEUE_VERSION, ...filled, key: newID() };
  return { lifter, workout, fields: sent, subject, extras };
}

/**
 * Stores operations, all or none, and begins to send them.
 * @param {Operation[]} operations @param {Operation[]} [replaced]
 * @throws {RangeError} with a message for the lifter
 */
export async function add(operations, replaced) {
  await changeQueue(operations, replaced).catch((error) => {
    outbox.isStorageLost = true;
    throw new RangeError(say("Not saved: this device could not store it ({1}).", error));
  });
  await load();
  flush();
}

/** @param {Operation[]} operations */
export async function discard(operations) {
  await changeQueue([], operations);
  await load();
}

/**
 * Sends the queue and fetches the snapshot. Never rejects: it retries later.
 * @returns {Promise<void>}
 */
export function sync() {
  wantsSnapshot = true;
  return flush();
}

/**
 * Sends the queue. Fetches the snapshot only if this device's log may differ.
 * @returns {Promise<void>}
 */
function flush() {
  isDue = true;
  running ??= run().finally(() => {
    running = undefined;
  });
  return running;
}

async function run() {
  while (isDue) {
    isDue = false;
    clearTimeout(timer);
    try {
      await drain();
      outbox.trouble = "";
      outbox.breakdown = "";
      wait = 0;
    } catch (error) {
      outbox.trouble = error instanceof LoggedOut ? "login" : "network";
      outbox.breakdown = error instanceof Breakdown ? error.message : "";
      token = "";
      wait = Math.min(wait * 2 || 500, LONGEST_WAIT);
      if (outbox.waiting.length || !outbox.log) timer = setTimeout(sync, wait);
    }
    await load().catch(console.error);
  }
}

async function drain() {
  if (!token) await refresh();
  await load();
  while (outbox.waiting[0]) {
    await send(outbox.waiting[0]);
    await load();
  }
  const isCurrent = !wantsSnapshot && outbox.log?.revision !== undefined;
  if (!isCurrent && !(await refresh())) isDue = true;
}

/**
 * @param {string} path @param {URLSearchParams} [body] @param {number} [timeout]
 * @returns {Promise<any>} its JSON
 */
export async function request(path, body, timeout = TIMEOUT) {
  const response = await fetch(new URL(path, root), {
    method: body ? "POST" : "GET",
    body,
    headers: { accept: "application/json" },
    redirect: "manual",
    signal: AbortSignal.timeout?.(timeout),
  });
  if (response.type === "opaqueredirect") throw new LoggedOut();
  if (body?.has("key")) {
    errors = response.status === 500 ? errors + 1 : 0;
    if (errors >= MOST_ERRORS)
      return { saved: false, reason: say("The server met an error of its own.") };
    if (response.status === 413) return { saved: false, reason: say("It is too long.") };
  }
  // An error page, or the welcome page of a gym's Wi-Fi, fails here.
  const answer = await response.json();
  if (answer.breakdown) throw new Breakdown(answer.breakdown);
  const revision = response.headers.get("lifter-revision");
  return revision ? { ...answer, revision: Number(revision) } : answer;
}

/** @param {Operation} operation */
async function send(operation) {
  const body = new URLSearchParams({ ...operation.fields, csrf: token });
  if (hasHadVerdict) body.set("first_try", "1");
  hasHadVerdict = false;
  const verdict = await request(operation.path ?? `workouts/${operation.workout}`, body);
  const { saved, reason, revision, gone } = verdict;
  if (typeof saved !== "boolean") throw new TypeError("The answer is not a verdict.");
  errors = 0;
  hasHadVerdict = true;
  if (operation.fields.gym) wantsSnapshot = true;
  if (operation.isQuiet) return changeQueue([], [operation]);

  // The latest operation on a set supersedes any refused ones, so that fixing restores one set or
  // none.
  const { fields, extras } = operation;
  // A saved correction covers only the parts that it changed.
  const isPartial = saved && fields.was;
  const earlier = outbox.refused.filter(
    (other) => fields.set && other.fields.set === fields.set && !isPartial,
  );
  const restored = extras.set && {
    ...extras.set.content,
    operation: "log-set",
    at: String(extras.set.at),
  };
  const first = earlier[0] && {
    operation: earlier[0].fields.operation,
    at: earlier[0].fields.at,
    was: earlier[0].fields.was ?? "",
  };
  const refused = {
    ...operation,
    fields: { ...fields, ...first, ...restored },
    refusal: reason,
    isGone: gone,
  };
  if (!saved) wantsSnapshot = true;
  await settle(saved ? operation : refused, earlier, (log) => applySaved(log, operation, revision));
  outbox.dispatchEvent(new CustomEvent("verdict", { detail: { ...verdict, key: fields.key } }));
}

/**
 * The log keeps a revision only if this operation is the server's only change since the previous
 * one.
 * @param {Log | undefined} kept
 * @param {Operation} operation
 * @param {number} [revision] the server's, after it
 * @returns {Log | undefined}
 */
function applySaved(kept, operation, revision) {
  const log = applyPending(kept, [operation]);
  if (!log) return undefined;
  const isNext = log.revision !== undefined && revision === log.revision + 1;
  const isOpen =
    (log.workouts.find(({ id }) => id === operation.workout)?.openUntil ?? 0) > serverTime();
  const isWhole = isNext && isOpen && FULLY_APPLIED.test(operation.fields.operation ?? "");
  return { ...log, revision: isWhole ? revision : undefined };
}

/** @returns {Promise<boolean>} false if the snapshot must be refetched */
async function refresh() {
  wantsSnapshot = false;
  const { settled } = await readStore();
  const wanted =
    outbox.wanted || (outbox.waiting.filter(({ workout }) => workout).at(-1)?.workout ?? "");
  const asked = Date.now();
  const {
    token: fresh,
    now,
    ...log
  } = /** @type {Log & {token: string, now: number}} */ (
    await request(`snapshot.json?workout=${wanted}`)
  );
  if (log.lifter !== lifter) throw new LoggedOut();
  token = fresh;
  setClock(now, asked);

  const isKept = await keepLog((old) => applySnapshot(applyPending(old, []), log, wanted), settled);
  if (isKept) outbox.fetched = wanted;
  else wantsSnapshot = true;
  return isKept;
}

/**
 * @param {Operation[]} [all]
 * @returns {string} such as "3 sets", or "" if nothing is waiting or refused
 */
export function unsaved(all = [...outbox.waiting, ...outbox.refused]) {
  const latestOnSet = new Map(all.map(({ fields }) => [fields.set, fields.operation]));
  const sets = all.filter(
    ({ fields }) => fields.operation === "log-set" && latestOnSet.get(fields.set) !== "remove-set",
  ).length;
  if (sets) return sayCount("{1} set", "{1} sets", sets);
  const changes = all.filter(({ isQuiet }) => !isQuiet).length;
  return changes ? sayCount("{1} change", "{1} changes", changes) : "";
}
