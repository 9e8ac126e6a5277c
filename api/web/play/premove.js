/* A move chosen during the opponent's turn, which is played as soon as the user's turn comes. */
import { translate } from "../common/language.js";
import { endsOf, findLegal, piecesOf } from "../common/notation.js";
import { tabStore } from "../common/storage.js";

export class Premove {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    // It is stored per tab, or another tab could play a premove that this one has cancelled.
    this.key = `premove-${table.game.id}-${table.ownSide}`;
    const [move, ply] = tabStore.get(this.key)?.split(" ") ?? [];
    /** @type {string | undefined} */
    this.move = move;
    /** The ply of the turn that it is meant for. */
    this.ply = Number(ply);
  }

  clear() {
    this.move = undefined;
    tabStore.set(this.key, null);
  }

  /** Premoves are risky, so they are offered only in games with a clock. */
  get isPossible() {
    const { game, ownSide, mayMove } = this.table;
    return game.status === "playing" && !!game.clock && !!ownSide && !mayMove;
  }

  /** @returns {import("../board/board.js").Choices | null} */
  get choices() {
    const turn = this.table.ownSide;
    return turn && this.isPossible ? { turn, legal: [], routes: {}, isPremove: true } : null;
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether it names one of the user's pieces and another point
   */
  set(text) {
    const { game, frame, ownSide } = this.table;
    const [, from, to] = /^\s*([a-h][1-8])[\sx×–-]*([a-h][1-8])\s*$/.exec(text.toLowerCase()) ?? [];
    if (piecesOf(frame.position).get(from) !== ownSide || from === to) return false;
    this.move = `${from}-${to}`;
    this.ply = game.ply + (game.turn === ownSide ? 2 : 1);
    tabStore.set(this.key, `${this.move} ${this.ply}`);
    return true;
  }

  /**
   * Clears and returns the premove, once its turn has come or can no longer come.
   * @returns {{move?: string, feedback?: string}} The move to make, or why it is not made
   */
  take() {
    const { move, ply, table: { game, answering, mayMove, unconfirmed } } = this;
    const isAwaited = this.isPossible && game.ply === ply - (unconfirmed ? 2 : 1);
    if (!move || isAwaited) return {};
    this.clear();
    if (!mayMove || game.ply !== ply) return {};
    // A move would decline an offer of a count before the user has seen it.
    if (findLegal(game, move) && !answering) return { move };
    return { feedback: translate("The premove from %s to %s was not made.", ...endsOf(move)) };
  }

  get notice() {
    return this.move ? translate("Premove: %s to %s", ...endsOf(this.move)) : "";
  }
}
