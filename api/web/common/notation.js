/* Parses the API's positions and moves. Only the server decides which moves are legal. */

/** @type {Side[]} */
export const SIDES = ["white", "black"];

/**
 * @param {Side} side
 * @returns {Side}
 */
export function otherSide(side) {
  return side === "white" ? "black" : "white";
}

/**
 * @param {number} column From 0
 * @param {number} row From 0, on White's side
 */
export function pointName(column, row) {
  return "abcdefgh"[column] + (row + 1);
}

/** @param {string} point */
export function columnAndRow(point) {
  return ["abcdefgh".indexOf(point[0]), Number(point[1]) - 1];
}

/** @param {string} move */
export function endsOf(move) {
  return [move.slice(0, 2), move.slice(-2)];
}

/** @param {string} move */
export function isCapture(move) {
  return move[2] === "x";
}

/**
 * Finds the legal move that matches the typed text, ignoring case and separators.
 * @param {Game} game
 * @param {string} text
 */
export function findLegal({ legal }, text) {
  const points = (/** @type {string} */ move) => move.toLowerCase().replace(/[\sx×–-]/g, "");
  return legal.find((move) => points(move) === points(text));
}

/** @param {string} position */
export function rowsOf(position) {
  return position.split(" ")[0];
}

/** @param {string} position */
export function sizeOf(position) {
  return position.indexOf("/");
}

/** @param {string} position */
export function piecesOf(position) {
  /** @type {Map<string, Side>} */
  const pieces = new Map();
  rowsOf(position).split("/").reverse().forEach((letters, row) => {
    [...letters].forEach((letter, column) => {
      if (letter !== ".") pieces.set(pointName(column, row), letter === "w" ? "white" : "black");
    });
  });
  return pieces;
}

/**
 * Returns the position's rows after the move, without checking that it is legal.
 * @param {string} position
 * @param {string} move
 */
export function rowsAfter(position, move) {
  const size = sizeOf(position);
  const letters = [...rowsOf(position)];
  const [from, to] = endsOf(move).map(columnAndRow)
    .map(([column, row]) => (size - 1 - row) * (size + 1) + column);
  [letters[from], letters[to]] = [".", letters[from]];
  return letters.join("");
}

/**
 * Who made, or is to make, the move at this index.
 * @param {Game} game
 * @param {number} index
 */
export function moverAt(game, index) {
  return (game.ply - index) % 2 === 0 ? game.turn : otherSide(game.turn);
}

/**
 * Who has more pieces, and so would win a count.
 * @param {Game} game
 * @returns {Side | null}
 */
export function leaderOf({ pieces: { white, black } }) {
  if (white === black) return null;
  return white > black ? "white" : "black";
}

/**
 * @param {Game} game
 * @returns {Frame}
 */
export function latestFrame({ position, moves, last_route: route }) {
  return { position, move: moves[moves.length - 1] ?? null, route };
}
