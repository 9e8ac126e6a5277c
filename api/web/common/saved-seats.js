/* Stores this browser's seat tokens, so that a player can return to a game. A finished game's
 * tokens last only as long as the tab, or the browser's next user could ask for a rematch. */
import { Client } from "./api.js";
import { asProblem } from "./problem.js";
import { localStore, tabStore } from "./storage.js";

/** @typedef {import("./storage.js").Store} Store */

const MAX_GAMES = 50;

/**
 * @param {Store} store
 * @returns {string[][]} Each a game's id and then its tokens, the latest first
 */
function read(store) {
  const entries = store.get("seats")?.split(" ") ?? [];
  return entries.filter((entry) => entry).map((entry) => entry.split(","));
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {string[] | null} tokens Null removes the game
 */
function write(store, id, tokens) {
  const others = read(store).filter(([other]) => other !== id);
  const entries = tokens ? [[id, ...tokens], ...others] : others;
  store.set("seats", entries.slice(0, MAX_GAMES).join(" "));
}

/**
 * @param {Game} game
 * @param {string[]} tokens
 */
export function saveSeats({ id, status }, tokens) {
  write(tabStore, id, tokens);
  write(localStore, id, status === "over" ? null : tokens);
}

/** Maps games to tokens. This tab's take priority, since two friends may have a tab each. */
export function savedSeats() {
  const entries = [...read(localStore), ...read(tabStore)];
  return new Map(entries.map(([id, ...tokens]) => [id, tokens]));
}

/** Forgets the games that ended while no page was open, and returns the others. */
export async function checkSeats() {
  /** @type {Game[]} */
  const games = [];
  for (const [id, token] of read(localStore)) {
    const game = await new Client(token).read(`/games/${id}`).catch(asProblem);
    if (game.status === "over") write(localStore, id, null);
    else if (game.id) games.push(game);
  }
  return games;
}
