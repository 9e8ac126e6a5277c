/* Describes a change to the game that its new state does not show, such as a declined offer. */
import { translate } from "../common/language.js";
import { otherSide } from "../common/notation.js";
import { playerName } from "../common/wording.js";

/**
 * @param {Game} before
 * @param {Table} table
 */
function countNotice({ count_offer: offering, ply }, { game, ownSide }) {
  if (!offering || game.count_offer || game.status !== "playing") return "";
  if (game.ply === ply) return translate("The count was declined. Play goes on.");
  const mover = otherSide(offering);
  return mover === ownSide
    ? translate("You moved, so the offer of a count lapsed.")
    : translate("%s moved, so the offer of a count lapsed.", playerName(game, mover));
}

/**
 * @param {Game} before
 * @param {Table} table
 */
function rematchNotice({ rematch_offer: asking }, { game, ownSide, isRefusingRematch }) {
  if (!asking || !ownSide || game.rematch_offer || game.rematch || isRefusingRematch) return "";
  const name = playerName(game, otherSide(ownSide));
  return asking === ownSide
    ? translate("%s declined the rematch.", name)
    : translate("%s no longer asks for a rematch.", name);
}

/**
 * @param {Game} before
 * @param {Table} table
 */
function arrivalNotice({ status, players }, { game, ownSide }) {
  const side = players.white ? "black" : "white";
  const hasCome = status === "waiting" && game.status === "playing" && side !== ownSide;
  return hasCome ? translate("%s has joined.", playerName(game, side)) : "";
}

/**
 * Whether a result has been overruled or restored.
 * @param {Game} before
 * @param {Game} game
 */
export function isOverruled({ result: old }, { result }) {
  return !!old && !!result && (old.winner !== result.winner || old.reason !== result.reason);
}

/**
 * @param {Game} before
 * @param {Table} table
 */
export function changeNotice(before, table) {
  if (before.moves.some((move, index) => table.game.moves[index] !== move)) {
    return translate("A move was taken back.");
  }
  if (isOverruled(before, table.game)) return translate("The result has been changed.");
  return countNotice(before, table) || rematchNotice(before, table) || arrivalNotice(before, table);
}

/**
 * Whether a notice about the earlier state still applies. Changes to the clocks are ignored.
 * @param {Game} before
 * @param {Game} game
 */
export function isSameState(before, game) {
  const facts = /** @type {const} */ (["status", "ply", "count_offer", "rematch_offer"]);
  return facts.every((fact) => before[fact] === game[fact]);
}
