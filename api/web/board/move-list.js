/* The list of moves, with buttons to step through it. */
import constants from "../common/constants.js";
import { button, element, iconButton, isPageKey, setEnabled } from "../common/dom.js";
import { translate } from "../common/language.js";
import { moverAt } from "../common/notation.js";
import { moveLabel, spentText } from "../common/wording.js";

export class MoveList {
  /**
   * @param {(ply: number) => void} onPly
   * @param {HTMLElement} replayButton
   */
  constructor(onPly, replayButton) {
    this.onPly = onPly;
    this.ply = 0;
    /** @type {string[]} */
    this.moves = [];
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    /** @type {MoveReview[] | undefined} */
    this.reviews = undefined;
    /** @type {Replay | null} */
    this.replay = null;
    this.list = element("ol", { tabindex: 0, "aria-label": translate("Moves") });
    this.steppers = {
      Home: iconButton("first", translate("Starting Position"), () => onPly(0)),
      ArrowLeft: iconButton("previous", translate("Previous Move"), () => onPly(this.ply - 1)),
      ArrowRight: iconButton("next", translate("Next Move"), () => onPly(this.ply + 1)),
      End: iconButton("last", translate("Latest Move"), () => onPly(this.moves.length)),
    };
    this.element = element("section", { class: "card moves" }, this.list,
      element("footer", {}, ...Object.values(this.steppers), replayButton));
    addEventListener("keydown", (event) => this.onKey(event));
    new ResizeObserver(() => this.centre()).observe(this.list);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const stepper = Object.entries(this.steppers).find(([key]) => key === event.key)?.[1];
    if (!stepper || !isPageKey(event) || document.activeElement?.closest(".board")) return;
    event.preventDefault();
    stepper.click();
  }

  /** @param {Game} game */
  append(game) {
    const index = this.buttons.length;
    const side = moverAt(game, index);
    const node = button(moveLabel(game.moves[index]), () => this.onPly(index + 1), side);

    node.tabIndex = -1;
    if (side === "white" || index === 0) this.list.append(element("li"));
    this.list.lastElementChild?.append(node);
    this.buttons.push(node);
  }

  /**
   * Shows each move's time, remarks and grade, as far as they are given.
   * @param {Replay | null} replay
   * @param {MoveReview[] | undefined} reviews
   */
  annotate(replay, reviews) {
    if (replay === this.replay && reviews === this.reviews) return;
    [this.replay, this.reviews] = [replay, reviews];
    const remarked = new Set(replay?.remarks.map(({ ply }) => ply));
    this.buttons.forEach((node, index) => {
      const grade = reviews?.[index].grade ?? "good";
      node.dataset.time = spentText(replay, index);
      node.classList.toggle("remarked", remarked.has(index + 1));
      node.classList.remove(...Object.keys(constants.marks));
      node.classList.add(grade);
      node.dataset.mark = constants.marks[grade];
    });
  }

  /**
   * @param {Game} game
   * @param {number} ply
   */
  show(game, ply) {
    const hasMoved = ply !== this.ply;
    // A host who plays in the desktop window can take a move back.
    if (this.moves.some((move, index) => game.moves[index] !== move)) {
      this.list.replaceChildren();
      this.buttons = [];
    }
    while (this.buttons.length < game.ply) this.append(game);
    this.buttons[this.ply - 1]?.removeAttribute("aria-current");
    this.buttons[ply - 1]?.setAttribute("aria-current", "step");
    this.moves = game.moves;
    this.ply = ply;
    this.element.hidden = game.ply === 0;

    const { Home, ArrowLeft, ArrowRight, End } = this.steppers;
    [Home, ArrowLeft].forEach((stepper) => setEnabled(stepper, ply > 0));
    [End, ArrowRight].forEach((stepper) => setEnabled(stepper, ply < game.ply));
    if (hasMoved) this.centre();
  }

  /** Avoids scrollIntoView(), which on a phone would scroll the board out of view. */
  centre() {
    const top = this.buttons[this.ply - 1]?.offsetTop ?? 0;
    this.list.scrollTop = top - this.list.clientHeight / 2;
  }
}
