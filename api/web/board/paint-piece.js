/* Paints the pieces: cowrie shells for White and river stones for Black. */
import { element } from "../common/dom.js";
import { Painter, circle } from "./painter.js";

const ORIGIN = { x: 0, y: 0 };
const ICON_PIXELS = 20;
const SHELL = new Path2D(
  "M0-.39C.17-.39 .32-.17 .32 .04S.18 .38 0 .38S-.32 .24-.32 .04S-.17-.39 0-.39Z");
const SLIT = new Path2D("M-.005-.3C.06-.12 .06 .14-.005 .3Z");

const LOOKS = {
  white: { body: SHELL, shades: ["#ffffff", "#faf1de", "#d3bc90"], girth: 0.86 },
  black: { body: circle(ORIGIN, 0.36), shades: ["#85858f", "#303036", "#0c0c0f"], girth: 1 },
};

/** @param {Painter} painter */
function paintMouth(painter) {
  const teeth = new Path2D();
  for (let tooth = -3; tooth <= 3; tooth++) {
    const y = tooth * 0.068;
    const reach = 0.095 * Math.cos(tooth * 0.3);
    const bend = 0.018 * Math.cos(tooth * 0.45);
    teeth.moveTo(bend - reach, y + tooth * 0.006);
    teeth.lineTo(bend, y);
    teeth.lineTo(bend + reach, y + tooth * 0.006);
  }
  painter.stroke(teeth, "#bfa273", 0.02);
  painter.fill(SLIT, "#6e4f28");
}

/**
 * A piece with its shadow, on a canvas one cell wide.
 * @param {Side} side
 * @param {number} [pixels] Without it the piece is an icon in text, painted at twice its size
 */
export function pieceImage(side, pixels) {
  const canvas = element("canvas", { class: "piece", "aria-hidden": "true" });
  const width = pixels ?? Math.round(2 * ICON_PIXELS * devicePixelRatio);
  const painter = new Painter(canvas, width, 1);
  const { body, shades, girth } = LOOKS[side];
  const rim = pixels ? Math.max(0.018, painter.hairline) : 1 / ICON_PIXELS;

  painter.context.save();
  painter.context.transform(girth, 0, 0, 1, 0.03, 0.055);
  painter.fill(circle(ORIGIN, 0.43),
    painter.radialGradient([0, 0, 0.27, 0, 0, 0.43], ["#1a0d008c", "#1a0d0000"]));
  painter.context.restore();
  painter.fill(body, painter.radialGradient([-0.12, -0.15, 0.01, -0.03, -0.04, 0.44], shades));
  painter.stroke(body, painter.palette.rim[side], rim);
  if (side === "white") paintMouth(painter);
  return canvas;
}
