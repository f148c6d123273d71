// Counts views, and shows a video's owner how far its conversion has come.
import { fetchPage, sleep } from "./page.js";

/** @param {EventTarget | null} target */
function noteView(target) {
  const element = target instanceof Element && target.closest("[data-view]");
  if (!(element instanceof HTMLElement)) return;
  navigator.sendBeacon(
    element.dataset.view ?? "",
    new URLSearchParams({ csrf: element.dataset.token ?? "" }),
  );
  element.removeAttribute("data-view");
}

/** Pauses a video when its details element closes. @param {Event} event */
function playOrPause({ target }) {
  if (!(target instanceof HTMLDetailsElement)) return;
  const video = target.querySelector("video");
  if (!target.open) return video?.pause();
  // If the browser blocks this, the video still has its own play button.
  video?.play().catch(console.warn);
  video?.scrollIntoView({ block: "nearest" });
}

export function tendPlayers() {
  // A video can be started before this script has loaded.
  for (const video of document.querySelectorAll("video"))
    if (!video.paused || video.played.length) noteView(video);
  // The play and toggle events don't bubble.
  addEventListener("play", ({ target }) => noteView(target), true);
  addEventListener("toggle", playOrPause, true);
  addEventListener("click", ({ target }) => target instanceof HTMLVideoElement || noteView(target));
}

/** @param {HTMLElement} shown */
export async function followConversion(shown) {
  if (!["waiting", "converting"].includes(shown.dataset.state ?? "")) return;
  await sleep(1500);
  const page = await fetchPage(location.href);
  const fresh = page ? page.getElementById(shown.id) : shown;
  if (!fresh) return location.reload();
  // Reparsed, since a video element made in another document doesn't load in every browser.
  if (fresh !== shown) shown.outerHTML = fresh.outerHTML;
  followConversion(document.getElementById(shown.id) ?? shown);
}
