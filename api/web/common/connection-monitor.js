/* Tracks whether the server can be reached, and looks for a working connection when it cannot.
 *
 * A page cannot close an HTTP/2 connection, and Chromium goes on using a dead one for 20 s. But it
 * keeps separate pools of connections for requests with and without cookies. The page uses one
 * pool, and changes to the other when a probe gets through only there. Firefox has one HTTP/2
 * connection for both, so there the page must wait until Firefox gives it up. */
import { sleep } from "./sleep.js";

const PROBE_PAUSE_MS = 1000;
const BRIEF_PROBE_MS = 1800;
const LONG_PROBE_MS = 30000;
const PROBES_BESIDE_REQUESTS = 10; // After this many, requests are aborted to make room
const POOL_SIZE = 6;
const PING_MS = 11000;

/** @type {RequestCredentials[]} */
const POOLS = ["same-origin", "omit"];

/**
 * Returns a probe's timeout. A handshake that began in an outage can hang for 30 s. Chromium allows
 * six per pool, and starts another only when more requests are waiting than it has handshakes.
 * Leaving one probe in four waiting therefore starts a new handshake every four seconds. That is
 * done in the spare pool, and after 20 s in the first pool too, because by then the spare is full
 * and the dead connection has been closed.
 * @param {number} index Odd for the spare pool
 */
function probeTimeout(index) {
  return index % 4 === 3 || (index % 4 === 2 && index > 20) ? LONG_PROBE_MS : BRIEF_PROBE_MS;
}

/**
 * @param {RequestCredentials} credentials
 * @param {number} timeoutMs
 * @param {AbortSignal} [cancel]
 * @returns {Promise<boolean>} Whether the server responded
 */
function probe(credentials, timeoutMs, cancel) {
  const controller = new AbortController();
  const { signal } = controller;
  sleep(timeoutMs, cancel).then(() => controller.abort());
  // A proxy that wants a cookie or a password refuses the second pool.
  return fetch("/", { method: "HEAD", cache: "no-store", credentials, signal })
    .then(({ ok }) => ok || credentials === POOLS[0], () => false);
}

class Connection extends EventTarget {
  constructor() {
    super();
    this.pool = POOLS[0];
    /** @type {Map<object, string>} The requests that are failing, with the API's reason if any */
    this.failing = new Map();
    /** @type {number | null} When the first of those requests failed */
    this.lostAt = null;
    /** @type {Promise<void> | null} */
    this.checking = null;
    /** Call this whenever data arrives, which counts as a successful probe. */
    this.noteActivity = () => {};
  }

  get isUp() {
    return this.lostAt === null;
  }

  /**
   * Records whether a request is failing, and dispatches "change" if that is new.
   * @param {object} request
   * @param {string | null} reason Null unless it is failing
   */
  report(request, reason) {
    if (reason === (this.failing.get(request) ?? null)) return;
    if (reason === null) this.failing.delete(request);
    else this.failing.set(request, reason);
    this.lostAt = this.failing.size > 0 ? this.lostAt ?? performance.now() : null;
    this.dispatchEvent(new Event("change"));
  }

  /** Waits until the server responds. Dispatches "dead" if the connections in use seem dead. */
  check() {
    this.checking = this.checking ?? this.search().finally(() => (this.checking = null));
    return this.checking;
  }

  async search() {
    const pools = [this.pool, ...POOLS.filter((pool) => pool !== this.pool)];
    const controller = new AbortController();
    const { signal } = controller;
    let winner = 0;
    this.noteActivity = () => controller.abort();
    // Chromium notices a dead connection only when it is used after 10 s, so the old pool is
    // probed.
    setTimeout(() => this.pool !== pools[0] && probe(pools[0], BRIEF_PROBE_MS), PING_MS);

    for (let index = 0; !signal.aborted; index++) {
      if (index > 0) this.report(this, "");
      if (index === PROBES_BESIDE_REQUESTS) this.dispatchEvent(new Event("dead"));
      probe(pools[index % 2], probeTimeout(index), signal).then((isAnswered) => {
        if (!isAnswered || signal.aborted) return;
        winner = index;
        controller.abort();
      });
      await sleep(PROBE_PAUSE_MS, signal);
    }
    this.pool = pools[winner % 2];
    this.report(this, null);
    if (winner === 0) return;
    this.dispatchEvent(new Event("dead"));
    // Use up the idle dead connections, or the next page would hang on one.
    for (let count = 0; count < POOL_SIZE; count++) probe(pools[0], PROBE_PAUSE_MS);
  }
}

export const connection = new Connection();
