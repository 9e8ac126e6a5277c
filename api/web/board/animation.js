/* Animates moves. The board already holds the final position; only the drawing lags behind. */
import { endsOf } from "../common/notation.js";
import { between } from "./geometry.js";

const STEP_MS = 200;
const CAPTURE_START_MS = 350;
const CAPTURE_MS_A_CELL = 65;

// Bots can move faster than the animations. Past this many, the board skips to the newest move.
const MAX_QUEUED = 3;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Animator {
  constructor() {
    /** @type {(Frame & {move: string, startedAt?: number})[]} Each has the position before it */
    this.queue = [];
  }

  /**
   * @param {string} position
   * @param {string} move
   * @param {Route | null} route
   */
  add(position, move, route) {
    if (this.queue.length >= MAX_QUEUED) this.stop();
    if (!reducedMotion.matches && !document.hidden) this.queue.push({ position, move, route });
  }

  stop() {
    this.queue = [];
  }

  /**
   * Returns the position to draw now and its moving piece, or null when the queue is empty.
   * @param {Geometry} geometry
   * @param {number} now
   */
  advance(geometry, now) {
    for (; this.queue.length > 0; this.queue.shift()) {
      const animation = this.queue[0];
      const { position, move, route } = animation;
      const ms = route ? CAPTURE_START_MS + CAPTURE_MS_A_CELL * geometry.length(route) : STEP_MS;
      animation.startedAt = animation.startedAt ?? now;
      if (now - animation.startedAt < ms) {
        const fraction = (1 - Math.cos(Math.PI * (now - animation.startedAt) / ms)) / 2;
        const [from, to] = endsOf(move);
        const coords = route
          ? geometry.along(route, fraction)
          : between(geometry.coords(from), geometry.coords(to), fraction);
        return { position, lifted: { point: from, coords } };
      }
    }
    return null;
  }
}
