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
 * @property {boolean} [isHostile] The rings and the plan are the other side's
 * @property {{point: string, route?: Route | null} | null} [refused] Why a move failed
 */

const RING_RADIUS = 0.45;
const ARROWHEAD = new Path2D("M.22 0L-.154 .2L-.077 0L-.154-.2Z");

export class MarkPainter extends BoardPainter {
  /**
   * Of a mark's colour and its outline, at least one stands out from the wood.
   * @param {string} colour
   */
  outlineOf(colour) {
    const { warning, lastMove, lastMoveOutline, markOutline } = this.palette;
    if (colour === warning) return "#ffffff";
    return colour === lastMove ? lastMoveOutline : markOutline;
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   * @param {number[]} dashes
   */
  strokeOutlined(path, colour, width, dashes = []) {
    const outer = width + Math.max(0.055, 2 * this.hairline);
    this.stroke(path, this.outlineOf(colour), outer, { dashes });
    this.stroke(path, colour, width, { dashes });
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   */
  fillOutlined(path, colour) {
    this.fill(path, colour);
    this.stroke(path, this.outlineOf(colour), Math.max(0.03, this.hairline));
  }

  /**
   * @param {Coords} behind
   * @param {Coords} at
   * @param {string} colour
   */
  paintArrowhead(behind, at, colour) {
    const turned = new DOMMatrix().translate(at.x, at.y)
      .rotateFromVector(at.x - behind.x, at.y - behind.y);
    const arrow = new Path2D();
    arrow.addPath(ARROWHEAD, turned);
    this.fillOutlined(arrow, colour);
  }

  /**
   * Draws an arrowhead half-way round each loop, to show the route's direction.
   * @param {Route} route
   * @param {string} colour
   */
  paintArrows(route, colour) {
    const { geometry } = this;
    for (const loop of legsOf(route).filter(([from, to]) => isLoop(from, to))) {
      this.paintArrowhead(geometry.along(loop, 0.49), geometry.along(loop, 0.5), colour);
    }
  }

  /**
   * @param {Route} route
   * @param {string} colour
   */
  paintRoute(route, colour) {
    this.strokeOutlined(this.geometry.path(route), colour, 0.1);
    this.paintArrows(route, colour);
  }

  /**
   * @param {string} move
   * @param {string} colour
   */
  paintPlan(move, colour) {
    const [from, to] = endsOf(move).map((point) => this.geometry.coords(point));
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const [tail, tip] = [between(from, to, 0.42 / length), between(to, from, 0.16 / length)];
    this.strokeOutlined(new Path2D(`M${tail.x} ${tail.y}L${tip.x} ${tip.y}`), colour, 0.1);
    this.paintArrowhead(from, tip, colour);
  }

  /**
   * Draws a band along the move, with a capture's circuit inside it, and a disc at either end.
   * @param {string} move
   * @param {Route | null} route
   */
  paintLastMove(move, route) {
    const { geometry, palette: { lastMove: colour, circuits } } = this;
    const [from, to] = endsOf(move).map((point) => geometry.coords(point));
    const way = route ? geometry.path(route) : new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);

    this.strokeOutlined(way, colour, 0.17);
    if (route) {
      this.stroke(way, circuits[this.circuitOf(route)], Math.max(0.05, 1.5 * this.hairline));
      this.paintArrows(route, colour);
    }
    this.fillOutlined(circle(from, 0.2), colour);
    this.fillOutlined(circle(to, 0.48), colour);
  }

  /**
   * A loop's ends lie one more point from their corner for each circuit outwards.
   * @param {Route} route
   */
  circuitOf(route) {
    const [end] = legsOf(route).find(([from, to]) => isLoop(from, to)) ?? route;
    const { x, y } = this.geometry.coords(end);
    return Math.round(this.geometry.half - Math.min(Math.abs(x), Math.abs(y))) - 1;
  }

  /** @param {Marks} marks */
  paintMarksBelow({ last, selected, captures = [], threats = [], refused }) {
    const { mark, guide, warning } = this.palette;

    if (last?.move) this.paintLastMove(last.move, last.route);
    for (const route of captures) this.paintRoute(route, selected ? mark : guide);
    for (const route of threats) this.paintRoute(route, warning);
    if (refused?.route) {
      this.strokeOutlined(this.geometry.path(refused.route), warning, 0.08, [0.1, 0.2]);
    }
  }

  /** @param {Marks} marks */
  paintMarksAbove(marks) {
    const { selected, steps = [], captures = [], rings = [], plan, refused } = marks;
    const { mark, guide, warning } = this.palette;
    const advice = marks.isHostile ? warning : guide;
    const dashes = [2 * Math.PI * RING_RADIUS / 8 - 0.17, 0.17];
    const ring = (/** @type {string} */ point) => circle(this.geometry.coords(point), RING_RADIUS);

    if (selected) this.strokeOutlined(ring(selected), mark, 0.05);
    for (const point of steps) this.fillOutlined(circle(this.geometry.coords(point), 0.15), mark);
    for (const route of captures) {
      this.strokeOutlined(ring(route[route.length - 1]), selected ? mark : guide, 0.05, dashes);
    }
    for (const point of rings) this.strokeOutlined(ring(point), advice, 0.05, dashes);
    if (plan) this.paintPlan(plan, advice);
    if (refused) {
      const { x, y } = this.geometry.coords(refused.point);
      const cross = new Path2D(`M${x - 0.19} ${y - 0.19}l.38 .38m0-.38l-.38 .38`);
      this.strokeOutlined(cross, warning, 0.1);
    }
  }
}
