/* Holds one game's state and the user's seats in it (none, one or both), keeps it up to date, and
 * sends the user's actions. */
import { Client } from "../common/api.js";
import { connection } from "../common/connection-monitor.js";
import { EventStream } from "../common/event-stream.js";
import { boardLink } from "../common/links.js";
import { findLegal, latestFrame, otherSide, rowsAfter } from "../common/notation.js";
import { asProblem } from "../common/problem.js";
import { saveSeats } from "../common/saved-seats.js";
import { sleep } from "../common/sleep.js";
import { localStore } from "../common/storage.js";

const DELAY_MS = 600; // A move that takes longer is shown as not yet played
const TICK_MS = 250;
const FAST_POLL_MS = 1000;
const SLOW_POLL_MS = 4000;
const KEEPALIVE_MS = 1250;
const STALE_RESULT_MS = 120000; // After which a rematch is unlikely

/** @type {Policy} For requests that cost clock time and are safe to repeat */
const URGENT = { once: false, giveUpMs: 0, timeoutMs: 1000 };

export class Table {
  /**
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {string} credential For reading
   */
  constructor(game, seats, credential) {
    this.game = game;
    this.receivedAt = performance.now();
    this.statusChangedAt = this.receivedAt;
    this.path = `/games/${game.id}`;
    this.unsentKey = `unsent-${game.id}`;
    this.client = new Client(credential);
    this.seats = new Map(seats.map(({ side, token }) => [side, new Client(token)]));
    this.invite = seats[0]?.invite;
    this.isRefusingRematch = false;
    this.isLeaving = false;
    /** @type {{ply: number, frame: Frame, delayed: boolean} | null} Shown, but still being sent */
    this.pending = null;
    /** @type {Frame[]} Loaded when the user browses earlier moves */
    this.frames = [];
    this.onChange = () => {};
  }

  /**
   * @param {string} id
   * @param {string[]} credentials With no seat token among them, the user is a spectator
   */
  static async load(id, credentials) {
    /** @type {Seat[]} */
    const seats = [];
    for (const credential of credentials) {
      const reply = new Client(credential).read(`/games/${id}/seat`, URGENT);
      await reply.then((seat) => seats.push(seat), asProblem);
    }
    const credential = seats[0]?.token ?? credentials[0] ?? "";
    const game = seats[0]?.game ?? await new Client(credential).read(`/games/${id}`);
    return new Table(game, seats, credential);
  }

  /**
   * A live game in a visible page uses an event stream. Other games are polled, which holds no
   * connection open and still shows the host that the friend is present.
   * @param {() => void} onChange
   * @param {(problem: Problem) => void} onRefusal
   */
  async follow(onChange, onRefusal) {
    const stream = new EventStream(this.client, `/events?game=${this.game.id}`,
      { onGame: (game) => this.receive(game), onRefusal });
    stream.setLive(this.game.status !== "over");
    this.onChange = () => {
      stream.setLive(this.game.status !== "over");
      if (!stream.isRefused) onChange();
    };
    connection.addEventListener("change", this.onChange);
    this.remember();
    this.followRematch();

    for (let polledAt = performance.now(); !stream.isRefused; await sleep(TICK_MS)) {
      if (performance.now() - polledAt < this.pollIntervalMs(stream.isActive)) continue;
      await this.refresh().catch((error) => stream.refuse(asProblem(error)));
      polledAt = performance.now();
    }
  }

  /** @param {boolean} hasStream */
  pollIntervalMs(hasStream) {
    const { game, seats } = this;
    // A stream takes many seconds to notice a dead connection, which is too long for play.
    if (hasStream) return game.clock_running || seats.size > 0 ? KEEPALIVE_MS : Infinity;
    if (game.rematch) return Infinity;
    if (document.hidden) return seats.size > 0 ? SLOW_POLL_MS : Infinity;
    const isOld = performance.now() - this.statusChangedAt > STALE_RESULT_MS;
    return game.status === "over" && isOld ? SLOW_POLL_MS : FAST_POLL_MS;
  }

  remember() {
    const tokens = [...this.seats.values()].map(({ credential }) => credential);
    if (tokens.length > 0 && !this.mayJoin) saveSeats(this.game, tokens, this.ownSide);
  }

  get connected() {
    return connection.isUp;
  }

  /** The user's side, unless the user has both or neither. */
  get ownSide() {
    return this.seats.size === 1 ? [...this.seats.keys()][0] : null;
  }

  /** The credential for other pages, or null if it is a seat or watch token of this game only. */
  get key() {
    const { credential } = this.client;
    return this.seats.size > 0 || credential.startsWith(this.game.id) ? null : credential;
  }

  /** At a shared board, the side to move acts. */
  get actingSide() {
    return this.ownSide ?? this.game.turn;
  }

  /** Whether the user is invited, and has yet to give a name. */
  get mayJoin() {
    return this.game.status === "waiting" && !!this.ownSide && !this.game.players[this.ownSide];
  }

  /** The user's side that has been offered a count, if any. */
  get answering() {
    const { count_offer: offering, status } = this.game;
    const side = status === "playing" && offering ? otherSide(offering) : null;
    return side && this.seats.has(side) ? side : null;
  }

  get mayMove() {
    return this.game.status === "playing" && this.seats.has(this.game.turn) && !this.unconfirmed;
  }

  /** The user's move, until the server's state includes it. */
  get unconfirmed() {
    const { pending, game } = this;
    return pending?.ply === game.ply && game.status === "playing" ? pending : null;
  }

  get frame() {
    return this.unconfirmed?.frame ?? latestFrame(this.game);
  }

  /** It stops while the connection is lost, since the server's clocks may have stopped too. */
  get sinceUpdateMs() {
    return Math.max((connection.lostAt ?? performance.now()) - this.receivedAt, 0);
  }

  /** @param {Side} side */
  timeLeft(side) {
    const { clock, clock_running: running } = this.game;
    return clock && clock[`${side}_ms`] - (side === running ? this.sinceUpdateMs : 0);
  }

  /**
   * Ignores an older revision, since replies and events can arrive out of order.
   * @param {Game} game
   */
  receive(game) {
    if (game.rev < this.game.rev) return;
    const isNewStatus = game.status !== this.game.status;
    const isFirstMove = this.game.ply === 0 && game.ply > 0;
    const isNewOffer = game.rematch_offer !== this.game.rematch_offer;
    this.game = game;
    this.receivedAt = performance.now();
    if (isNewStatus) this.statusChangedAt = this.receivedAt;
    if (isNewStatus || isFirstMove || isNewOffer) this.remember();
    this.onChange();
    this.followRematch();
  }

  async refresh() {
    this.receive(await this.client.read(this.path, URGENT));
  }

  /**
   * Returns undefined if the game has since been taken back to before that ply.
   * @param {number} ply
   * @returns {Promise<Frame | undefined>}
   */
  async frameAt(ply) {
    const isKnown = ply < this.frames.length &&
      this.game.moves.slice(0, ply).every((move, index) => this.frames[index + 1].move === move);
    if (!isKnown) this.frames = (await this.client.read(`${this.path}/positions`)).positions;
    return this.frames[ply];
  }

  /**
   * @param {"moves" | "count" | "resign" | "rematch"} action
   * @param {object} body
   * @param {Side} side
   * @param {Policy} policy
   */
  async act(action, body, side, policy) {
    try {
      const reply = await this.seats.get(side)?.post(`${this.path}/${action}`, body, policy);
      // An agreed rematch replies with a seat instead, and a later update reports it.
      if (reply.id === this.game.id) this.receive(reply);
    } catch (error) {
      const { game } = asProblem(error).body;
      if (game) this.receive(game);
      throw error;
    }
  }

  /**
   * Makes, answers or withdraws an offer. A blind retry could renew an offer that has just been
   * declined, so it is resent only if the game's revision shows that it did not arrive.
   * @param {"count" | "rematch"} action
   * @param {object} body
   */
  async offer(action, body, side = this.actingSide) {
    for (const { rev } = this.game; this.game.rev === rev; await this.refresh()) {
      try {
        await this.act(action, body, side, { ...URGENT, once: true });
        return;
      } catch (error) {
        if (!asProblem(error).isTemporary || asProblem(error).isPastLimit) throw error;
        await sleep(Math.max(asProblem(error).retryAfterMs, DELAY_MS));
      }
    }
  }

  /** @param {object} body */
  async resign(body, side = this.actingSide) {
    try {
      await this.act("resign", body, side, URGENT);
    } catch (error) {
      // A retry gets this error if the first attempt succeeded but its reply was lost.
      if (asProblem(error).body.code !== "game-over") throw error;
    }
  }

  /**
   * Shows a legal move at once, and retries until it arrives. Including the ply makes that safe.
   * @param {string} text
   */
  async move(text) {
    const { ply, position, routes } = this.game;
    const move = findLegal(this.game, text);
    if (!move || !this.mayMove) {
      // Send it anyway, because the server explains and records each refusal.
      await this.act("moves", { move: text, ply }, this.actingSide, { once: true });
      return;
    }

    const frame = { position: rowsAfter(position, move), move, route: routes[move] ?? null };
    const pending = { ply, frame, delayed: false };
    const timer = setTimeout(() => {
      pending.delayed = true;
      this.onChange();
    }, DELAY_MS);
    this.pending = pending;
    localStore.set(this.unsentKey, `${move} ${ply}`);
    this.onChange();
    try {
      await this.act("moves", { move, ply }, this.actingSide, URGENT);
    } finally {
      clearTimeout(timer);
      if (this.pending === pending) {
        this.pending = null;
        localStore.set(this.unsentKey, null);
      }
      this.onChange();
    }
  }

  /** Returns the move that was being sent when this game's page last closed, if it is still due. */
  unsentMove() {
    const [move, ply] = localStore.get(this.unsentKey)?.split(" ") ?? [];
    const isDue = Number(ply) === this.game.ply && this.game.status === "playing";
    if (!isDue) localStore.set(this.unsentKey, null);
    return isDue && this.mayMove ? move : null;
  }

  /** @param {{name: string, secret?: string}} player */
  async join(player) {
    const body = { ...player, game: this.game.id };
    this.receive((await this.client.post("/join", body, { once: false })).game);
  }

  async refuseRematch() {
    this.isRefusingRematch = true;
    try {
      await this.offer("rematch", { accept: false });
    } finally {
      this.isRefusingRematch = false;
    }
  }

  async askForRematch() {
    for (const side of this.seats.keys()) await this.offer("rematch", {}, side);
  }

  /** Opens the rematch, if there is one. So a first game's link leads to the latest game. */
  followRematch() {
    if (!this.game.rematch || this.seats.size === 0 || this.isLeaving) return;
    this.isLeaving = true;
    const replies = [...this.seats.values()].map((client) =>
      client.post(`${this.path}/rematch`, {}, URGENT));
    Promise.all(replies).then((/** @type {Seat[]} */ seats) =>
      location.replace(boardLink(seats[0].game.id, ...seats.map(({ token }) => token))), asProblem);
  }
}
