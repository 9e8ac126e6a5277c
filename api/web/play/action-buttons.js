/* Chooses the buttons for the game's current state, with the main one last. Any action that can end
 * the game is confirmed first. */
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { matchSide } from "../common/match-results.js";
import { otherSide } from "../common/notation.js";
import { showFailure } from "../common/page.js";
import { savedSeats } from "../common/saved-seats.js";
import { acceptCount, endGame, endInvitation } from "./confirm-questions.js";
import { playAgain } from "./play-again.js";

/** @typedef {(make: () => Question | null) => void} Ask */

const style = "suggested";

/**
 * @param {Table} table
 * @returns {Action[]}
 */
function rematchActions(table) {
  const { rematch_offer: asking, players } = table.game;
  const agree = () => table.askForRematch().catch(showFailure);
  const refuse = () => table.refuseRematch().catch(showFailure);

  if (!players.white || !players.black || !table.connected) return [];
  if (table.ownSide && matchSide(table.game)) {
    const run = () => playAgain(table.game, table.actingSide);
    return [{ label: translate("Play Again"), run, style }];
  }
  if (!asking || !table.ownSide) return [{ label: translate("Rematch"), run: agree, style }];
  if (asking === table.ownSide) return [{ label: translate("Cancel"), run: refuse }];
  return [
    { label: translate("Decline"), run: refuse, meaning: "decline a rematch" },
    { label: translate("Accept"), run: agree, style, meaning: "accept a rematch" },
  ];
}

/**
 * @param {Table} table
 * @returns {Action[]}
 */
function spectatorActions({ game: { id, status, rematch }, key }) {
  const tokens = savedSeats().get(id);
  if (tokens && status !== "over") {
    const sit = () => location.assign(boardLink(id, ...tokens));
    return [{ label: translate("Return to Your Seat"), run: sit, style }];
  }
  if (!rematch || key === null) return [];
  const watch = () => location.assign(boardLink(rematch, key));
  return [{ label: translate("Watch the Rematch"), run: watch, style }];
}

/**
 * @param {Table} table
 * @param {Ask} ask
 * @param {() => void} join
 * @returns {Action[]}
 */
export function actionsOf(table, ask, join) {
  const { game, answering } = table;
  if (table.seats.size === 0) return spectatorActions(table);
  if (table.mayJoin) return [{ label: translate("Join the Game"), run: join, style }];
  if (game.status === "over") return rematchActions(table);
  if (!answering) return [];
  const decline = () => table.offer("count", { accept: false }, answering).catch(showFailure);
  return [
    { label: translate("Decline"), run: decline },
    { label: translate("Accept…"), run: () => ask(() => acceptCount(table)), style },
  ];
}

/**
 * The button under the user's own row.
 * @param {Table} table
 * @param {Ask} ask
 * @returns {Action[]}
 */
export function endActions(table, ask) {
  const { game, actingSide, seats, mayJoin } = table;
  if (seats.size === 0 || mayJoin || game.status === "over") return [];
  // The side is decided now, so that a move made during the question cannot change who resigns.
  return game.status === "playing"
    ? [{ label: translate("End Game…"), run: () => ask(() => endGame(table, actingSide)) }]
    : [{ label: translate("End the Invitation"), run: () => ask(() => endInvitation(table)) }];
}

/**
 * Adds Review to a result's one action. It is the main button only after a loss.
 * @param {Table} table
 * @param {Action[]} actions
 * @param {() => void} run
 */
export function withReview({ game: { result, ply }, ownSide }, actions, run) {
  if (!result || ply === 0 || actions.length > 1) return actions;
  const review = { label: translate("Review"), run };
  const hasLost = ownSide && result.winner === otherSide(ownSide);
  if (actions[0] && !hasLost) return [review, ...actions];
  return [...actions.map((action) => ({ ...action, style: "" })), { ...review, style }];
}
