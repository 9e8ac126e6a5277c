/* The interactive board: a canvas with a transparent button over each point. */
import { element } from "../common/dom.js";
import { translate } from "../common/language.js";
import { endsOf, isCapture, piecesOf, rowsAfter, rowsOf, sizeOf } from "../common/notation.js";
import { Animator } from "./animation.js";
import { BoardCanvas } from "./board-canvas.js";
import { listenToInput } from "./board-input.js";
import { Geometry } from "./geometry.js";

/**
 * @typedef {Pick<Game, "turn" | "legal" | "routes"> & {isPremove?: boolean}} Choices A premove may
 *   target one of the user's own pieces, in order to recapture there
 */

/**
 * @typedef {object} Listener
 * @property {(from: string, to: string) => void} onMove The move may be illegal
 * @property {(point: string) => void} onMiss The user chose a point with no movable piece
 * @property {() => void} onSelection
 */

export class Board {
  /**
   * @param {Frame} frame
   * @param {Listener} listener
   */
  constructor(frame, listener) {
    this.frame = frame;
    this.listener = listener;
    this.geometry = new Geometry(sizeOf(frame.position), false);
    this.canvas = new BoardCanvas();
    this.animator = new Animator();
    /** @type {Choices | null} Null while the user may not move */
    this.choices = null;
    /** @type {string | null} */
    this.selected = null;
    /** @type {Marks["refused"]} */
    this.refused = null;
    /** @type {Coords | null} Where the selected piece has been dragged to */
    this.held = null;
    /** @type {Marks} */
    this.notes = {};
    /** @type {Set<string>} Drawn by the user, and written as moves */
    this.arrows = new Set();
    this.isDropping = false;
    this.paintRequest = 0;

    this.buttons = new Map(this.geometry.points().map((point) => [
      point,
      element("button", { type: "button", class: "point", tabindex: -1, "data-point": point }),
    ]));
    this.element = element("div",
      { class: "board", role: "group", "aria-label": translate("Board") },
      this.canvas.element, ...this.buttons.values());
    this.canvas.element.setAttribute("aria-hidden", "true");
    this.setFlipped(false);
    listenToInput(this);
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    this.geometry = new Geometry(this.geometry.size, flipped);
    const { cells, half } = this.geometry;
    for (const [point, button] of this.buttons) {
      const { x, y } = this.geometry.coords(point);
      button.style.left = `${50 + 100 * (x - 0.5) / cells}%`;
      button.style.top = `${50 + 100 * (y - 0.5) / cells}%`;
      button.style.width = button.style.height = `${100 / cells}%`;
      button.tabIndex = x === -0.5 && y === half - 1 ? 0 : -1;
    }
    this.refresh();
  }

  /**
   * Shows the frame, and animates its move if it follows from the current frame.
   * @param {Frame} frame
   * @param {Choices | null} choices
   * @param {Marks} notes Drawn over the board's own marks
   */
  show(frame, choices, notes) {
    const { position } = this.frame;
    if (rowsOf(frame.position) !== rowsOf(position)) {
      if (!frame.move || rowsAfter(position, frame.move) !== rowsOf(frame.position)) {
        this.animator.stop();
      } else if (frame.route || !this.isDropping) {
        this.animator.add(position, frame.move, frame.route);
      }
      this.refused = null;
      this.arrows.clear();
    }
    this.frame = frame;
    this.choices = choices;
    this.notes = notes;
    // A piece selected during the opponent's turn stays selected when the user's turn comes.
    if (this.selected && !this.canPickUp(this.selected)) this.selected = this.held = null;
    this.refresh();
  }

  /**
   * @param {string} point
   * @param {Route} [route] The route that the piece on the point blocks
   */
  showRefusal(point, route) {
    this.refused = { point, route };
    this.refresh();
  }

  /** @param {string} point */
  canPickUp(point) {
    return this.choices !== null && piecesOf(this.frame.position).get(point) === this.choices.turn;
  }

  /** @param {string | null} point */
  movesFrom(point) {
    return this.choices?.legal.filter((move) => endsOf(move)[0] === point) ?? [];
  }

  /** @param {string | null} point */
  targetsOf(point) {
    return this.movesFrom(point).filter(isCapture).map((move) => endsOf(move)[1]);
  }

  /** @param {string | null} point */
  select(point) {
    this.selected = point;
    this.held = this.refused = null;
    this.animator.stop();
    this.refresh();
    this.listener.onSelection();
  }

  /**
   * Handles a tap, a click or Enter on a point.
   * @param {string} point
   */
  choose(point) {
    const isAiming = this.selected && this.choices?.isPremove;
    if (point === this.selected) this.select(null);
    else if (this.canPickUp(point) && !isAiming) this.select(point);
    else if (this.selected) this.listener.onMove(this.selected, point);
    else this.listener.onMiss(point);
  }

  /** @param {Coords} coords */
  hold(coords) {
    this.held = coords;
    this.requestPaint();
  }

  /** @param {string | null} point Null puts the held piece back */
  drop(point) {
    this.held = null;
    this.requestPaint();
    if (!this.selected || !point || point === this.selected) return;
    this.isDropping = true;
    this.listener.onMove(this.selected, point);
    this.isDropping = false;
  }

  /**
   * @param {string} point
   * @param {Side | undefined} side
   */
  describe(point, side) {
    const pieces = { white: translate("white piece"), black: translate("black piece") };
    const parts = [point, side ? pieces[side] : translate("empty")];
    const arrival = this.movesFrom(this.selected).find((move) => move.endsWith(point));
    const targets = this.targetsOf(point);

    if (point === this.selected) parts.push(translate("selected"));
    if (arrival) parts.push(side ? translate("capture here") : translate("step here"));
    if (targets.length > 0) parts.push(translate("can capture %s", targets.join(", ")));
    return parts.join(", ");
  }

  refresh() {
    const pieces = piecesOf(this.frame.position);
    for (const [point, button] of this.buttons) {
      const side = pieces.get(point);
      const label = this.describe(point, side);
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
      button.classList.toggle("movable", side !== undefined && side === this.choices?.turn);
    }
    this.requestPaint();
  }

  requestPaint() {
    cancelAnimationFrame(this.paintRequest);
    this.paintRequest = requestAnimationFrame((now) => this.paint(now));
  }

  /** @param {number} now */
  paint(now) {
    const { geometry: { flipped }, frame, selected, held, refused } = this;
    const animated = this.animator.advance(this.geometry, now);
    if (animated) {
      this.canvas.show({ ...animated, flipped, marks: {} });
      this.requestPaint();
      return;
    }

    const moves = this.movesFrom(selected);
    const steps = moves.filter((move) => !isCapture(move)).map((move) => endsOf(move)[1]);
    const captures = moves.filter(isCapture).map((move) => this.choices?.routes[move] ?? []);
    this.canvas.show({
      position: frame.position,
      flipped,
      marks: { last: frame, selected, steps, captures, refused, ...this.notes },
      arrows: this.arrows,
      lifted: selected && held ? { point: selected, coords: held } : null,
    });
  }
}
