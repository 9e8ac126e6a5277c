/* Holds a contest's state and keeps it up to date. It uses an event stream while the contest is
 * unfinished and the connection quota allows, and otherwise polls. */
import { EventStream } from "../common/event-stream.js";
import { SIDES } from "../common/notation.js";
import { setNeedsServer } from "../common/page.js";
import { asProblem } from "../common/problem.js";
import { sleepOrWake } from "../common/visibility.js";
import { endingOf } from "../common/wording.js";

const FAST_POLL_MS = 2000;
const SLOW_POLL_MS = 10000; // A ruling can still change a contest that is over
const TICK_MS = 1000;

/** Dispatches "change" when there is something new to show. */
export class ContestModel extends EventTarget {
  /**
   * @param {Client} client
   * @param {Contest} contest
   */
  constructor(client, contest) {
    super();
    this.client = client;
    this.path = `/contests/${contest.id}`;
    this.contest = contest;
    /** @type {Map<string, Pairing>} An event includes only the games that have changed */
    this.games = new Map(contest.games.map((game) => [game.id, game]));
    /** @type {EventStream | null} */
    this.stream = null;
    /** @type {import("./live-boards.js").LiveBoards | null} */
    this.boards = null;
    this.ticker = 0;
  }

  /**
   * @param {() => void} onChange
   * @param {(problem: Problem) => void} onRefusal
   * @param {import("./live-boards.js").LiveBoards | null} boards
   */
  follow(onChange, onRefusal, boards) {
    this.addEventListener("change", onChange);
    this.boards = boards;
    this.stream = new EventStream(this.client, `${this.path}/events?boards=${!!boards}`, {
      onContest: (contest) => this.receive(contest),
      onGame: (game) => boards?.receive(game),
      onOpen: () => boards?.clear(),
      onRefusal,
    });
    this.receive(this.contest);
    this.poll().catch((error) => this.stream?.refuse(asProblem(error)));
  }

  /** @param {Contest} contest */
  receive(contest) {
    this.contest = contest;
    for (const game of contest.games) this.games.set(game.id, game);
    this.stream?.setLive(contest.status !== "over");
    setNeedsServer(contest.status !== "over");
    this.emitChange();
  }

  /** The server sends no events as a wait runs down, so this counts it down each second. */
  emitChange() {
    const waits = this.contest.table.filter(({ wait_left_ms: ms }) => ms);
    const since = performance.now();
    clearTimeout(this.ticker);
    this.dispatchEvent(new Event("change"));
    if (waits.length === 0) return;
    this.ticker = setTimeout(() => {
      const passed = performance.now() - since;
      for (const row of waits) row.wait_left_ms = Math.max(Number(row.wait_left_ms) - passed, 0);
      this.emitChange();
    }, TICK_MS + since - performance.now());
  }

  /** An open stream survives the revoking of its token, so this also checks the token. */
  async poll() {
    while (!this.stream?.isRefused) {
      const isSlow = this.stream?.isActive || this.contest.status === "over";
      await sleepOrWake(isSlow ? SLOW_POLL_MS : FAST_POLL_MS);
      if (document.hidden) continue;
      if (this.stream?.isActive) await this.client.read(`${this.path}/me`);
      else await this.refresh();
    }
  }

  async refresh() {
    const contest = await this.client.read(this.path);
    if (this.stream?.isActive) return;
    this.receive(contest);
    await this.boards?.refresh(this.client, contest);
  }

  /**
   * @param {string} action
   * @param {{token?: string} & Record<string, unknown>} body
   */
  async act(action, body = {}) {
    const once = !["start", "stop"].includes(action) && !body.token;
    const reply = await this.client.post(`${this.path}/${action}`, body, { once });
    if (!this.stream?.isActive) this.refresh().catch(asProblem);
    return reply;
  }

  /** @param {Pairing} game */
  mayReplay(game) {
    const { stopped, stopping, format } = this.contest;
    return !stopped && !(stopping && format !== "swiss") &&
      SIDES.every((side) => this.placingOf(game[side])?.state !== "withdrawn");
  }

  /** The entrants who recently lost a game by not starting it, which could still be replayed. */
  get absentees() {
    const { status, stopping, round } = this.contest;
    // In a Swiss, such a loss often ends its round.
    const earliest = (round ?? 0) - Number(status !== "over");
    const names = [...this.games.values()]
      .filter((game) => endingOf(game.result)?.unplayed && !game.ruling && !stopping &&
        game.round >= earliest && this.mayReplay(game))
      .flatMap((game) => SIDES.flatMap((side) => (side === game.result?.winner ? [] : game[side])));
    return [...new Set(names)];
  }

  /**
   * Whether the entrant is still taking part.
   * @param {string} name
   */
  isIn(name) {
    const row = this.placingOf(name);
    return !!row && row.state !== "withdrawn" && this.contest.status !== "over";
  }

  /** @param {string} name An entrant's, or empty for everybody's */
  gamesOf(name) {
    return [...this.games.values()].filter(({ white, black }) => ["", white, black].includes(name));
  }

  /** @param {string | null} name */
  placingOf(name) {
    return this.contest.table.find((row) => row.name === name);
  }
}
