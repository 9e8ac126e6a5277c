/* Who this browser is in each contest, so that the address need not say, and what they have been
 * told. A tab's own memory prevails, since two entrants may have a tab each. */
import { preferences, tabMemory } from "./memory.js";
import { SIDES } from "./notation.js";

/** @typedef {"organiser" | "entrant"} Holder */

/**
 * @param {string} id
 * @param {Holder} holder
 */
export function keptToken(id, holder) {
  return preferences.get(`contest-${id}-${holder}`);
}

/**
 * @param {string} id
 * @param {Holder} holder
 * @param {string} token
 * @returns {boolean} Whether it was kept
 */
export function keepToken(id, holder, token) {
  return preferences.set(`contest-${id}-${holder}`, token);
}

/**
 * The fragments with which the contest's page may open, the likeliest first.
 * @param {string} id
 */
export function passesFor(id) {
  const kept = [keptToken(id, "organiser"), keptToken(id, "entrant")];
  return [tabMemory.get(`contest-${id}`), ...kept].flatMap((pass) => (pass ? [pass] : []));
}

/**
 * @param {string} id
 * @param {string} fragment
 */
export function usePass(id, fragment) {
  return tabMemory.set(`contest-${id}`, fragment);
}

/**
 * Who plays as the entrant, if this browser has been told. A bot's author only looks on.
 * @param {string} id
 * @param {string} token
 */
export function playerOf(id, token) {
  const notes = [tabMemory, preferences].map((memory) => memory.get(`contest-${id}-player`));
  return notes.find((note) => note?.endsWith(` ${token}`))?.split(" ")[0];
}

/**
 * @param {string} id
 * @param {string} token
 * @param {string} player "person" or "bot"
 */
export function setPlayer(id, token, player) {
  const note = `${player} ${token}`;
  for (const memory of [tabMemory, preferences]) memory.set(`contest-${id}-player`, note);
}

/**
 * The games that an entrant has lost on time or by not starting, and may not know of.
 * @param {string} id
 * @param {string} name
 * @param {Iterable<Pairing>} games
 */
export function unheardLosses(id, name, games) {
  const heard = preferences.get(`contest-${id}-heard-${name}`) ?? "";
  return [...games].filter((game) => !game.ruling && !heard.includes(game.id) &&
    /timeout|no-show/.test(game.result?.reason ?? "") &&
    SIDES.some((side) => game[side] === name && game.points?.[side] === 0));
}

/**
 * @param {string} id
 * @param {string} name
 * @param {Pairing[]} losses
 */
export function noteHeard(id, name, losses) {
  const key = `contest-${id}-heard-${name}`;
  preferences.set(key, [preferences.get(key), ...losses.map((game) => game.id)].join(" "));
}
