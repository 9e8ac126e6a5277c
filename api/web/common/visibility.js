/* Notices when the page becomes visible again. A sleeping phone stops its pages, and may drop their
 * connections without an error. */
import { sleep } from "./sleep.js";

/**
 * @param {() => void} listener Called when the page comes into view, as when a phone wakes
 * @param {AbortSignal} [signal] Removes the listener
 */
export function onVisible(listener, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
}

/**
 * Sleeps, but returns early if the page becomes visible.
 * @param {number} ms
 */
export async function sleepOrWake(ms) {
  const controller = new AbortController();
  onVisible(() => controller.abort(), controller.signal);
  await sleep(ms, controller.signal);
  controller.abort();
}
