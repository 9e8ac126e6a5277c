/* Describes a change to the game that its new state does not show, such as a declined offer. */
import { translate } from "../common/language.js";
import { otherSide } from "../common/notation.js";
import { playerName } from "../common/wording.js";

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
export function changeNotice(before, { game, ownSide, isRefusingRematch }) {
  const { count_offer: offering, rematch_offer: asking } = before;
  if (before.moves.some((move, index) => game.moves[index] !== move)) {
    return translate("A move was taken back.");
  }
  if (isOverruled(before, game)) return translate("The result has been changed.");
  if (offering && !game.count_offer && game.status === "playing") {
    if (game.ply === before.ply) return translate("The count was declined. Play goes on.");
    const mover = otherSide(offering);
    return mover === ownSide
      ? translate("You moved, so the offer of a count lapsed.")
      : translate("%s moved, so the offer of a count lapsed.", playerName(game, mover));
  }
  if (asking && ownSide && !game.rematch_offer && !game.rematch && !isRefusingRematch) {
    const name = playerName(game, otherSide(ownSide));
    return asking === ownSide
      ? translate("%s declined the rematch.", name)
      : translate("%s no longer asks for a rematch.", name);
  }
  const guest = before.players.white ? "black" : "white";
  const hasCome = before.status === "waiting" && game.status === "playing" && guest !== ownSide;
  return hasCome ? translate("%s has joined.", playerName(game, guest)) : "";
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
