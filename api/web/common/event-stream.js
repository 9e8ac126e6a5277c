/* Reads a stream of server-sent events. It is open only while the page is visible and within the
 * connection quota; at other times its owner must poll. It uses fetch, because EventSource would
 * put the credential in the URL and hides the heartbeats that reveal a dead connection. */
import { ConnectionQuota } from "./connection-quota.js";
import { asProblem, unreachable } from "./problem.js";

const SILENCE_MS = 8000; // The server's heartbeat comes every 3 s

/**
 * @typedef {object} Listener
 * @property {(game: Game) => void} onGame
 * @property {(contest: Contest) => void} [onContest]
 * @property {() => void} [onOpen] The server is about to send every live game again
 * @property {(problem: Problem) => void} onRefusal The stream has ended and will not reconnect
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
      // The server never ends a stream, so the end of the body counts as a failure.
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
   * @param {boolean} isFirst Whether it is the first chunk of a new connection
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

  /** @param {string} event A complete event, so that its id is never saved without its data */
  dispatch(event) {
    const { onContest, onGame } = this.listener;
    const listen = /^event: contest$/m.test(event) ? onContest : onGame;
    for (const line of event.split("\n")) {
      if (line.startsWith("id:")) this.headers.set("Last-Event-ID", line.slice("id:".length));
      if (line.startsWith("data:")) listen?.(JSON.parse(line.slice("data:".length)));
    }
  }
}
