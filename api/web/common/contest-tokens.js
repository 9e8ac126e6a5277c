/* Stores this browser's tokens for each contest, so that they need not stay in the address. The
 * tab's own storage takes priority, since two entrants may have a tab each. */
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
 * @returns {boolean} Whether it was stored
 */
export function saveToken(id, role, token) {
  return localStore.set(`contest-${id}-${role}`, token);
}

/**
 * Returns the URL fragments that may open the contest's page, the likeliest first.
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
 * Returns "person" or "bot", if the entrant has chosen in this browser. A bot's author only
 * watches.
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
