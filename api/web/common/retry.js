/* The retry policy, which every request and stream follows.
 *
 * - After a failure, or a reply that is not the API's, a request is sent again within a second, or
 *   when Retry-After says.
 * - If no data arrives, the connection is checked, and a request on a dead one is sent again.
 * - A request that is not safe to repeat is sent after such a check, and again only if the API
 *   itself has refused it.
 * - A server with another build of the pages refuses every request, and the page reloads.
 * - Past one of the server's limits, what the user asked for fails with the server's message. Only
 *   what keeps a page up to date waits, for as long as Retry-After says. */
import { connection } from "./connection-monitor.js";
import { translate } from "./language.js";
import { Problem, asProblem, unreachable } from "./problem.js";
import { sleep } from "./sleep.js";

const RETRY_MS = 500;

/**
 * @typedef {object} Policy
 * @property {boolean} [once] The request is not safe to repeat
 * @property {boolean} [failsAtLimit] The user asked for it, and is told of a 429
 * @property {number} [checkMs] The idle time after which the connection is checked
 * @property {number} [timeoutMs] The idle time that aborts an attempt; it doubles each time
 * @property {number} [giveUpMs] After this the request fails
 * @property {AbortSignal} [signal] Makes it fail at once
 * @property {(chunk: Uint8Array, isFirst: boolean) => void} [onChunk] Receives a stream's body
 */

/** False until the server accepts a page that was just reloaded, so that reloads cannot loop. */
let mayReload = !performance.getEntriesByType("navigation")
  .some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).type === "reload");

/** Never settles, so that a move that is being sent stays saved for the new page. */
function reload() {
  location.reload();
  return new Promise(() => {});
}

/**
 * Returns the response to the request that boot.js has begun, if this is that request.
 * @param {string} url
 * @param {AbortSignal} signal
 */
function takeEarlyResponse(url, signal) {
  const early = window.earlyRequest;
  if (early?.url !== url) return null;
  delete window.earlyRequest;
  signal.addEventListener("abort", () => early.controller.abort());
  return early.response;
}

/** @param {Response} response */
async function problemOf(response) {
  const { headers, status } = response;
  const isFromApi = headers.get("Content-Type") === "application/problem+json";
  const problem =
    isFromApi ? new Problem(status, await response.json().catch(unreachable)) : new Problem(0);
  const after = headers.get("Retry-After") ?? "";
  problem.retryAfterMs = 1000 * Number(after) || Date.parse(after) - Date.now() || 0;
  return problem;
}

/** @template Reply */
export class RetryingRequest {
  /**
   * @param {string} url
   * @param {RequestInit} init
   * @param {(body: Blob | null) => Reply | Promise<Reply>} parse Calls unreachable() if it is bad
   * @param {Policy} policy
   */
  constructor(url, init, parse, policy = {}) {
    this.url = url;
    this.init = init;
    this.parse = parse;
    this.policy = { checkMs: 1000, timeoutMs: 4000, ...policy };
    this.timeoutMs = this.policy.timeoutMs;
    this.receivedAt = 0;
  }

  async run() {
    const { signal: cancel, giveUpMs } = this.policy;
    const controller = new AbortController();
    const end = () => controller.abort();
    if (cancel?.aborted) end();
    cancel?.addEventListener("abort", end, { signal: controller.signal });
    if (giveUpMs) setTimeout(end, giveUpMs);
    try {
      return await this.retry(controller.signal);
    } finally {
      end();
      connection.report(this, null);
    }
  }

  /** @param {AbortSignal} signal */
  async retry(signal) {
    const { once, failsAtLimit } = this.policy;
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    let problem = new Problem(0);
    if (once) connection.check();
    for (;;) {
      const { checking } = connection;
      if (checking && !signal.aborted) await Promise.race([checking, aborted]);
      if (signal.aborted) throw problem;
      const attempt = new AbortController();
      const abort = () => attempt.abort();
      signal.addEventListener("abort", abort, { signal: attempt.signal });
      this.watch(attempt);
      try {
        return await this.parse(await this.send(attempt.signal));
      } catch (error) {
        const failure = asProblem(error);
        if (!failure.isTemporary || (failsAtLimit && failure.isPastLimit)) throw failure;
        if (once && failure.status === 0) {
          const message = translate("No answer came. Check whether it worked before trying again.");
          throw new Problem(0, { message });
        }
        if (attempt.signal.aborted) continue;
        problem = failure;
      } finally {
        abort();
      }
      connection.report(this, problem.body.message ?? "");
      // The delay is random, so that a room full of pages does not retry all at once.
      await sleep(Math.max(problem.retryAfterMs, RETRY_MS * (1 + Math.random())), signal);
    }
  }

  /**
   * Aborts the attempt if its connection is dead or it times out.
   * @param {AbortController} attempt
   */
  async watch(attempt) {
    const { checkMs } = this.policy;
    const { signal } = attempt;
    const idleMs = () => performance.now() - this.receivedAt;
    connection.addEventListener("dead", () => attempt.abort(), { signal });
    this.receivedAt = performance.now();
    while (await sleep(checkMs - idleMs() % checkMs, signal)) {
      if (idleMs() < checkMs) continue;
      await connection.check();
      if (idleMs() < this.timeoutMs || signal.aborted) continue;
      this.timeoutMs *= 2;
      attempt.abort();
    }
  }

  /**
   * Makes one attempt, and returns the body, or null for a 204.
   * @param {AbortSignal} signal
   */
  async send(signal) {
    const init = { ...this.init, signal, credentials: connection.pool };
    // With caching on, Firefox delays a request while another tab has the same stream open.
    const response = await (takeEarlyResponse(this.url, signal) ??
      fetch(this.url, { ...init, cache: "no-store" })).catch(unreachable);
    const type = response.headers.get("Content-Type") ?? "";
    if (response.status === 412 && mayReload) await reload();
    if (response.ok) mayReload = true;
    if (!response.ok || type.startsWith("text/html")) throw await problemOf(response);
    if (response.status === 204) return null;

    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    /** @type {Uint8Array[]} */
    const chunks = [];
    const { onChunk = (chunk) => chunks.push(chunk) } = this.policy;
    for (let count = 0; ; count++) {
      const { value } = await reader.read().catch(unreachable);
      if (!value || signal.aborted) break;
      this.receivedAt = performance.now();
      this.timeoutMs = this.policy.timeoutMs;
      onChunk(value, count === 0);
      connection.noteActivity();
      connection.report(this, null);
    }
    return signal.aborted ? unreachable() : new Blob(chunks, { type });
  }
}

/**
 * @param {Blob | null} body
 * @returns {Promise<any>}
 */
export function parseJson(body) {
  return new Response(body).json().catch(unreachable);
}
