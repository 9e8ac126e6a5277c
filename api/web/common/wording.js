/* Players, rules, moves and results in words. */
import { translate, translatePlural } from "./language.js";
import { endsOf, isCapture, leaderOf, moverAt, otherSide } from "./notation.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;

/** The moves each with no capture before the automatic count. */
export const USUAL_COUNT = 40;

/** What the API calls a host who gave no name. */
export const NAMELESS = "Player";

export function levelNames() {
  return [
    translate("Beginner"), translate("Novice"), translate("Easy"), translate("Medium"),
    translate("Hard"), translate("Expert"), translate("Master"), translate("Champion"),
  ];
}

/** @param {Side} side */
export function sideName(side) {
  return side === "white" ? translate("White") : translate("Black");
}

/**
 * The API calls the computer and a nameless host by reserved English names.
 * @param {string} name
 */
export function displayName(name) {
  const level = /^Computer ([1-8])$/.exec(name)?.[1];
  if (level) return translate("Computer · %s", levelNames()[Number(level) - 1]);
  if (name === NAMELESS) return translate("Player");
  // Isolated, so that it cannot turn the rest of a sentence round.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/**
 * @param {Game} game
 * @param {Side} side
 */
export function playerName(game, side) {
  const player = game.players[side];
  return player ? displayName(player.name) : translate("Empty seat");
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
    limit !== USUAL_COUNT && count,
  ].filter((part) => part).join(" · ");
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
 */
export function numberedMove(game, index) {
  const number = Math.floor((index + Number(moverAt(game, 0) === "black")) / 2) + 1;
  return `${number}${moverAt(game, index) === "white" ? "." : "…"} ${moveLabel(game.moves[index])}`;
}

/** @param {Grade} grade */
export function gradeMark(grade) {
  return { good: "", inaccuracy: "?!", mistake: "?", blunder: "??" }[grade];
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
  if (reason === "no-show") return translate("Both lose");
  return reason === "aborted" ? translate("No result") : translate("Draw");
}

/** @param {Result} result */
export function resultSentence({ winner, reason }) {
  const loser = sideName(otherSide(winner ?? "white"));
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    "all-captured": translate("%s has no pieces left.", loser),
    "no-moves": translate("No legal move was left, so the pieces were counted."),
    "no-capture-limit":
      translate("The limit of moves with no capture was reached, so the pieces were counted."),
    "length-limit": translate("The game reached its greatest length, so the pieces were counted."),
    "agreed-count": translate("Both sides agreed to count the pieces."),
    resigned: translate("%s resigned.", loser),
    timeout: translate("%s ran out of time.", loser),
    abandoned: translate("%s left the game.", loser),
    "no-show": winner
      ? translate("%s did not start in time.", loser)
      : translate("Neither side came to play."),
    forfeit: translate("%s forfeited the game.", loser),
    adjudicated: translate("A referee decided the result."),
    aborted: translate("The game was called off, and does not count."),
  };
  return sentences[reason] ?? "";
}

/**
 * Why a game ended, where the game tells more than its result does.
 * @param {Game} game
 * @param {Result} result
 */
export function endingSentence(game, { winner, reason }) {
  const isOwn = !game.contest && game.unrated_reason !== "imported";
  const hasComputer = Object.values(game.players).some((player) => player?.kind === "computer");
  if (reason === "abandoned" && isOwn) {
    return translate("%s made no move for a day.", sideName(game.turn));
  }
  if (reason === "aborted" && game.ply >= 2 && isOwn && hasComputer) {
    return translate("No move was made for 30 days.");
  }
  // Outside a contest, the result calls a forfeit a resignation.
  const isForfeit = game.forfeit && reason === "resigned";
  return resultSentence({ winner, reason: isForfeit ? "forfeit" : reason });
}

/**
 * What a count would give now.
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
 * Why a game does not count in the standings; empty if it does.
 * @param {Game} game
 */
export function unratedSentence({ unrated_reason: reason }) {
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    aborted: translate("Unrated: the game was called off."),
    contest: translate("A contest’s game."),
    imported: translate("Unrated: it came from a record."),
    "set-position": translate("Unrated: it began from a set position."),
    aided: translate("Unrated: it was played with help or a take-back."),
    "same-player": translate("Unrated: both sides have the same name."),
    elsewhere: translate("Unrated here: its host keeps the score."),
    shared: translate("Unrated: one device held both seats."),
    "short-clock": translate("Unrated: the clock was too short for a real game."),
    "too-short": translate("Unrated: it ended before it had really begun."),
  };
  return reason ? sentences[reason] ?? translate("Unrated") : "";
}

/** @param {number} ms */
export function clockText(ms) {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.slice(parts[0] > 0 ? 0 : 1)
    .map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0"))
    .join(":");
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
