/* Waiting and waking. A phone whose screen sleeps stops its pages, and may drop their connections
 * unannounced. */

/** @param {AbortSignal} signal */
export async function aborted(signal) {
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
}

/**
 * @param {number} ms
 * @param {AbortSignal} [signal] Cuts it short
 * @returns {Promise<boolean>} Whether it slept to the end
 */
export function sleep(ms, signal) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve(!signal?.aborted);
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener("abort", end);
    if (signal?.aborted) end();
  });
}

/**
 * @param {() => void} listener Called when the page comes into view, as when a phone wakes
 * @param {AbortSignal} [signal] Stops the listening
 */
export function onVisible(listener, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
}

/**
 * A sleep that waking cuts short.
 * @param {number} ms
 */
export async function sleepOrWake(ms) {
  const controller = new AbortController();
  onVisible(() => controller.abort(), controller.signal);
  await sleep(ms, controller.signal);
  controller.abort();
}
