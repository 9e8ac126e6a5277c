/* Draws a position on a canvas, and redraws it when its size or the colour scheme changes. Images
 * of the empty board and the pieces are cached and shared, so that hundreds of boards cost
 * little. */
import { element } from "../common/dom.js";
import { piecesOf, sizeOf } from "../common/notation.js";
import { Geometry } from "./geometry.js";
import { BoardPainter } from "./paint-board.js";
import { MarkPainter } from "./paint-marks.js";
import { pieceImage } from "./paint-piece.js";
import { darkScheme } from "./painter.js";

/**
 * @typedef {object} Scene
 * @property {string} position
 * @property {Marks} marks
 * @property {boolean} [flipped]
 * @property {Set<string>} [arrows]
 * @property {{point: string, coords: Coords} | null} [lifted] A piece drawn away from its point
 */

const MAX_CACHED_IMAGES = 16;

/** @type {Map<string, HTMLCanvasElement>} */
const images = new Map();

/**
 * @param {unknown[]} features Everything that the image depends on
 * @param {() => HTMLCanvasElement} make
 */
function cached(features, make) {
  const key = features.join();
  const image = images.get(key) ?? make();
  if (images.size > MAX_CACHED_IMAGES) images.clear();
  images.set(key, image);
  return image;
}

/** @param {BoardPainter} painter */
function boardImage({ geometry, pixels }) {
  const features = [geometry.size, geometry.sign, pixels, devicePixelRatio, darkScheme.matches];
  return cached(features, () => {
    const canvas = element("canvas");
    new BoardPainter(canvas, pixels, geometry).paintBoard();
    return canvas;
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} pixels
 * @param {Scene} scene
 */
function paintScene(canvas, pixels, { position, marks, flipped = false, arrows, lifted }) {
  const geometry = new Geometry(sizeOf(position), flipped);
  const painter = new MarkPainter(canvas, pixels, geometry);
  const cell = Math.ceil(painter.scale);
  const pieces = piecesOf(position);
  const liftedSide = lifted && pieces.get(lifted.point);
  const imageOf = (/** @type {Side} */ side) => cached([side, cell], () => pieceImage(side, cell));

  painter.stamp(boardImage(painter), { x: 0, y: 0 });
  painter.paintMarksBelow(marks);
  for (const [point, side] of pieces) {
    if (point !== lifted?.point) painter.stamp(imageOf(side), geometry.coords(point));
  }
  painter.paintMarksAbove(marks);
  arrows?.forEach((arrow) => painter.paintPlan(arrow, painter.palette.guide));
  if (liftedSide) painter.stamp(imageOf(liftedSide), lifted.coords);
}

/** @type {WeakMap<Element, BoardCanvas>} */
const canvases = new WeakMap();

const sizeObserver = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) canvases.get(target)?.resize(contentRect.width);
});

const viewObserver = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) canvases.get(target)?.setInView(isIntersecting);
}, { rootMargin: "200px" });

darkScheme.addEventListener("change", () => {
  document.querySelectorAll(".board-canvas").forEach((canvas) => canvases.get(canvas)?.paint());
});

export class BoardCanvas {
  constructor() {
    this.element = element("canvas", { class: "board-canvas", width: 1, height: 1 });
    /** @type {Scene | null} */
    this.scene = null;
    this.pixels = 0;
    this.isInView = false;
    canvases.set(this.element, this);
    sizeObserver.observe(this.element);
    viewObserver.observe(this.element);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.paint();
  }

  /** @param {number} width */
  resize(width) {
    this.pixels = Math.round(width * devicePixelRatio);
    this.paint();
  }

  /** @param {boolean} isInView */
  setInView(isInView) {
    this.isInView = isInView;
    this.paint();
  }

  paint() {
    const { scene, pixels } = this;
    if (scene && pixels && this.isInView) paintScene(this.element, pixels, scene);
  }

  dispose() {
    sizeObserver.unobserve(this.element);
    viewObserver.unobserve(this.element);
  }
}
