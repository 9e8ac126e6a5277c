/* Stores this browser's tokens for each contest, so that they need not stay in the address. The
 * tab's own storage takes priority, since two entrants may have a tab each. */
import { Client } from "./api.js";
import { asProblem } from "./problem.js";
import { RESULT_SECONDS, localStore, tabStore } from "./storage.js";

/** @typedef {"organiser" | "entrant"} Role */
/** @typedef {{contest: Contest, role: string, token: string}} OwnContest */

const MAX_LISTED = 10;

/**
 * Moves a contest to the top of the front page's list, or takes it off.
 * @param {string} id
 * @param {string} role
 * @param {boolean} isListed
 */
function setListed(id, role, isListed) {
  const others = localStore.rows("contests").filter((row) => row[0] !== id || row[1] !== role);
  localStore.setRows("contests", [...isListed ? [[id, role]] : [], ...others].slice(0, MAX_LISTED));
}

/**
 * @param {string} id
 * @param {string} role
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
  setListed(id, role, true);
  return localStore.set(`contest-${id}-${role}`, token);
}

/**
 * @param {string[]} row
 * @returns {Promise<OwnContest[]>} Empty if it has no place on the list
 */
async function checkContest([id, role]) {
  const token = savedToken(id, role) ?? "";
  try {
    /** @type {Contest} */
    const contest = await new Client(token).read(`/contests/${id}`);
    const isOld = contest.status === "over" && Date.now() / 1000 - contest.created > RESULT_SECONDS;
    if (role === "organiser" || !isOld) return [{ contest, role, token }];
  } catch (error) {
    if (!asProblem(error).isGone) return [];
  }
  setListed(id, role, false);
  return [];
}

/** Returns the contests that this browser organises or has entered, the latest first. */
export async function checkContests() {
  return (await Promise.all(localStore.rows("contests").map(checkContest))).flat();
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
