/* Who this browser is in each contest, so that the address need not say, and what they have been
 * told. A tab's own memory prevails, since two entrants may have a tab each. */
import { localStore, tabStore } from "./storage.js";

/** @typedef {"organiser" | "entrant"} Role */

/**
 * @param {string} id
 * @param {Role} role
 */
export function savedToken(id, role) {
  return localStore.get(`contest-${id}-${role}`);
}

/**
 * @param {string} id
 * @param {Role} role
 * @param {string} token
 * @returns {boolean} Whether it was kept
 */
export function saveToken(id, role, token) {
  return localStore.set(`contest-${id}-${role}`, token);
}

/**
 * The fragments with which the contest's page may open, the likeliest first.
 * @param {string} id
 */
export function savedFragments(id) {
  const saved = [savedToken(id, "organiser"), savedToken(id, "entrant")];
  return [tabStore.get(`contest-${id}`), ...saved].flatMap((fragment) => fragment || []);
}

/**
 * @param {string} id
 * @param {string} fragment
 */
export function setTabFragment(id, fragment) {
  return tabStore.set(`contest-${id}`, fragment);
}

/**
 * Who plays as the entrant, if this browser has been told. A bot's author only looks on.
 * @param {string} id
 * @param {string} token
 */
export function playerKind(id, token) {
  const notes = [tabStore, localStore].map((store) => store.get(`contest-${id}-player`));
  return notes.find((note) => note?.endsWith(` ${token}`))?.split(" ")[0];
}

/**
 * @param {string} id
 * @param {string} token
 * @param {string} player "person" or "bot"
 */
export function setPlayerKind(id, token, player) {
  const note = `${player} ${token}`;
  for (const store of [tabStore, localStore]) store.set(`contest-${id}-player`, note);
}
