/* Paints on a square canvas in units of board cells, with the desktop window's colours. */

const LIGHT = {
  woodCentre: "#e9c690",
  woodEdge: "#cb9a5e",
  frame: "#432514",
  framePattern: "#b37c41",
  grid: "#6b4522",
  lettering: "#4d2e14",
  circuits: ["#1d4677", "#a3341c", "#1f6141"],
  inlay: "#f6dfb4",
  mark: "#fff8dc",
  markOutline: "#2a170b",
  lastMove: "#fff0a0",
  warning: "#c01c28",
};

const DARK = {
  woodCentre: "#86613d",
  woodEdge: "#5c3f25",
  frame: "#1f130b",
  framePattern: "#7d5730",
  grid: "#2c1b0d",
  lettering: "#f0dab4",
  circuits: ["#93c2f2", "#f29672", "#94d9a6"],
  inlay: "#4a301a",
  mark: "#fff8dc",
  markOutline: "#170d06",
  lastMove: "#f8e45c",
  warning: "#e01b24",
};

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {Coords} centre
 * @param {number} radius
 */
export function circle({ x, y }, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export class Painter {
  /**
   * Clears the canvas and puts the origin in its middle.
   * @param {HTMLCanvasElement} canvas
   * @param {number} pixels The canvas's side
   * @param {number} cells The canvas's side in cells
   */
  constructor(canvas, pixels, cells) {
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.palette = darkScheme.matches ? DARK : LIGHT;
    this.pixels = pixels;
    this.scale = pixels / cells;
    /** A CSS pixel in cells: the thinnest line that stays visible. */
    this.hairline = devicePixelRatio / this.scale;
    this.context.setTransform(this.scale, 0, 0, this.scale, pixels / 2, pixels / 2);
    this.context.clearRect(-cells / 2, -cells / 2, cells, cells);
    this.context.lineCap = this.context.lineJoin = "round";
  }

  /**
   * @param {Path2D} path
   * @param {string | CanvasGradient} style
   */
  fill(path, style, alpha = 1) {
    Object.assign(this.context, { fillStyle: style, globalAlpha: alpha });
    this.context.fill(path);
    this.context.globalAlpha = 1;
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   * @param {{alpha?: number, dashes?: number[]}} options
   */
  stroke(path, colour, width, { alpha = 1, dashes = [] } = {}) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
    this.context.setLineDash(dashes);
    this.context.stroke(path);
    this.context.globalAlpha = 1;
  }

  /**
   * @param {[number, number, number, number, number, number]} circles Each circle's x, y and radius
   * @param {string[]} colours Evenly spaced
   */
  radialGradient(circles, colours) {
    const gradient = this.context.createRadialGradient(...circles);
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
  }

  /**
   * Copies a canvas pixel for pixel, which is quick and keeps it sharp.
   * @param {HTMLCanvasElement} image
   * @param {Coords} centre
   */
  stamp(image, { x, y }) {
    const corner = (this.pixels - image.width) / 2;
    const [left, top] = [x, y].map((offset) => Math.round(corner + offset * this.scale));
    this.context.save();
    this.context.resetTransform();
    this.context.drawImage(image, left, top);
    this.context.restore();
  }
}
