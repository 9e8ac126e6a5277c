/* Computes coordinates on a drawn board. They are in cells from its centre, with y downwards. */
import { columnAndRow, pointName } from "../common/notation.js";

/** @typedef {{x: number, y: number}} Coords */

export const FRAME_WIDTH = 0.3;
const MARGIN = 0.36; // Between the largest loop and the frame, where the coordinates go
const LOOP_ANGLE = 1.5 * Math.PI;

/**
 * Whether two consecutive points of a route are joined by a loop.
 * @param {string} from
 * @param {string} to
 */
export function isLoop(from, to) {
  return from[0] !== to[0] && from[1] !== to[1];
}

/** @param {Route} route */
export function legsOf(route) {
  return route.slice(1).map((to, index) => [route[index], to]);
}

/**
 * @param {Coords} a
 * @param {Coords} b
 * @param {number} fraction
 */
export function between(a, b, fraction) {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

export class Geometry {
  /**
   * @param {number} size
   * @param {boolean} flipped Black at the bottom
   */
  constructor(size, flipped) {
    this.size = size;
    this.flipped = flipped;
    this.sign = flipped ? -1 : 1;
    this.half = (size - 1) / 2;
    this.circuits = size / 2 - 1;
    /** The width of the whole board, including the frame. */
    this.cells = size - 1 + 2 * (this.circuits + MARGIN + FRAME_WIDTH);
  }

  /** Lists the points in reading order, as White sees them. */
  points() {
    const { size } = this;
    return Array.from({ length: size * size }, (_, index) =>
      pointName(index % size, size - 1 - Math.floor(index / size)));
  }

  /** @param {string} point */
  coords(point) {
    const [column, row] = columnAndRow(point);
    return { x: this.sign * (column - this.half), y: this.sign * (this.half - row) };
  }

  /**
   * Returns null well outside the grid. The edges are generous, for fingers on a small board.
   * @param {Coords} coords
   */
  pointNear({ x, y }) {
    const { half, sign } = this;
    if (Math.max(Math.abs(x), Math.abs(y)) > half + 0.8) return null;
    const [column, row] = [x, -y].map((offset) =>
      Math.round(half + Math.max(-half, Math.min(half, sign * offset))));
    return pointName(column, row);
  }

  /**
   * Lists the ends of a circuit's straight sections, in order round the circuit.
   * @param {number} circuit 0 is the innermost
   */
  circuitRoute(circuit) {
    const last = this.size - 1;
    const [near, far] = [circuit + 1, last - circuit - 1];
    return [
      [0, near], [last, near], [far, 0], [far, last],
      [last, far], [0, far], [near, last], [near, 0], [0, near],
    ].map(([column, row]) => pointName(column, row));
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  loop(from, to) {
    const [a, b] = [this.coords(from), this.coords(to)];
    const [x, y] = [Math.sign(a.x + b.x) * this.half, Math.sign(a.y + b.y) * this.half];
    const shortWay = (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
    return {
      x,
      y,
      radius: Math.hypot(a.x - x, a.y - y),
      start: Math.atan2(a.y - y, a.x - x),
      sweep: -Math.sign(shortWay) * LOOP_ANGLE,
    };
  }

  /** @param {Route} route */
  path(route) {
    const path = new Path2D();
    route.forEach((point, index) => {
      if (index > 0 && isLoop(route[index - 1], point)) {
        const { x, y, radius, start, sweep } = this.loop(route[index - 1], point);
        path.arc(x, y, radius, start, start + sweep, sweep < 0);
      } else {
        const { x, y } = this.coords(point);
        path.lineTo(x, y);
      }
    });
    return path;
  }

  /** @param {Route} route */
  length(route) {
    return legsOf(route).reduce((sum, [from, to]) =>
      sum + (isLoop(from, to) ? LOOP_ANGLE * this.loop(from, to).radius : 1), 0);
  }

  /**
   * @param {Route} route
   * @param {number} fraction
   * @returns {Coords}
   */
  along(route, fraction) {
    let distance = fraction * this.length(route);
    for (const [from, to] of legsOf(route)) {
      const part = distance / this.length([from, to]);
      if (part < 1 && !isLoop(from, to)) return between(this.coords(from), this.coords(to), part);
      if (part < 1) {
        const { x, y, radius, start, sweep } = this.loop(from, to);
        const angle = start + sweep * part;
        return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
      }
      distance -= this.length([from, to]);
    }
    return this.coords(route[route.length - 1]);
  }
}
