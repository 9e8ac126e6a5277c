/* Says when and how the game will end if nobody acts, apart from by the clock. */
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

/** @param {Table} table */
export function deadlineText(table) {
  const { game, ownSide } = table;
  if (!game.deadline) return "";
  const leftMs = game.deadline.left_ms - table.sinceUpdateMs;
  // A short clock may run out first. The time for a first move is always shown to the second.
  const clockMs = game.clock_running && table.timeLeft(game.turn);
  const span = game.deadline.reason === "no-show"
    ? clockText(Math.min(leftMs, clockMs ?? Infinity))
    : spanText(leftMs);
  if (game.status === "waiting") return translate("The invitation ends in %s.", span);
  if (game.deadline.reason === "aborted") {
    return translate("With no move in %s, the game ends with no result.", span);
  }
  return game.turn === ownSide
    ? translate("Move within %s, or you lose this game.", span)
    : translate("%s must move within %s, or lose this game.", playerName(game, game.turn), span);
}
