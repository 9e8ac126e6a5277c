/* Builds the texts that describe the outcomes of a contest's games and rounds. */
import { translate } from "./language.js";
import { displayName, endingOf, resultSentence } from "./wording.js";

/** @param {Pairing} game */
export function rulingNames({ white, black }) {
  return {
    white: translate("%s wins", displayName(white)),
    black: translate("%s wins", displayName(black)),
    draw: translate("Draw"),
    void: translate("It does not count"),
    replay: translate("It is played again"),
    stands: translate("Take the ruling back"),
  };
}

/**
 * @param {Pairing} game
 * @param {Result} result
 */
export function endingText({ pieces }, result) {
  const count = pieces && endingOf(result)?.counted
    ? ` ${translate("Pieces: White %d, Black %d.", pieces.white, pieces.black)}`
    : "";
  return resultSentence(result) + count;
}

/**
 * @param {Pairing} game
 * @param {Result} result
 */
function verdictText(game, result) {
  const { ruling, replay } = game;
  if (game.cancelled) return translate("This replay was cancelled, and does not count.");
  if (replay === "played") return translate("A replay has taken its place.");
  if (!ruling || ruling === "replay") return endingText(game, result);
  return translate("The organiser’s ruling: %s.", rulingNames(game)[ruling]);
}

/** @param {Pairing} game */
export function outcomeText(game) {
  const { result, played, replay, points, note } = game;
  if (!result) return translate("Being played.");
  return [
    verdictText(game, result),
    played && !endingOf(played)?.called_off &&
      translate("First result: %s", endingText(game, played)),
    replay === "pending" && translate("The organiser has ordered a replay."),
    replay === "missed" && translate("Its replay was not played."),
    replay && points && translate("This result counts until a replay is played."),
    note && `“${note}”`,
  ].filter((part) => part).join(" ");
}

/**
 * Describes a round of a Swiss in which the entrant has no game to show, or returns "".
 * @param {Outcome} outcome
 */
export function roundText(outcome) {
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    pending: translate("Yet to be played."),
    bye: translate("A bye, which counts as a win."),
    void: translate("No game of it counts."),
    late: translate("Not paired: entered after it began."),
    absent: translate("Not paired: away when it began."),
    withdrawn: translate("Not paired: had left the contest."),
    "called-off": translate("The round was called off, and counts for nobody."),
  };
  return sentences[outcome] ?? "";
}
