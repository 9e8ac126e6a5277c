/* The questions that are asked before a game is ended. Each states the result, and returns null
 * once it no longer applies. The request includes the ply that was described, so the server refuses
 * it if a move arrives first. */
import { translate } from "../common/language.js";
import { leaderOf, otherSide } from "../common/notation.js";
import { showFailure } from "../common/page.js";
import { countForecast, playerName, sideName } from "../common/wording.js";

/**
 * @param {Table} table
 * @param {Side} side
 * @returns {Question | null}
 */
export function resign(table, side) {
  const { game, game: { status, abortable, ply }, ownSide } = table;
  if (status !== "playing") return null;
  const [loser, winner] = [playerName(game, side), playerName(game, otherSide(side))];
  const loss = ownSide
    ? translate("You resign, and %s wins.", winner)
    : translate("%s (%s) resigns, and %s wins.", loser, sideName(side), winner);
  return {
    title: translate("Resign This Game?"),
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
 * @param {string} lead The first sentence
 * @returns {Question}
 */
function count(table, lead) {
  const { game, ownSide } = table;
  return {
    title: translate("End the Game and Count?"),
    text: `${lead} ${countForecast(game, ownSide)}`,
    label: translate("End and Count"),
    run: () => table.agreeToCount(game.ply).catch(showFailure),
    isDestructive: ownSide !== null && leaderOf(game) === otherSide(ownSide),
  };
}

/** @param {Table} table */
export function countTogether(table) {
  const lead = translate("The game ends, and the side with more pieces wins.");
  return table.game.status === "playing" ? count(table, lead) : null;
}

/** @param {Table} table */
export function offerCount(table) {
  const { game, ownSide } = table;
  if (game.status !== "playing" || game.count_offer || !ownSide) return null;
  const lead = translate("If %s agrees, the game ends, and the side with more pieces wins.",
    playerName(game, otherSide(ownSide)));
  const [title, label] = [translate("Offer a Count?"), translate("Offer a Count")];
  return { ...count(table, lead), title, label };
}
