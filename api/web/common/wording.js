/* Builds the texts for players, rules, moves and results. */
import constants from "./constants.js";
import { language, translate, translatePlural } from "./language.js";
import { reachOf } from "./links.js";
import { SIDES, endsOf, isCapture, leaderOf, moverAt, otherSide } from "./notation.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;

/** The API's name for a host who gave none. */
export const NAMELESS = "Player";

/** The API's name for a player in a browser who gave none. */
export const GUEST = "Guest";

const IDLE_SECONDS = 30 * 24 * 3600; // After which a game against the computer is called off

/** @param {Result | null | undefined} result */
export function endingOf(result) {
  return result && constants.endings[result.reason];
}

/** @param {Side} side */
export function sideName(side) {
  return side === "white" ? translate("White") : translate("Black");
}

/**
 * Returns the level's name, if this is a name of the computer.
 * @param {string} name
 */
export function levelOf(name) {
  return constants.levels.find((_, index) => name === `Computer ${index + 1}`);
}

/**
 * Translates the reserved English names of the computer and of nameless players.
 * @param {string} name
 */
export function displayName(name) {
  const level = levelOf(name);
  if (level) return translate("Computer · %s", translate(level));
  if (name === NAMELESS) return translate("Player");
  if (name === GUEST) return translate("Guest");
  // Isolate a right-to-left name, so that it cannot reorder the sentence around it.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/**
 * @param {Game} game
 * @param {Side} side
 */
export function playerName(game, side) {
  const player = game.players[side];
  if (!player) return translate("Empty seat");
  if (SIDES.every((each) => game.players[each]?.name === GUEST)) return sideName(side);
  return displayName(player.name) + (player.rating ? ` (${player.rating})` : "");
}

/** @param {Game} game */
export function gameTitle(game) {
  return `${playerName(game, "white")} – ${playerName(game, "black")}`;
}

/** @param {Rules} rules */
export function rulesSummary({ size, steps, count_after: limit }) {
  const count = limit > 0
    ? translatePlural("count after %d move", "count after %d moves", limit)
    : translate("no automatic count");
  return [
    `${size}×${size}`,
    steps === "forward" && translate("forward only"),
    limit !== constants.default_count && count,
  ].filter((part) => part).join(" · ");
}

/** @returns {Column[]} */
export function tallyColumns(style = "") {
  return [translate("Wins"), translate("Draws"), translate("Losses")].map((text) => [style, text]);
}

/** @param {Tally} tally */
export function tallyCells({ wins, draws, losses }) {
  return [wins, draws, losses].map(String);
}

/** @param {number} plies */
export function lengthInMoves(plies) {
  return translatePlural("%d move", "%d moves", Math.ceil(plies / 2));
}

/** @param {string} move */
export function moveLabel(move) {
  return move.replace("x", "×");
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {MoveReview["grade"]} grade
 */
export function gradedMove(game, index, grade) {
  const number = Math.floor((index + Number(moverAt(game, 0) === "black")) / 2) + 1;
  const dots = moverAt(game, index) === "white" ? "." : "…";
  return `${number}${dots} ${moveLabel(game.moves[index])}${constants.marks[grade]}`;
}

/**
 * @param {Game} game
 * @param {number} ply
 */
export function moveSpeech(game, ply) {
  if (ply === 0) return translate("The starting position.");
  const move = game.moves[ply - 1];
  const parts = [sideName(moverAt(game, ply - 1)), ...endsOf(move)];
  return isCapture(move)
    ? translate("%s: %s captures %s.", ...parts)
    : translate("%s: %s to %s.", ...parts);
}

/**
 * @param {Game} game
 * @param {Result} result
 */
export function resultHeadline(game, { winner, reason }) {
  if (winner) return translate("%s wins", playerName(game, winner));
  const { void_headline: headline } = constants.endings[reason];
  return headline ? translate(headline) : translate("Draw");
}

/** @param {Result} result */
export function resultSentence({ winner, reason }) {
  const ending = constants.endings[reason];
  const sentence = (!winner && ending.void_sentence) || ending.sentence;
  return translate(sentence, sideName(otherSide(winner ?? "white")));
}

/**
 * Says why a game ended, in more detail than resultSentence() where the game allows.
 * @param {Game} game
 * @param {Result} result
 */
export function endingSentence(game, { winner, reason }) {
  const isOwn = !game.contest && game.unrated_reason !== "imported";
  const hasComputer = Object.values(game.players).some((player) => player?.kind === "computer");
  if (reason === "abandoned" && isOwn) {
    return translate("%s made no move for a day.", sideName(game.turn));
  }
  const isOld = (game.ended ?? 0) - game.started >= IDLE_SECONDS;
  if (reason === "aborted" && isOld && isOwn && hasComputer) {
    return translate("No move was made for 30 days.");
  }
  return resultSentence({ winner, reason });
}

/**
 * Says what the result of a count would be now.
 * @param {Game} game
 * @param {Side | null} ownSide
 */
export function countForecast(game, ownSide) {
  const leader = leaderOf(game);
  if (!leader) return translate("It would be a draw, with %d pieces each.", game.pieces.white);
  const [more, fewer] = [game.pieces[leader], game.pieces[otherSide(leader)]];
  if (leader === ownSide) return translate("You would win, %d pieces to %d.", more, fewer);
  return ownSide
    ? translate("You would lose, %d pieces to %d.", fewer, more)
    : translate("%s would win, %d pieces to %d.", playerName(game, leader), more, fewer);
}

/**
 * Says why a game does not count in the standings, or returns "" if it does.
 * @param {Game} game
 */
export function unratedSentence({ unrated_reason: reason }) {
  // A list has no room for the whole reason.
  if (reason === "contest") return translate("A contest’s game.");
  if (reason === "guest") return translate("A guest’s game.");
  return reason ? translate(constants.unrated[reason]) : "";
}

/**
 * Says where an invitation's link works.
 * @param {string} link
 */
export function reachSentence(link) {
  return {
    computer: translate("The link works only on this computer."),
    network: translate("Your friend must be on the same Wi-Fi."),
    anywhere: translate("The link works anywhere, in any browser."),
  }[reachOf(link)];
}

/** @param {number} ms */
export function clockText(ms) {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.slice(parts[0] > 0 ? 0 : 1)
    .map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0"))
    .join(":");
}

/**
 * Says how long the move at this index took, or returns "" if that is not known.
 * @param {Replay | null} replay
 * @param {number} index
 */
export function spentText(replay, index) {
  const ms = replay?.times[index]?.spent_ms ?? null;
  if (ms === null) return "";
  if (ms >= 60000) return clockText(ms);
  const digits = { maximumFractionDigits: ms < 1000 ? 2 : 1 };
  return translate("%s s", (ms / 1000).toLocaleString(language, digits));
}

/** @param {number} ms */
export function durationText(ms) {
  const [minutes, seconds] = [Math.floor(ms / 60000), Math.round(ms % 60000) / 1000];
  return [
    minutes > 0 && translatePlural("%d minute", "%d minutes", minutes),
    seconds > 0 && translatePlural("%d second", "%d seconds", seconds),
  ].filter((part) => part).join(" ");
}

/**
 * @param {number} initialMs
 * @param {number} incrementMs
 */
export function timeControlText(initialMs, incrementMs) {
  return initialMs % 60000 === 0
    ? translate("%d min + %d s", initialMs / 60000, incrementMs / 1000)
    : translate("%d s + %d s", initialMs / 1000, incrementMs / 1000);
}
