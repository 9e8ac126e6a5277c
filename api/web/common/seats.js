/* The seats that this browser holds, so that a player who has left a game can return to it. Those
 * of a finished game last only as long as the tab: whoever comes next could ask for a rematch. */
import { Client } from "./api.js";
import { preferences, tabMemory } from "./memory.js";
import { asProblem } from "./problem.js";

/** @typedef {import("./memory.js").Memory} Memory */

const MOST_GAMES = 50;

/**
 * @param {Memory} memory
 * @returns {string[][]} Each a game's id and then its tokens, the latest first
 */
function read(memory) {
  const entries = memory.get("seats")?.split(" ") ?? [];
  return entries.filter((entry) => entry).map((entry) => entry.split(","));
}

/**
 * @param {Memory} memory
 * @param {string} id
 * @param {string[] | null} tokens Null forgets them
 */
function write(memory, id, tokens) {
  const others = read(memory).filter(([other]) => other !== id);
  const entries = tokens ? [[id, ...tokens], ...others] : others;
  memory.set("seats", entries.slice(0, MOST_GAMES).join(" "));
}

/**
 * @param {Game} game
 * @param {string[]} tokens
 */
export function rememberSeats({ id, status }, tokens) {
  write(tabMemory, id, tokens);
  write(preferences, id, status === "over" ? null : tokens);
}

/** The tokens for each game. This tab's prevail, since two friends may have a tab each. */
export function rememberedSeats() {
  const entries = [...read(preferences), ...read(tabMemory)];
  return new Map(entries.map(([id, ...tokens]) => [id, tokens]));
}

/** Forgets the games that have ended with no page open, and gives the others. */
export async function checkSeats() {
  /** @type {Game[]} */
  const games = [];
  for (const [id, token] of read(preferences)) {
    const game = await new Client(token).read(`/games/${id}`).catch(asProblem);
    if (game.status === "over") write(preferences, id, null);
    else if (game.id) games.push(game);
  }
  return games;
}
