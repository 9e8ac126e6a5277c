/* The games that an entrant lost on time or by not starting, and may not know about. */
import { translate, translatePlural } from "./language.js";
import { SIDES } from "./notation.js";
import { localStore } from "./storage.js";
import { displayName, endingOf } from "./wording.js";

/**
 * @param {string} id The contest's
 * @param {string} name
 * @param {Iterable<Pairing>} games
 */
export function unseenLosses(id, name, games) {
  const seen = localStore.get(`contest-${id}-heard-${name}`) ?? "";
  return [...games].filter((game) => !game.ruling && !seen.includes(game.id) &&
    endingOf(game.result)?.missed_sentence &&
    SIDES.some((side) => game[side] === name && game.points?.[side] === 0));
}

/**
 * @param {string} id
 * @param {string} name
 * @param {Pairing[]} losses
 */
export function markSeen(id, name, losses) {
  const key = `contest-${id}-heard-${name}`;
  localStore.set(key, [localStore.get(key), ...losses.map((game) => game.id)].join(" "));
}

/**
 * @param {Pairing[]} losses
 * @param {string} name The user's
 */
export function lossesText(losses, name) {
  if (losses.length === 0) return "";
  if (losses.length > 1) {
    return translatePlural("Earlier you lost %d game on time or by not starting.",
      "Earlier you lost %d games on time or by not starting.", losses.length);
  }
  const [{ white, black, result }] = losses;
  const opponent = displayName(white === name ? black : white);
  const msgid = endingOf(result)?.missed_sentence;
  return msgid ? translate(msgid, opponent) : "";
}
