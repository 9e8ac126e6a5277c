/* Loads a finished game's review, and provides its marks and text for each ply. */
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
   * @param {() => void} onChange
   */
  constructor(table, onChange) {
    this.table = table;
    this.onChange = onChange;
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

  /** Returns null if it fails or is closed first. Aborting the request stops the server's work. */
  async open() {
    const { table } = this;
    const progress = { done: 0, total: table.game.ply };
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.progress = progress;
    this.onChange();
    try {
      await table.frameAt(0);
      const held = this.read(true, { signal, timeoutMs: Infinity });
      this.findings = await Promise.race([held, this.poll(progress, signal)]);
      this.controller.abort();
      this.progress = null;
      return this.findings;
    } catch (error) {
      if (signal.aborted) return null;
      this.close();
      showFailure(error);
      this.onChange();
      return null;
    }
  }

  /**
   * @param {boolean} wait
   * @param {Policy} policy
   */
  read(wait, policy) {
    const { client, path, ownSide } = this.table;
    const query = { side: ownSide ?? "", wait: String(wait) };
    return client.read(withQuery(`${path}/review`, query), policy);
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
      this.onChange();
    }
  }

  close() {
    this.controller.abort();
    this.findings = this.progress = this.overlay = null;
  }

  /**
   * The move that led to this ply, if it is an error or the turning move that the engine chose.
   * @param {number} ply
   */
  faultAt(ply) {
    const move = this.findings?.moves[ply - 1];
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
    const mark = kind.startsWith("missed-") ? "captures" : "threats";
    const notes = { [mark]: routes.map((route) => route.points), rings: points, plan: step };
    return { frame: positions[plies], notes };
  }

  /**
   * Plays the reason's line move by move, until something else is put on the board.
   * @param {Reason} reason
   * @param {() => Promise<void>} pause
   */
  async playOut({ positions }, pause) {
    for (const frame of positions) {
      const scene = { frame, notes: {}, isVariation: true };
      this.overlay = scene;
      this.onChange();
      await pause();
      if (this.overlay !== scene) return;
    }
    this.overlay = null;
    this.onChange();
  }

  /**
   * Puts the better move on the board, or takes it off again.
   * @param {number} ply
   * @param {MoveReview} move
   */
  toggleBetter(ply, { best, best_route: route }) {
    const [selected] = endsOf(best);
    const notes = route ? { selected, captures: [route] } : { selected, plan: best };
    this.overlay = this.isShowingBetter ? null : { frame: this.table.frames[ply - 1], notes };
    this.onChange();
  }

  get isShowingBetter() {
    return !!this.overlay?.notes.selected;
  }

  /**
   * @param {number} ply
   * @param {() => Promise<void>} pause
   * @returns {Action[]}
   */
  actionsAt(ply, pause) {
    const close = () => {
      this.close();
      this.onChange();
    };
    if (!this.findings) return [{ label: translate("Cancel"), run: close }];
    const move = this.faultAt(ply);
    const reason = move?.reason;
    return [
      {
        label: translate("Play the Moves"),
        run: reason ? () => this.playOut(reason, pause) : null,
      },
      {
        label: this.isShowingBetter ? translate("Move Played") : translate("Better Move"),
        run: move && move.best !== move.move ? () => this.toggleBetter(ply, move) : null,
        meaning: "better",
      },
      { label: translate("Close Review"), run: close },
    ];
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
   * @returns {import("./status.js").Status}
   */
  statusAt(ply) {
    if (!this.findings) return { headline: translate("Reviewing the game…"), details: [] };
    const white = Math.round(100 * this.chanceAt(ply));
    const view = this.showsEngine && !this.overlay
      ? translate("Engine’s view, White to Black: %s", `${white}–${100 - white}`)
      : "";
    if (ply === 0) return { headline: translate("Starting Position"), details: [view] };

    const { grade, best, reason } = this.findings.moves[ply - 1];
    const played = gradedMove(this.table.game, ply - 1, grade);
    if (!this.faultAt(ply)) return { headline: played, details: [view] };
    if (this.isShowingBetter) {
      const headline = translate("%s was better", moveLabel(best));
      return { headline, details: [reason?.advice ?? ""] };
    }
    if (!reason) {
      const text = translate(
        "No loss of a piece is proved here, but this is the move that the engine likes least.");
      return { headline: `${played} · ${translate("The engine’s view")}`, details: [text, view] };
    }
    const cost = reason.cost && translatePlural("costs %d piece", "costs %d pieces", reason.cost);
    const headline = this.overlay
      ? translate("Variation")
      : [played, reason.title, cost].filter((part) => part).join(" · ");
    return { headline, details: [reason.text, view] };
  }
}
