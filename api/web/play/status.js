/* Builds the headline and details that describe the game's state. */
import { translate, translatePlural } from "../common/language.js";
import { matchSide } from "../common/match-results.js";
import { otherSide } from "../common/notation.js";
import {
  countForecast, endingOf, endingSentence, playerName, resultHeadline, unratedSentence,
} from "../common/wording.js";

/** @typedef {{headline: string, details: string[], caption?: string, tone?: string}} Status */

const NEAR_MOVES = 10; // From which the automatic count is announced

/** @param {Table} table */
export function rematchDetail({ game, ownSide, seats, connected }) {
  const asking = game.rematch ? null : game.rematch_offer;
  if (!connected && seats.size > 0) return translate("A rematch needs the host, who is away.");
  if (!asking) return "";
  return asking === ownSide
    ? translate("You asked for a rematch.")
    : translate("%s asks for a rematch.", playerName(game, asking));
}

/** @param {Table} table */
function matchDetail({ game, ownSide }) {
  const text = translate("The computer’s strength follows your results.");
  return ownSide && matchSide(game) ? text : "";
}

/**
 * Says why the game is unrated, but not to a guest, who never expected a rating.
 * @param {Table} table
 */
function ratingDetail(table) {
  const { contest, unrated_reason: reason } = table.game;
  return reason === "guest" || contest ? matchDetail(table) : unratedSentence(table.game);
}

/**
 * @param {Table} table
 * @param {Result} result
 * @param {string} ruling
 * @returns {Status}
 */
function resultStatus(table, result, ruling) {
  const { game, ownSide } = table;
  const { white, black } = game.pieces;
  const details = [ruling || endingSentence(game, result)];

  if (!game.players.white || !game.players.black) {
    const isGuest = ownSide && !game.players[ownSide];
    const text = isGuest ? translate("Ask for a new link to play.") : translate("Nobody joined.");
    return { headline: translate("The invitation has ended"), details: [text] };
  }
  if (!endingOf(result)?.void_headline && !ruling) {
    const count = translate("Pieces: White %d, Black %d.", white, black);
    details.push(endingOf(result)?.counted ? count : "", ratingDetail(table));
  }
  details.push(rematchDetail(table));
  return ownSide && result.winner === ownSide
    ? { headline: translate("You win!"), details, tone: "won" }
    : { headline: resultHeadline(game, result), details };
}

/** @param {Table} table */
function turnHeadline({ game, ownSide }) {
  if (game.turn === ownSide) return translate("Your turn");
  if (game.players[game.turn]?.kind === "computer") return translate("The computer is thinking…");
  return translate("%s to move", playerName(game, game.turn));
}

/** @param {Table} table */
function countDetails({ game, ownSide }) {
  const { count_offer: offering, rules: { count_after: limit } } = game;
  const moves = limit - Math.floor(Number(game.position.split(" ")[2]) / 2);
  if (!offering) {
    const warning = translatePlural("Count in %d move unless a piece is captured",
      "Count in %d moves unless a piece is captured", moves);
    return limit > 0 && moves <= NEAR_MOVES ? [warning, countForecast(game, ownSide)] : [];
  }
  const offer = offering === ownSide
    ? translate("You offered a count. %s has yet to answer.", playerName(game, otherSide(offering)))
    : translate("%s offers a count: more pieces wins.", playerName(game, offering));
  return [offer, countForecast(game, ownSide)];
}

/** @param {Table} table */
function clockDetail({ game, connected }) {
  if (!game.clock) return "";
  if (!connected) return translate("The clocks show the time last heard, and may be running.");
  if (game.clock_running) return "";
  return game.abortable
    ? translate("The clocks start once both sides have moved.")
    : translate("The clocks are stopped.");
}

/**
 * @param {Table} table
 * @param {string} ruling The contest's ruling on the game, if there is one
 * @returns {Status} Empty details are not shown
 */
export function statusOf(table, ruling = "") {
  const { game, unconfirmed } = table;
  if (game.result) return resultStatus(table, game.result, ruling);
  if (table.mayJoin) return { headline: translate("You are invited"), details: [] };
  if (game.status === "waiting") {
    const headline = table.invite
      ? translate("Waiting for your friend…")
      : translate("Waiting for a player…");
    return { headline, details: [] };
  }
  if (game.paused) {
    return { headline: translate("Paused"), details: [translate("Its player has set it aside.")] };
  }
  if (unconfirmed) {
    const delay = translate("%s is not played yet. It will be when the server answers.",
      unconfirmed.frame.move ?? "");
    const headline = translate("Sending your move…");
    return { headline, details: unconfirmed.delayed ? [delay, clockDetail(table)] : [] };
  }
  const isFirstMove = table.mayMove && game.ply < 2 && !game.count_offer;
  const advice = isFirstMove ? translate("Choose a piece, then the point to move it to.") : "";
  const details = [...countDetails(table), advice, clockDetail(table)];
  if (isFirstMove) details.push(matchDetail(table));
  return { headline: turnHeadline(table), details };
}
