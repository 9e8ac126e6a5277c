/* Stores the results against Your Match, from which the server works out its next strength. */
import { SIDES } from "./notation.js";
import { localStore } from "./storage.js";
import { endingOf } from "./wording.js";

const MAX_RESULTS = 200; // The API takes no more

/**
 * Returns the side of Your Match, if it plays in this game. Only its seat has a rating.
 * @param {Game} game
 */
export function matchSide({ contest, players }) {
  return contest ? undefined : SIDES.find((side) => players[side]?.rating);
}

/**
 * Adds the game's result, if it has one. Doing so again changes nothing.
 * @param {Game} game One that the user played
 */
export function saveResult(game) {
  const { id, ended, players, result } = game;
  const side = matchSide(game);
  if (!side || !result || endingOf(result)?.called_off) return;
  const score = result.winner ? Number(result.winner !== side) : 0.5;
  const entries = localStore.rows("results");
  if (entries.some(([other]) => other === id)) return;
  entries.push([id, ended, players[side]?.rating, score].map(String));
  entries.sort((a, b) => Number(a[1]) - Number(b[1]));
  localStore.setRows("results", entries.slice(-MAX_RESULTS));
}

/** The oldest comes first. */
export function savedResults() {
  return localStore.rows("results").slice(-MAX_RESULTS)
    .map(([, , rating, score]) => ({ rating: Number(rating), score: Number(score) }));
}
