/* An event stream. It is open only while its page is in view and holds a line; at other times the
 * page must ask. It is read with fetch, since EventSource would put the credential in the URL and
 * hides the heartbeats by which a dead connection is noticed. */
import { ConnectionQuota } from "./connection-quota.js";
import { asProblem, unreachable } from "./problem.js";

const SILENCE_MS = 8000; // The server's heartbeat comes every 3 s

/**
 * @typedef {object} Listener
 * @property {(game: Game) => void} onGame
 * @property {(contest: Contest) => void} [onContest]
 * @property {() => void} [onOpen] The live games are about to come afresh
 * @property {(problem: Problem) => void} onRefusal It has ended for good
 */

export class EventStream {
  /**
   * @param {Client} client
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(client, path, listener) {
    this.client = client;
    this.path = path;
    this.listener = listener;
    this.quota = new ConnectionQuota(() => this.adjust());
    this.controller = new AbortController();
    this.headers = client.headers();
    this.decoder = new TextDecoder();
    this.unfinished = "";
    this.isLive = false;
    this.isRefused = false;
    /** Whether it is open, or trying to be. */
    this.isActive = false;

    document.addEventListener("visibilitychange", () => this.adjust());
    addEventListener("pagehide", () => this.adjust(false));
    addEventListener("pageshow", () => this.adjust());
  }

  /** @param {boolean} isLive Whether there is anything to follow */
  setLive(isLive) {
    this.isLive = isLive;
    this.adjust();
  }

  adjust(isInView = !document.hidden) {
    const { quota, isActive: wasActive } = this;
    quota.setWanted(this.isLive && !this.isRefused && isInView);
    this.isActive = quota.isHeld;
    if (!this.isActive) this.controller.abort();
    else if (!wasActive) this.connect();
  }

  /** @param {Problem} problem */
  refuse(problem) {
    this.isRefused = true;
    this.adjust();
    this.listener.onRefusal(problem);
  }

  async connect() {
    this.controller = new AbortController();
    const { signal } = this.controller;
    try {
      // A stream has no end, so one that ends has failed.
      await this.client.request(this.path, { headers: this.headers }, unreachable, {
        signal,
        checkMs: SILENCE_MS,
        timeoutMs: SILENCE_MS,
        onChunk: (chunk, isFirst) => this.receive(chunk, isFirst),
      });
    } catch (error) {
      if (!asProblem(error).isTemporary) this.refuse(asProblem(error));
    }
  }

  /**
   * @param {Uint8Array} chunk
   * @param {boolean} isFirst Of a new connection
   */
  receive(chunk, isFirst) {
    if (isFirst) {
      this.decoder = new TextDecoder();
      this.unfinished = "";
      this.listener.onOpen?.();
    }
    const events = (this.unfinished + this.decoder.decode(chunk, { stream: true })).split("\n\n");
    this.unfinished = events.pop() ?? "";
    events.forEach((event) => this.dispatch(event));
  }

  /** @param {string} event Whole, so that its id is kept only once its game has been heard */
  dispatch(event) {
    const { onContest, onGame } = this.listener;
    const listen = /^event: contest$/m.test(event) ? onContest : onGame;
    for (const line of event.split("\n")) {
      if (line.startsWith("id:")) this.headers.set("Last-Event-ID", line.slice("id:".length));
      if (line.startsWith("data:")) listen?.(JSON.parse(line.slice("data:".length)));
    }
  }
}
