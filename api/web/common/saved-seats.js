/* Stores this browser's seat tokens, so that a player can return to a game. Once its result has
 * been seen they last only as long as the tab, or the next user could ask for a rematch. */
import { Client } from "./api.js";
import { saveResult } from "./match-results.js";
import { asProblem } from "./problem.js";
import { RESULT_SECONDS, localStore, tabStore } from "./storage.js";

/** @typedef {{game: Game, side: Side, tokens: string[]}} OwnSeat The side is the first token's */

const MAX_GAMES = 50;

/**
 * Each row is a game's id and then its tokens, and the latest comes first.
 * @param {import("./storage.js").Store} store
 * @param {string} id
 * @param {string[] | null} tokens Null removes the game
 */
function write(store, id, tokens) {
  const others = store.rows("seats").filter(([other]) => other !== id);
  store.setRows("seats", (tokens ? [[id, ...tokens], ...others] : others).slice(0, MAX_GAMES));
}

/**
 * @param {Game} game
 * @param {string[]} tokens
 * @param {Side | null} ownSide
 */
export function saveSeats(game, tokens, ownSide) {
  const { id, status, ply, contest, players } = game;
  // The friend may accept after this page has closed.
  const awaitsRematch = ownSide && game.rematch_offer === ownSide && !game.rematch;
  const isDone = status === "over" && !awaitsRematch;
  // Until it has a move, a game that nobody else waits for is not worth coming back to.
  const isAlone = tokens.length > 1 ||
    !contest && Object.values(players).some((player) => player?.kind === "computer");
  saveResult(game);
  write(tabStore, id, tokens);
  write(localStore, id, isDone || (isAlone && ply === 0) ? null : tokens);
}

/** Maps games to tokens. This tab's take priority, since two friends may have a tab each. */
export function savedSeats() {
  const entries = [...localStore.rows("seats"), ...tabStore.rows("seats")];
  return new Map(entries.map(([id, ...tokens]) => [id, tokens]));
}

/**
 * @param {string[]} row
 * @returns {Promise<OwnSeat[]>} Empty unless the game goes on, or has a result to show
 */
async function checkSeat([id, ...tokens]) {
  try {
    /** @type {Seat} */
    const { game, side } = await new Client(tokens[0]).read(`/games/${id}/seat`);
    saveResult(game);
    const age = Date.now() / 1000 - (game.ended ?? 0);
    if (!game.result || (game.ply > 0 && !game.contest && age < RESULT_SECONDS)) {
      return [{ game, side, tokens }];
    }
  } catch (error) {
    if (!asProblem(error).isGone) return [];
  }
  write(localStore, id, null);
  return [];
}

/** Forgets the games that were deleted or have nothing more to show, and returns the others. */
export async function checkSeats() {
  return (await Promise.all(localStore.rows("seats").map(checkSeat))).flat();
}
