/* The questions that are asked before a game is ended. Each states the result, and returns null
 * once it no longer applies. The request includes the ply that was described, so the server refuses
 * it if a move arrives first. */
import { translate } from "../common/language.js";
import { leaderOf, otherSide } from "../common/notation.js";
import { showFailure } from "../common/page.js";
import { countForecast, playerName } from "../common/wording.js";

/**
 * @param {Table} table
 * @param {Side} side The one that resigns or offers a count
 * @returns {Question | null}
 */
export function endGame(table, side) {
  const { game, game: { status, abortable, ply }, ownSide } = table;
  if (status !== "playing") return null;
  const [loser, winner] = [playerName(game, side), playerName(game, otherSide(side))];
  const loss = ownSide
    ? translate("If you resign, you lose. %s wins.", winner)
    : translate("%s resigns, and %s wins.", loser, winner);
  const terms =
    translate("If %s agrees, the game ends, and the side with more pieces wins.", winner);
  return {
    title: translate("End the Game?"),
    alternative: game.count_offer ? null : {
      text: `${terms} ${countForecast(game, ownSide)}`,
      label: translate("Offer a Count"),
      run: () => table.offer("count", { ply }, side).catch(showFailure),
    },
    text: abortable ? translate("A side has yet to move, so the game ends with no result.") : loss,
    label: translate("Resign"),
    run: () => table.resign(abortable ? { ply } : {}, side).catch(showFailure),
    isDestructive: true,
  };
}

/**
 * @param {Table} table
 * @returns {Question | null}
 */
export function endInvitation(table) {
  if (table.game.status !== "waiting") return null;
  return {
    title: translate("End the Invitation?"),
    text: translate("The game is called off, and nobody can join it."),
    label: translate("End the Invitation"),
    run: () => table.resign({ ply: table.game.ply }).catch(showFailure),
    isDestructive: true,
  };
}

/**
 * @param {Table} table
 * @returns {Question | null}
 */
export function acceptCount(table) {
  const { game, ownSide, answering } = table;
  const terms = translate("The game ends, and the side with more pieces wins.");
  return answering && {
    title: translate("Accept the Count?"),
    text: `${terms} ${countForecast(game, ownSide)}`,
    label: translate("Accept"),
    run: () => table.offer("count", { ply: game.ply }, answering).catch(showFailure),
    isDestructive: ownSide !== null && leaderOf(game) === otherSide(ownSide),
  };
}
