/* Keeps a table up to date. A live game in a visible page uses an event stream. Other games are
 * polled, which holds no connection open and still shows the host that the friend is present. */
import { EventStream } from "../common/event-stream.js";
import { asProblem } from "../common/problem.js";
import { sleep } from "../common/sleep.js";

const TICK_MS = 250;
const FAST_POLL_MS = 1000;
const SLOW_POLL_MS = 4000;
const KEEPALIVE_MS = 1250;
const STALE_RESULT_MS = 120000; // After which a rematch is unlikely

export class GameUpdates {
  /**
   * @param {Table} table
   * @param {(problem: Problem) => void} onRefusal
   */
  constructor(table, onRefusal) {
    this.table = table;
    this.liveAt = performance.now();
    this.stream = new EventStream(table.client, `/events?game=${table.game.id}`, {
      onGame: (game) => table.receive(game),
      onRefusal,
    });
    this.adjust();
    this.poll();
  }

  /** Call this whenever the game has changed. */
  adjust() {
    const isLive = this.table.game.status !== "over";
    if (isLive || this.stream.isLive) this.liveAt = performance.now();
    this.stream.setLive(isLive);
  }

  /** The interval between polls. */
  get pauseMs() {
    const { game, seats } = this.table;
    // A stream takes many seconds to notice a dead connection, which is too long for play.
    if (this.stream.isActive) return game.clock_running || seats.size > 0 ? KEEPALIVE_MS : Infinity;
    if (game.rematch) return Infinity;
    if (document.hidden) return seats.size > 0 ? SLOW_POLL_MS : Infinity;
    const isStale = game.status === "over" && performance.now() - this.liveAt > STALE_RESULT_MS;
    return isStale ? SLOW_POLL_MS : FAST_POLL_MS;
  }

  async poll() {
    for (let polledAt = performance.now(); !this.stream.isRefused; await sleep(TICK_MS)) {
      if (performance.now() - polledAt < this.pauseMs) continue;
      await this.table.refresh().catch((error) => this.stream.refuse(asProblem(error)));
      polledAt = performance.now();
    }
  }
}
