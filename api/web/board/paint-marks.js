/* Paints the marks on the board: the last move, possible moves, a refused move and review hints. */
import { endsOf } from "../common/notation.js";
import { between, isLoop, legsOf } from "./geometry.js";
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

/**
 * An outline keeps a mark clear over wood, lines and pieces alike.
 * @param {Painter} painter
 * @param {Path2D} path
 * @param {number} width
 * @param {{dashes?: number[], warning?: boolean}} options
 */
function strokeOutlined(painter, path, width, { dashes = [], warning = false } = {}) {
  const { palette } = painter;
  const outer = width + Math.max(0.055, 2 * painter.hairline);
  painter.stroke(path, warning ? "#ffffff" : palette.markOutline, outer, { dashes });
  painter.stroke(path, warning ? palette.warning : palette.mark, width, { dashes });
}

/**
 * @param {Painter} painter
 * @param {Path2D} path
 * @param {string} colour
 */
function fillOutlined(painter, path, colour) {
  painter.fill(path, colour);
  painter.stroke(path, painter.palette.markOutline, Math.max(0.03, painter.hairline));
}

/**
 * @param {Painter} painter
 * @param {Coords} behind
 * @param {Coords} at
 * @param {number} size
 * @param {string} colour
 */
function paintArrowhead(painter, behind, at, size, colour) {
  const turned = new DOMMatrix().translate(at.x, at.y)
    .rotateFromVector(at.x - behind.x, at.y - behind.y);
  const arrow = new Path2D();
  arrow.addPath(ARROWHEAD, turned.scale(size));
  fillOutlined(painter, arrow, colour);
}

/**
 * Draws an arrowhead half-way round each loop, to show the route's direction.
 * @param {Painter} painter
 * @param {Geometry} geometry
 * @param {Route} route
 * @param {number} size
 * @param {string} colour
 */
function paintArrows(painter, geometry, route, size, colour) {
  for (const loop of legsOf(route).filter(([from, to]) => isLoop(from, to))) {
    paintArrowhead(painter, geometry.along(loop, 0.49), geometry.along(loop, 0.5), size, colour);
  }
}

/**
 * @param {Painter} painter
 * @param {Geometry} geometry
 * @param {string} move
 */
function paintPlan(painter, geometry, move) {
  const [from, to] = endsOf(move).map((point) => geometry.coords(point));
  const tip = between(to, from, 0.2 / Math.hypot(to.x - from.x, to.y - from.y));
  strokeOutlined(painter, new Path2D(`M${from.x} ${from.y}L${tip.x} ${tip.y}`), 0.1);
  paintArrowhead(painter, from, tip, 0.24, painter.palette.mark);
}

/**
 * Draws a translucent band along the move, a ring at its start and a disc at its end.
 * @param {Painter} painter
 * @param {Geometry} geometry
 * @param {string} move
 * @param {Route | null} route
 */
function paintLastMove(painter, geometry, move, route) {
  const colour = painter.palette.lastMove;
  const [from, to] = endsOf(move).map((point) => geometry.coords(point));
  const way = route ? geometry.path(route) : new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);

  painter.stroke(way, colour, 0.24, { alpha: 0.5 });
  paintArrows(painter, geometry, route ?? [], 0.17, colour);
  painter.fill(circle(to, 0.48), colour, 0.75);
  painter.stroke(circle(from, 0.24), colour, 0.09, { alpha: 0.95 });
}

/**
 * @param {Painter} painter
 * @param {Geometry} geometry
 * @param {Marks} marks
 */
export function paintMarksBelow(painter, geometry, { last, captures = [], threats = [], refused }) {
  if (last?.move) paintLastMove(painter, geometry, last.move, last.route);
  for (const route of captures) {
    strokeOutlined(painter, geometry.path(route), 0.1);
    paintArrows(painter, geometry, route, 0.22, painter.palette.mark);
  }
  for (const route of threats) {
    strokeOutlined(painter, geometry.path(route), 0.1, { warning: true });
    paintArrows(painter, geometry, route, 0.22, painter.palette.warning);
  }
  if (refused?.route) {
    const options = { dashes: [0.1, 0.2], warning: true };
    strokeOutlined(painter, geometry.path(refused.route), 0.08, options);
  }
}

/**
 * @param {Painter} painter
 * @param {Geometry} geometry
 * @param {Marks} marks
 */
export function paintMarksAbove(painter, geometry, marks) {
  const { selected, steps = [], captures = [], threats = [], rings = [], plan, refused } = marks;
  const dashes = [2 * Math.PI * RING_RADIUS / 8 - 0.17, 0.17];

  if (selected) strokeOutlined(painter, circle(geometry.coords(selected), RING_RADIUS), 0.05);
  for (const point of steps) {
    fillOutlined(painter, circle(geometry.coords(point), 0.15), painter.palette.mark);
  }
  for (const route of captures) {
    const target = geometry.coords(route[route.length - 1]);
    strokeOutlined(painter, circle(target, RING_RADIUS), 0.05, { dashes });
  }
  for (const point of rings) {
    const options = { dashes, warning: threats.length > 0 };
    strokeOutlined(painter, circle(geometry.coords(point), RING_RADIUS), 0.05, options);
  }
  if (plan) paintPlan(painter, geometry, plan);
  if (refused) {
    const { x, y } = geometry.coords(refused.point);
    const cross = new Path2D(`M${x - 0.19} ${y - 0.19}l.38 .38m0-.38l-.38 .38`);
    strokeOutlined(painter, cross, 0.1, { warning: true });
  }
}
