/* Handles taps, drags and keys on the board. */

/** @typedef {import("./board.js").Board} Board */

const DRAG_THRESHOLD = 0.3; // In cells, so that a shaky tap is still a tap

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Board} board
 * @param {MouseEvent} event
 */
function coordsOf(board, event) {
  const box = board.element.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width - 0.5) * board.geometry.cells,
    y: ((event.clientY - box.top) / box.height - 0.5) * board.geometry.cells,
  };
}

/** @param {Event} event */
function buttonPoint(event) {
  return event.target instanceof HTMLElement ? event.target.dataset.point : undefined;
}

/** @param {Board} board */
export function listenToInput(board) {
  /** @type {{point: string, x: number, y: number} | null} */
  let press = null;
  let dragged = false;
  /** @type {string | null} Where a drag with the right button began */
  let tail = null;

  // A click leaves the focus where it is, so that Left and Right still step through the moves.
  for (const type of ["mousedown", "contextmenu"]) {
    board.element.addEventListener(type, (event) => event.preventDefault());
  }

  board.element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const coords = coordsOf(board, event);
    const point = board.geometry.pointNear(coords);
    tail = event.button === 2 ? point : null;
    if (event.button !== 0) return;
    board.arrows.clear();
    board.requestPaint();
    press = point && board.canPickUp(point) ? { point, ...coords } : null;
    dragged = false;
  });

  addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const coords = coordsOf(board, event);
    if (!dragged && Math.hypot(coords.x - press.x, coords.y - press.y) < DRAG_THRESHOLD) return;
    if (!dragged && board.canPickUp(press.point)) board.select(press.point);
    dragged = true;
    board.hold(coords);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (!(press || tail) || !event.isPrimary) return;
      const point = type === "pointerup" ? board.geometry.pointNear(coordsOf(board, event)) : null;
      const arrow = tail && point && point !== tail && `${tail}-${point}`;
      if (arrow && !board.arrows.delete(arrow)) board.arrows.add(arrow);
      board.requestPaint();
      press = tail = null;
      if (dragged) board.drop(point);
      // The click that a mouse sends after a drag comes before this timer.
      setTimeout(() => (dragged = false));
    });
  }

  // Taps are read from "click", because the keyboard and screen readers also send that event.
  board.element.addEventListener("click", (event) => {
    if (dragged) return;
    const point = buttonPoint(event) ?? board.geometry.pointNear(coordsOf(board, event));
    if (point) board.choose(point);
    else board.select(null);
  });

  // The board is a single Tab stop, and the arrow keys move between its points.
  board.element.addEventListener("focusin", (event) => {
    for (const button of board.buttons.values()) button.tabIndex = button === event.target ? 0 : -1;
  });

  addEventListener("keydown", (event) => {
    const point = buttonPoint(event);
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") board.select(null);
    if (!point || !arrow || event.altKey) return;
    const { x, y } = board.geometry.coords(point);
    const next = board.geometry.pointNear({ x: x + arrow[0], y: y + arrow[1] });
    board.buttons.get(next ?? point)?.focus();
    event.preventDefault();
  });
}
