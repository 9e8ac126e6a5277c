/* Loads a finished game's review, and leads through its cards: story, moments and next step. */
import { withQuery } from "../common/api.js";
import { translate, translatePlural } from "../common/language.js";
import { endsOf } from "../common/notation.js";
import { showFailure } from "../common/page.js";
import { sleep } from "../common/sleep.js";
import { gradedMove, moveLabel } from "../common/wording.js";

/** @typedef {{frame: Frame, notes: Marks, isVariation?: boolean}} Scene */

const POLL_MS = 300;

export class Review {
  /**
   * @param {Table} table
   * @param {{render(): void, pause(): Promise<void>, closeReview(): void,
   *   browse(ply: number, card?: Review["card"]): void}} view
   */
  constructor(table, view) {
    this.table = table;
    this.view = view;
    /** @type {"story" | "move" | "next-step"} */
    this.card = "story";
    /** @type {Side} Whose moments Next goes through */
    this.side = "white";
    /** @type {GameReview | null} Null unless it is open and ready */
    this.findings = null;
    /** @type {{done: number, total: number} | null} Null unless it is being made */
    this.progress = null;
    /** @type {Scene | null} Shown on the board instead of the ply's own scene */
    this.overlay = null;
    this.showsEngine = false;
    this.controller = new AbortController();
  }

  get isOpen() {
    return !!(this.findings || this.progress);
  }

  /** The plies that the side's key moments led to. */
  get moments() {
    return this.findings?.key_moments[this.side].map((index) => index + 1) ?? [];
  }

  /** Aborting the request stops the server's work. */
  async open() {
    const { table } = this;
    const progress = { done: 0, total: table.game.ply };
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.progress = progress;
    this.view.render();
    try {
      await table.frameAt(0);
      const held = this.read(true, { signal, timeoutMs: Infinity });
      const findings = await Promise.race([held, this.poll(progress, signal)]);
      this.controller.abort();
      Object.assign(this, { findings, side: findings.subject, progress: null });
      this.view.browse(table.game.ply, "story");
    } catch (error) {
      if (signal.aborted) return;
      this.close();
      showFailure(error);
      this.view.render();
    }
  }

  /**
   * @param {boolean} wait
   * @param {Policy} policy
   */
  read(wait, policy) {
    const { client, path, ownSide } = this.table;
    const query = { side: ownSide ?? "", wait: String(wait) };
    return client.read(withQuery(`${path}/review`, query), { ...policy, failsAtLimit: true });
  }

  /**
   * Polls the progress. It can also return the review, in case the long request's connection dies.
   * @param {{done: number, total: number}} progress
   * @param {AbortSignal} signal
   */
  async poll(progress, signal) {
    for (;;) {
      await sleep(POLL_MS);
      const reply = await this.read(false, { signal });
      if (reply.moves) return reply;
      progress.done = reply.done;
      this.view.render();
    }
  }

  close() {
    this.controller.abort();
    this.findings = this.progress = this.overlay = null;
  }

  /** @param {number} ply */
  next(ply, side = this.side) {
    this.side = side;
    const moment = this.moments.find((each) => each > ply);
    this.view.browse(moment ?? this.table.game.ply, moment ? "move" : "next-step");
  }

  /**
   * The move that led to this ply, if it is an error or the turning move that the engine chose.
   * @param {number} ply
   */
  faultAt(ply) {
    const move = this.card === "move" ? this.findings?.moves[ply - 1] : undefined;
    return move?.reason || this.findings?.turning_move === ply - 1 ? move : undefined;
  }

  /**
   * @param {number} ply
   * @returns {Scene | null}
   */
  sceneAt(ply) {
    const reason = this.faultAt(ply)?.reason;
    if (this.overlay || !reason) return this.overlay;
    const { kind, positions, sketch: { plies, step, points, routes } } = reason;
    const isHostile = !kind.startsWith("missed-");
    const drawn = { [isHostile ? "threats" : "captures"]: routes.map((route) => route.points) };
    const notes = { ...drawn, rings: points, plan: step, isHostile };
    return { frame: positions[plies], notes };
  }

  /**
   * Plays the reason's line move by move, until something else is put on the board.
   * @param {Reason} reason
   */
  async playOut({ positions }) {
    for (const frame of positions) {
      const scene = { frame, notes: {}, isVariation: true };
      this.overlay = scene;
      this.view.render();
      await this.view.pause();
      if (this.overlay !== scene) return;
    }
    this.overlay = null;
    this.view.render();
  }

  /**
   * Shows the better move. From there it goes back, and plays out what the move that was made cost.
   * @param {number} ply
   * @param {MoveReview} move
   * @returns {Action}
   */
  answerAction(ply, { move, best, best_route: route, reason }) {
    const [selected] = endsOf(best);
    const notes = route ? { selected, captures: [route] } : { selected, plan: best };
    const show = () => {
      this.overlay = { frame: this.table.frames[ply - 1], notes };
      this.view.render();
    };
    const run = () => (reason ? this.playOut(reason) : this.view.browse(ply));
    return this.isShowingBetter || best === move
      ? { label: reason ? translate("Play the Moves") : translate("Move Played"), run }
      : { label: translate("Show Answer"), run: show };
  }

  get isShowingBetter() {
    return !!this.overlay?.notes.selected;
  }

  /**
   * @param {number} ply
   * @param {Action[]} nextStep What the game's result offers
   * @returns {Action[]}
   */
  actionsAt(ply, nextStep) {
    const [style, close] = ["suggested", () => this.view.closeReview()];
    if (!this.findings) return [{ label: translate("Cancel"), run: close }];
    if (this.card === "next-step") {
      return nextStep[0] ? nextStep : [{ label: translate("Done"), run: close, style }];
    }
    const move = this.faultAt(ply);
    const run = () => this.next(this.card === "story" ? 0 : ply);
    const next = { label: translate("Next"), run, style, isRepeatable: true };
    return move ? [this.answerAction(ply, move), next] : [next];
  }

  /**
   * Returns the engine's view for White, from 0 to 1.
   * @param {number} ply
   */
  chanceAt(ply) {
    const move = this.findings?.moves[ply - 1];
    if (!move) return this.findings?.first_chance ?? 0.5;
    return move.side === "white" ? move.chance : 1 - move.chance;
  }

  /**
   * @param {number} ply
   * @param {string} ruling Precedes the story, since the moves may not explain the result
   * @returns {Status}
   */
  statusAt(ply, ruling = "") {
    const { findings, card, moments } = this;
    if (!findings) return { headline: translate("Reviewing the game…"), details: [] };
    if (card === "story") {
      return { headline: translate("How the game went"), details: [ruling, findings.story] };
    }
    if (card === "next-step") {
      const reasons = moments.flatMap((at) => findings.moves[at - 1].reason ?? []);
      const [worst] = reasons.sort((one, other) => other.cost - one.cost);
      const advice = worst?.advice ?? translate("No error stands out here. Play another game.");
      return { headline: translate("What next"), details: [advice] };
    }
    const white = Math.round(100 * this.chanceAt(ply));
    const view = translate("Engine’s view, White to Black: %s", `${white}–${100 - white}`);
    const status = ply > 0
      ? this.moveStatus(ply, findings.moves[ply - 1])
      : { headline: translate("Starting Position"), details: [] };
    if (this.showsEngine && !this.overlay) status.details.push(view);
    return status;
  }

  /**
   * @param {number} ply
   * @param {MoveReview} move
   * @returns {Status}
   */
  moveStatus(ply, { move, grade, best, reason }) {
    const played = gradedMove(this.table.game, ply - 1, grade);
    if (!this.faultAt(ply)) return { headline: played, details: [] };
    const number = this.moments.indexOf(ply) + 1;
    const [inaccuracy, mistake] = [translate("Inaccuracy"), translate("Mistake")];
    const gradeNames = { good: "", inaccuracy, mistake, blunder: translate("Blunder") };
    const caption = [
      number > 0 && translate("Moment %d of %d", number, this.moments.length),
      this.overlay?.isVariation ? translate("Variation") : gradeNames[grade],
    ].filter((part) => part).join(" · ");
    const unproved = translate(
      "No loss of a piece is proved here, but this is the move that the engine likes least.");
    const [headline, text] = this.isShowingBetter
      ? [translate("%s was better", moveLabel(best)), reason?.advice ?? ""]
      : [reason?.title ?? translate("The engine’s view"), reason?.text ?? unproved];
    const cost = reason?.cost && translatePlural("costs %d piece", "costs %d pieces", reason.cost);
    const label = translate("Move %d: %s", parseInt(played), moveLabel(move));
    const details = [text, cost ? `${label} · ${cost}` : label];
    return { caption, headline, details, tone: grade };
  }
}
