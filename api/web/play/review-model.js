/* Loads a finished game's review, and provides its marks and text for each ply. */
import { withQuery } from "../common/api.js";
import constants from "../common/constants.js";
import { translate } from "../common/language.js";
import { endsOf, isCapture } from "../common/notation.js";
import { showFailure } from "../common/page.js";
import { sleep } from "../common/sleep.js";
import { gradedMove, moveLabel } from "../common/wording.js";

/** @typedef {{frame: Frame, notes: Marks}} Scene */

const POLL_MS = 300;

/** @param {number} chance */
function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}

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
   * What is wrong with the move that led to this ply, or why it was its side's best.
   * @param {number} ply
   * @returns {Explanation | null}
   */
  explanationAt(ply) {
    const move = this.findings?.moves[ply - 1];
    const best = move && this.findings?.best_move[move.side];
    return move?.reason ?? (best?.index === ply - 1 ? best : null);
  }

  /** @param {number} ply */
  sceneAt(ply) {
    const explanation = this.explanationAt(ply);
    if (this.overlay || !explanation) return this.overlay;
    const { kind, positions, sketch } = explanation;
    const routes = sketch.routes.map(({ points }) => points);
    const mark = /^(missed|wins|sets)-/.test(kind) ? "captures" : "threats";
    return { frame: positions[sketch.plies], notes: { [mark]: routes, rings: sketch.points } };
  }

  /**
   * Plays the explanation's line move by move, until something else is put on the board.
   * @param {Explanation} explanation
   * @param {() => Promise<void>} pause
   */
  async playOut({ positions }, pause) {
    for (const frame of positions) {
      const scene = { frame, notes: {} };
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
   * @param {string} best
   */
  toggleBetter(ply, best) {
    const [selected, target] = endsOf(best);
    const sketched = this.explanationAt(ply)?.sketch.routes.find(({ move }) => move === best);
    const notes = isCapture(best)
      ? { selected, rings: [target], captures: sketched ? [sketched.points] : [] }
      : { selected, plan: best };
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
    const move = this.findings.moves[ply - 1];
    const explanation = this.explanationAt(ply);
    const isError = move && move.grade !== "good";
    return [
      {
        label: translate("Play the Moves"),
        run: explanation && (() => this.playOut(explanation, pause)),
      },
      {
        label: this.isShowingBetter ? translate("Move Played") : translate("Better Move"),
        run: isError ? () => this.toggleBetter(ply, move.best) : null,
        meaning: "better",
      },
      { label: translate("Close Review"), run: close },
    ];
  }

  /**
   * Returns White's winning chance, from 0 to 1.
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
    const move = this.findings.moves[ply - 1];
    const white = this.chanceAt(ply);
    const chances =
      translate("Winning chances: White %s, Black %s.", percent(white), percent(1 - white));
    if (!move) return { headline: translate("Starting Position"), details: [chances] };

    const explanation = this.explanationAt(ply);
    const played = gradedMove(this.table.game, ply - 1, move.grade);
    const title = explanation?.title ?? translate(constants.grades[move.grade].name);
    const headline = `${played} · ${title}`;
    if (this.isShowingBetter) {
      const gain = translate("It leaves a winning chance of %s, against %s.",
        percent(move.best_chance), percent(move.chance));
      const details = [gain, explanation?.advice ?? ""];
      return { headline: translate("%s was better", moveLabel(move.best)), details };
    }
    if (explanation) return { headline, details: [explanation.text] };
    const preference = translate("%s was better.", moveLabel(move.best));
    return { headline, details: [move.grade === "good" ? "" : preference, chances] };
  }
}
