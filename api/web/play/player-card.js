/* The card with a player's name, pieces, captures and clock. */
import { pieceImage } from "../board/paint-piece.js";
import { element, setText } from "../common/dom.js";
import { translate, translatePlural } from "../common/language.js";
import { isCapture, moverAt, otherSide, piecesOf } from "../common/notation.js";
import { GUEST, clockText, playerName, sideName } from "../common/wording.js";

const LOW_TIME_MS = 20000;

export class PlayerCard {
  /**
   * @param {Side} side
   * @param {Side | null} ownSide
   */
  constructor(side, ownSide) {
    this.side = side;
    this.ownSide = ownSide;
    this.name = element("strong", { class: "name" });
    this.count = element("span");
    this.taken = element("span", { class: "taken" });
    this.clock = element("span", { class: "clock", role: "timer" });
    this.element = element("section",
      { class: `card player ${side}`, "aria-label": sideName(side) },
      pieceImage(side), this.name, this.clock, element("small", {},
        element("span", { class: "colour" }, `${sideName(side)} ·`), this.count, this.taken));
  }

  /** @param {Game} game */
  nameIn(game) {
    const { side, ownSide } = this;
    const player = game.players[side];
    return side === ownSide && player?.name === GUEST ? translate("You") : playerName(game, side);
  }

  /**
   * @param {Game} game
   * @param {number} ply The ply being shown
   * @param {string} position At that ply
   */
  show(game, ply, position) {
    const { side } = this;
    const count = [...piecesOf(position).values()].filter((owner) => owner === side).length;
    const taken = game.moves.slice(0, ply)
      .filter((move, index) => isCapture(move) && moverAt(game, index) === side);

    this.name.title = this.nameIn(game);
    setText(this.name, this.name.title);
    setText(this.count, translatePlural("%d piece", "%d pieces", count));
    if (taken.length !== this.taken.childElementCount) {
      this.taken.replaceChildren(...taken.map(() => element("i", {}, pieceImage(otherSide(side)))));
      this.taken.title = translate("%d taken", taken.length);
    }
    this.element.classList.toggle("to-move", game.status === "playing" && game.turn === side);
  }

  /**
   * @param {number | null} ms
   * @param {boolean} isKnown False if the connection is lost and the time may be stale
   */
  showTime(ms, isKnown) {
    this.clock.classList.toggle("stale", !isKnown);
    setText(this.clock, ms === null ? "" : clockText(ms));
    this.clock.classList.toggle("low", ms !== null && ms < LOW_TIME_MS);
  }
}
