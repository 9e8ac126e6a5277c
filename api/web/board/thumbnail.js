/* Small boards, each between its players' names and linking to its game's page. */
import { element, setText } from "../common/dom.js";
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { SIDES, latestFrame } from "../common/notation.js";
import {
  lengthInMoves, playerName, resultHeadline, rulesSummary, unratedSentence,
} from "../common/wording.js";
import { BoardCanvas } from "./board-canvas.js";
import { pieceImage } from "./paint-piece.js";

/** @param {Game} game */
function caption(game) {
  if (game.result) return resultHeadline(game, game.result);
  if (game.status === "waiting") return translate("Waiting for a player…");
  return `${lengthInMoves(game.ply)} · ${rulesSummary(game.rules)}`;
}

/** @typedef {(current: () => Game) => HTMLElement} MakeButton For a thumbnail's corner */

class Thumbnail {
  /**
   * @param {Game} game
   * @param {string} link The spectators' link
   * @param {string | undefined} seatLink Not put in the href, which a projector could show
   * @param {MakeButton | null} makeButton
   */
  constructor(game, link, seatLink, makeButton) {
    /** @type {Game | null} */
    this.game = null;
    this.isOwn = !!seatLink;
    this.canvas = new BoardCanvas();
    this.caption = element("small");
    this.unrated = element("small", { class: "unrated" });
    this.rows = SIDES.map((side) => {
      const [name, count] = [element("span", { class: "name" }), element("b")];
      return { side, name, count, row: element("div", {}, pieceImage(side), name, count) };
    });
    this.card = element("a", { class: "card thumbnail", href: link },
      this.rows[1].row, this.canvas.element, this.rows[0].row, this.caption, this.unrated);
    this.element = makeButton
      ? element("div", { class: "with-button" }, this.card, makeButton(() => this.game ?? game))
      : this.card;
    if (!seatLink) return;
    this.card.classList.add("own");
    this.card.prepend(element("strong", {}, translate("Your game")));
    this.card.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      location.assign(seatLink);
    });
  }

  /** @param {Game} game */
  show(game) {
    if (game === this.game) return;
    this.game = game;
    this.canvas.show({ position: game.position, marks: { last: latestFrame(game) } });
    for (const { side, name, count, row } of this.rows) {
      setText(name, playerName(game, side));
      setText(count, String(game.pieces[side]));
      row.classList.toggle("to-move", game.status === "playing" && game.turn === side);
    }
    setText(this.caption, caption(game));
    // Every game starts out too short to be rated, so that reason is not shown until the end.
    const isYoung = game.status !== "over" && game.unrated_reason === "too-short";
    setText(this.unrated, isYoung ? "" : unratedSentence(game));
    this.card.classList.toggle("over", game.status === "over");
  }
}

export class ThumbnailGrid {
  /**
   * @param {HTMLElement} parent
   * @param {string} credential For the spectators' links
   * @param {MakeButton | null} makeButton
   */
  constructor(parent, credential, makeButton = null) {
    this.makeButton = makeButton;
    this.element = parent;
    this.credential = credential;
    /** @type {Map<string, Thumbnail>} */
    this.thumbnails = new Map();
  }

  /**
   * Shows these games in this order, reusing the thumbnails that it has.
   * @param {Game[]} games
   * @param {Map<string, string[]>} seats The tokens of the user's own games
   */
  show(games, seats = new Map()) {
    const ids = new Set(games.map(({ id }) => id));
    for (const [id, thumbnail] of this.thumbnails) {
      if (ids.has(id) && thumbnail.isOwn === seats.has(id)) continue;
      thumbnail.canvas.dispose();
      thumbnail.element.remove();
      this.thumbnails.delete(id);
    }
    let next = this.element.firstElementChild;
    for (const game of games) {
      const tokens = seats.get(game.id);
      const thumbnail = this.thumbnails.get(game.id) ?? new Thumbnail(game,
        boardLink(game.id, this.credential), tokens && boardLink(game.id, ...tokens),
        this.makeButton);
      this.thumbnails.set(game.id, thumbnail);
      thumbnail.show(game);
      if (thumbnail.element === next) next = next.nextElementSibling;
      else this.element.insertBefore(thumbnail.element, next);
    }
  }
}
