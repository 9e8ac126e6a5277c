/* Stores this browser's seat tokens, so that a player can return to a game. A finished game's
 * tokens last only as long as the tab, or the browser's next user could ask for a rematch. */
import { Client } from "./api.js";
import { saveResult } from "./match-results.js";
import { asProblem } from "./problem.js";
import { localStore, tabStore } from "./storage.js";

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
 */
export function saveSeats(game, tokens) {
  const { id, status, ply, contest, players } = game;
  // Until it has a move, a game that nobody else waits for is not worth coming back to.
  const isAlone = tokens.length > 1 ||
    !contest && Object.values(players).some((player) => player?.kind === "computer");
  saveResult(game);
  write(tabStore, id, tokens);
  write(localStore, id, status === "over" || (isAlone && ply === 0) ? null : tokens);
}

/** Maps games to tokens. This tab's take priority, since two friends may have a tab each. */
export function savedSeats() {
  const entries = [...localStore.rows("seats"), ...tabStore.rows("seats")];
  return new Map(entries.map(([id, ...tokens]) => [id, tokens]));
}

/**
 * @param {string[]} row
 * @returns {Promise<OwnSeat[]>} Empty unless the game goes on
 */
async function checkSeat([id, ...tokens]) {
  try {
    /** @type {Seat} */
    const { game, side } = await new Client(tokens[0]).read(`/games/${id}/seat`);
    if (game.status !== "over") return [{ game, side, tokens }];
    saveResult(game);
  } catch (error) {
    if (!asProblem(error).isGone) return [];
  }
  write(localStore, id, null);
  return [];
}

/** Forgets the games that ended or were deleted while no page was open, and returns the others. */
export async function checkSeats() {
  return (await Promise.all(localStore.rows("seats").map(checkSeat))).flat();
}
