/* Paints the empty board: a wooden plank in a kawung frame, with inlaid circuits. */
import { pointName } from "../common/notation.js";
import { FRAME_WIDTH } from "./geometry.js";
import { circle } from "./painter.js";

const GRAIN_LINES = 46;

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

/**
 * @param {Painter} painter
 * @param {number} half
 */
function paintFrame(painter, half) {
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
  painter.fill(square(half, 0.14), painter.palette.frame);
  painter.fill(border, painter.palette.framePattern);
}

/**
 * @param {Painter} painter
 * @param {number} half
 */
function paintWood(painter, half) {
  const { woodCentre, woodEdge, frame } = painter.palette;
  const plank = square(half, 0.05);
  let seed = 1745; // Fixed, so that it is the same plank at every size
  const random = () => (seed = seed * 16807 % 2147483647) / 2147483647;

  painter.fill(plank,
    painter.radialGradient([-half / 6, -half / 4, 0, 0, 0, half * 1.5], [woodCentre, woodEdge]));
  painter.context.save();
  painter.context.clip(plank);
  for (let line = 0; line < GRAIN_LINES; line++) {
    const y = half * (2 * (line + random()) / GRAIN_LINES - 1);
    const sway = 0.22 * Math.sin(y * 0.9) + 0.16 * (random() - 0.5);
    const grain = new Path2D();
    grain.moveTo(-half, y);
    grain.bezierCurveTo(-half / 3, y + sway, half / 3, y - sway, half, y + sway / 3);
    painter.stroke(grain, frame, 0.012 + 0.058 * random(), { alpha: 0.012 + 0.033 * random() });
  }
  painter.context.restore();
  painter.stroke(square(half - 0.02, 0.05), frame, 0.05, { alpha: 0.25 });
}

/**
 * Each circuit has its own inlay as well as its own colour: none, a thread, and dots.
 * @param {Painter} painter
 * @param {Geometry} geometry
 */
function paintLines(painter, geometry) {
  const { grid, circuits, inlay } = painter.palette;

  painter.stroke(square(geometry.half, 0), grid, Math.max(0.03, 0.8 * painter.hairline));
  for (let circuit = geometry.circuits - 1; circuit >= 0; circuit--) {
    const path = geometry.path(geometry.circuitRoute(circuit));
    const width = Math.max(0.065, 1.5 * painter.hairline) * (circuit === 0 ? 1 : 1.35);
    painter.stroke(path, circuits[circuit], width);
    if (circuit === 1) painter.stroke(path, inlay, width * 0.18, { alpha: 0.85 });
    if (circuit === 2) painter.stroke(path, inlay, width * 0.5, { alpha: 0.85, dashes: [0, 0.2] });
  }
  for (const point of geometry.points()) painter.fill(circle(geometry.coords(point), 0.08), grid);
}

/**
 * Draws in pixels, because browsers round or reject a font size below one unit.
 * @param {Painter} painter
 * @param {Geometry} geometry
 * @param {number} half
 */
function paintCoordinates({ context, scale, hairline, palette }, geometry, half) {
  const edge = (half + geometry.half + geometry.circuits + 0.04) / 2 * scale;

  context.scale(1 / scale, 1 / scale);
  context.font = `bold ${Math.max(0.24, 10 * hairline) * scale}px Cantarell, system-ui, sans-serif`;
  context.fillStyle = palette.lettering;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let line = 0; line < geometry.size; line++) {
    const point = pointName(line, line);
    const { x, y } = geometry.coords(point);
    context.fillText(point[0], x * scale, edge);
    context.fillText(point[1], -edge, y * scale);
  }
}

/**
 * @param {Painter} painter
 * @param {Geometry} geometry
 * @param {boolean} coordinates
 */
export function paintBoard(painter, geometry, coordinates) {
  const wood = geometry.cells / 2 - FRAME_WIDTH;

  paintFrame(painter, geometry.cells / 2);
  paintWood(painter, wood);
  paintLines(painter, geometry);
  if (coordinates) paintCoordinates(painter, geometry, wood);
}
