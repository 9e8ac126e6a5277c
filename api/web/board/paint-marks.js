/* Paints the marks on the board: the last move, possible moves, a refused move and review hints. */
import { endsOf } from "../common/notation.js";
import { between, isLoop, legsOf } from "./geometry.js";
import { BoardPainter } from "./paint-board.js";
import { circle } from "./painter.js";

/**
 * @typedef {object} Marks
 * @property {Frame} [last] Its move is shown
 * @property {string | null} [selected]
 * @property {string[]} [steps] Where the selected piece can step
 * @property {Route[]} [captures] The selected piece's captures
 * @property {Route[]} [threats] Captures that the other side has
 * @property {string[]} [rings] Points to look at
 * @property {string | null} [plan] A move that has not been made
 * @property {{point: string, route?: Route | null} | null} [refused] Why a move failed
 */

const RING_RADIUS = 0.45;
const ARROWHEAD = new Path2D("M1 0L-.7 .9L-.35 0L-.7-.9Z");

export class MarkPainter extends BoardPainter {
  /**
   * An outline keeps a mark clear over wood, lines and pieces alike.
   * @param {Path2D} path
   * @param {number} width
   * @param {{dashes?: number[], warning?: boolean}} options
   */
  strokeOutlined(path, width, { dashes = [], warning = false } = {}) {
    const { palette, hairline } = this;
    const outer = width + Math.max(0.055, 2 * hairline);
    this.stroke(path, warning ? "#ffffff" : palette.markOutline, outer, { dashes });
    this.stroke(path, warning ? palette.warning : palette.mark, width, { dashes });
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   */
  fillOutlined(path, colour) {
    this.fill(path, colour);
    this.stroke(path, this.palette.markOutline, Math.max(0.03, this.hairline));
  }

  /**
   * @param {Coords} behind
   * @param {Coords} at
   * @param {number} size
   * @param {string} colour
   */
  paintArrowhead(behind, at, size, colour) {
    const turned = new DOMMatrix().translate(at.x, at.y)
      .rotateFromVector(at.x - behind.x, at.y - behind.y);
    const arrow = new Path2D();
    arrow.addPath(ARROWHEAD, turned.scale(size));
    this.fillOutlined(arrow, colour);
  }

  /**
   * Draws an arrowhead half-way round each loop, to show the route's direction.
   * @param {Route} route
   * @param {number} size
   * @param {string} colour
   */
  paintArrows(route, size, colour) {
    const { geometry } = this;
    for (const loop of legsOf(route).filter(([from, to]) => isLoop(from, to))) {
      this.paintArrowhead(geometry.along(loop, 0.49), geometry.along(loop, 0.5), size, colour);
    }
  }

  /** @param {string} move */
  paintPlan(move) {
    const [from, to] = endsOf(move).map((point) => this.geometry.coords(point));
    const tip = between(to, from, 0.2 / Math.hypot(to.x - from.x, to.y - from.y));
    this.strokeOutlined(new Path2D(`M${from.x} ${from.y}L${tip.x} ${tip.y}`), 0.1);
    this.paintArrowhead(from, tip, 0.24, this.palette.mark);
  }

  /**
   * Draws a translucent band along the move, a ring at its start and a disc at its end.
   * @param {string} move
   * @param {Route | null} route
   */
  paintLastMove(move, route) {
    const { geometry, palette: { lastMove: colour } } = this;
    const [from, to] = endsOf(move).map((point) => geometry.coords(point));
    const way = route ? geometry.path(route) : new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);

    this.stroke(way, colour, 0.24, { alpha: 0.5 });
    this.paintArrows(route ?? [], 0.17, colour);
    this.fill(circle(to, 0.48), colour, 0.75);
    this.stroke(circle(from, 0.24), colour, 0.09, { alpha: 0.95 });
  }

  /** @param {Marks} marks */
  paintMarksBelow({ last, captures = [], threats = [], refused }) {
    if (last?.move) this.paintLastMove(last.move, last.route);
    for (const route of captures) {
      this.strokeOutlined(this.geometry.path(route), 0.1);
      this.paintArrows(route, 0.22, this.palette.mark);
    }
    for (const route of threats) {
      this.strokeOutlined(this.geometry.path(route), 0.1, { warning: true });
      this.paintArrows(route, 0.22, this.palette.warning);
    }
    if (refused?.route) {
      const options = { dashes: [0.1, 0.2], warning: true };
      this.strokeOutlined(this.geometry.path(refused.route), 0.08, options);
    }
  }

  /** @param {Marks} marks */
  paintMarksAbove(marks) {
    const { selected, steps = [], captures = [], threats = [], rings = [], plan, refused } = marks;
    const dashes = [2 * Math.PI * RING_RADIUS / 8 - 0.17, 0.17];
    const ring = (/** @type {string} */ point, options = {}) =>
      this.strokeOutlined(circle(this.geometry.coords(point), RING_RADIUS), 0.05, options);

    if (selected) ring(selected);
    for (const point of steps) {
      this.fillOutlined(circle(this.geometry.coords(point), 0.15), this.palette.mark);
    }
    for (const route of captures) ring(route[route.length - 1], { dashes });
    for (const point of rings) ring(point, { dashes, warning: threats.length > 0 });
    if (plan) this.paintPlan(plan);
    if (refused) {
      const { x, y } = this.geometry.coords(refused.point);
      const cross = new Path2D(`M${x - 0.19} ${y - 0.19}l.38 .38m0-.38l-.38 .38`);
      this.strokeOutlined(cross, 0.1, { warning: true });
    }
  }
}
