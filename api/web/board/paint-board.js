/* Paints the empty board: a wooden plank in a kawung frame, with inlaid circuits. */
import { pointName } from "../common/notation.js";
import { FRAME_WIDTH } from "./geometry.js";
import { Painter, circle } from "./painter.js";

const GRAIN_LINES = 46;
const MIN_WIDTH_FOR_COORDINATES = 260;

// A quarter of kawung, the batik pattern of four palm fruits from the courts of Central Java.
const PETAL = new Path2D("M.1 .1C.65 .05 1 .4 .92 .92C.4 1 .05 .65 .1 .1");

/**
 * @param {number} half
 * @param {number} radius
 */
function square(half, radius) {
  const path = new Path2D();
  path.moveTo(0, -half);
  path.arcTo(half, -half, half, 0, radius);
  path.arcTo(half, half, 0, half, radius);
  path.arcTo(-half, half, -half, 0, radius);
  path.arcTo(-half, -half, 0, -half, radius);
  path.closePath();
  return path;
}

export class BoardPainter extends Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} pixels
   * @param {Geometry} geometry
   */
  constructor(canvas, pixels, geometry) {
    super(canvas, pixels, geometry.cells);
    this.geometry = geometry;
    this.woodHalf = geometry.cells / 2 - FRAME_WIDTH;
  }

  paintBoard() {
    this.paintFrame();
    this.paintWood();
    this.paintLines();
    if (this.pixels / devicePixelRatio >= MIN_WIDTH_FOR_COORDINATES) this.paintCoordinates();
  }

  paintFrame() {
    const half = this.geometry.cells / 2;
    const centreLine = half - FRAME_WIDTH / 2;
    const motifs = Math.round(2 * centreLine / (FRAME_WIDTH * 0.8));
    const pitch = 2 * centreLine / motifs;
    const [motif, edge, border] = [new Path2D(), new Path2D(), new Path2D()];
    const turns = [0, 90, 180, 270].map((angle) => new DOMMatrix().rotate(angle));

    turns.forEach((turn) => motif.addPath(PETAL, turn.scale(pitch / 2)));
    for (let index = 0; index < motifs; index++) {
      edge.addPath(motif, new DOMMatrix().translate(index * pitch - centreLine, centreLine));
    }
    turns.forEach((turn) => border.addPath(edge, turn));
    this.fill(square(half, 0.14), this.palette.frame);
    this.fill(border, this.palette.framePattern);
  }

  paintWood() {
    const { woodHalf: half, palette: { woodCentre, woodEdge, frame } } = this;
    const plank = square(half, 0.05);
    let seed = 1745; // Fixed, so that it is the same plank at every size
    const random = () => (seed = seed * 16807 % 2147483647) / 2147483647;

    this.fill(plank,
      this.radialGradient([-half / 6, -half / 4, 0, 0, 0, half * 1.5], [woodCentre, woodEdge]));
    this.context.save();
    this.context.clip(plank);
    for (let line = 0; line < GRAIN_LINES; line++) {
      const y = half * (2 * (line + random()) / GRAIN_LINES - 1);
      const sway = 0.22 * Math.sin(y * 0.9) + 0.16 * (random() - 0.5);
      const grain = new Path2D();
      grain.moveTo(-half, y);
      grain.bezierCurveTo(-half / 3, y + sway, half / 3, y - sway, half, y + sway / 3);
      this.stroke(grain, frame, 0.012 + 0.058 * random(), { alpha: 0.012 + 0.033 * random() });
    }
    this.context.restore();
    this.stroke(square(half - 0.02, 0.05), frame, 0.05, { alpha: 0.25 });
  }

  /** Each circuit has its own pattern as well as its own colour: plain, double, and beaded. */
  paintLines() {
    const { geometry, hairline, palette: { grid, circuits, woodCentre } } = this;
    const width = Math.max(0.065, 2 * hairline);

    this.stroke(square(geometry.half, 0), grid, Math.max(0.03, hairline));
    for (let circuit = geometry.circuits - 1; circuit >= 0; circuit--) {
      const path = geometry.path(geometry.circuitRoute(circuit));
      this.stroke(path, circuits[circuit], width * [1, 1.8, 0.6][circuit]);
      if (circuit === 1) this.stroke(path, woodCentre, width * 0.55);
      if (circuit === 2) this.stroke(path, circuits[circuit], width * 1.8, { dashes: [0, 0.25] });
    }
    for (const point of geometry.points()) this.fill(circle(geometry.coords(point), 0.08), grid);
  }

  /** Draws in pixels, because browsers round or reject a font size below one unit. */
  paintCoordinates() {
    const { context, scale, hairline, palette, geometry } = this;
    const edge = (this.woodHalf + geometry.half + geometry.circuits + 0.04) / 2 * scale;
    const fontSize = Math.max(0.24, 10 * hairline) * scale;

    context.scale(1 / scale, 1 / scale);
    context.font = `bold ${fontSize}px Cantarell, system-ui, sans-serif`;
    context.fillStyle = palette.lettering;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (let line = 0; line < geometry.size; line++) {
      const point = pointName(line, line);
      const { x, y } = geometry.coords(point);
      // On a small board the tail of the g would run into the frame.
      const lowest = this.woodHalf * scale - context.measureText(point[0]).actualBoundingBoxDescent;
      context.fillText(point[0], x * scale, Math.min(edge, lowest - devicePixelRatio));
      context.fillText(point[1], -edge, y * scale);
    }
  }
}
