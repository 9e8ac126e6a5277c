/* Waiting that an AbortSignal can end. */

/**
 * @param {number} ms
 * @param {AbortSignal} [signal] Ends the sleep early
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
