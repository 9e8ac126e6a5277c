/* Paints on a square canvas in units of board cells, with the desktop window's colours. */

const LIGHT = {
  woodCentre: "#ebca96",
  woodEdge: "#d8ad72",
  frame: "#432514",
  framePattern: "#b37c41",
  grid: "#654020",
  lettering: "#3d230e",
  circuits: ["#174a8c", "#a82a1a", "#1a6238"],
  mark: "#fff8dc",
  markOutline: "#2a170b",
  lastMove: "#ffdd6b",
  lastMoveOutline: "#6b4300",
  guide: "#2ec27e",
  warning: "#b3161f",
  rim: { white: "#735630", black: "#2a2a30" },
};

const DARK = {
  woodCentre: "#6d4d2e",
  woodEdge: "#4f351f",
  frame: "#1f130b",
  framePattern: "#7d5730",
  grid: "#cfae80",
  lettering: "#f0dab4",
  circuits: ["#82b8f7", "#ff8578", "#7fd197"],
  mark: "#fff8dc",
  markOutline: "#170d06",
  lastMove: "#7a5a12",
  lastMoveOutline: "#ffdd6b",
  guide: "#57e389",
  warning: "#e01b24",
  rim: { white: "#d3bc90", black: "#b0b0b8" },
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
  fill(path, style) {
    this.context.fillStyle = style;
    this.context.fill(path);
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
