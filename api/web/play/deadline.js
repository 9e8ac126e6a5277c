/* When and how the game ends unless somebody acts, its clock aside. */
import { language, translate } from "../common/language.js";
import { clockText, playerName } from "../common/wording.js";

const MINUTE_MS = 60000;

/** @type {[string, number][]} Each with its length in minutes */
const UNITS = [["day", 24 * 60], ["hour", 60], ["minute", 1]];

/** @param {number} ms */
function spanText(ms) {
  const minutes = Math.ceil(ms / MINUTE_MS);
  const [unit, length] = UNITS.find((each) => minutes > 2 * each[1]) ?? [];
  if (!length) return clockText(ms);
  return Math.floor(minutes / length)
    .toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {import("./table.js").Table} table */
export function deadlineText({ game, ownSide, sinceHeardMs }) {
  if (!game.deadline) return "";
  const span = spanText(game.deadline.left_ms - sinceHeardMs);
  if (game.status === "waiting") return translate("The invitation ends in %s.", span);
  if (game.deadline.reason === "aborted") {
    return translate("With no move in %s, the game ends with no result.", span);
  }
  return game.turn === ownSide
    ? translate("Move within %s, or you lose the game.", span)
    : translate("%s must move within %s, or lose the game.", playerName(game, game.turn), span);
}
