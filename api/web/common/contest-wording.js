/* Contests in words. */
import { translate, translatePlural } from "./language.js";
import { displayName, rulesSummary, timeControlText } from "./wording.js";

const MOST_NAMED = 4;

/** @param {number} points */
export function pointsText(points) {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}

/** @param {string[]} names */
export function nameList(names) {
  return names.map(displayName).join(", ");
}

/** @param {string[]} names */
function shortList(names) {
  const more = names.length > MOST_NAMED ? translate("and %d more", names.length - MOST_NAMED) : "";
  return `${nameList(names.slice(0, MOST_NAMED))} ${more}`.trim();
}

/**
 * Who is holding things up, or is about to. Empty for nobody.
 * @param {Contest} contest
 */
export function missingText({ status, table }) {
  const names = table
    .filter(({ state, remaining }) => /away|absent/.test(state) && (remaining || status === "open"))
    .map(({ name }) => name);
  return names.length > 0 ? translate("Not connected: %s.", shortList(names)) : "";
}

/** For a person who has lost a game by not coming to it. */
export function ownAbsenceText() {
  return translate("You missed a game. If your screen slept, ask the organiser for a replay.");
}

/**
 * The same for the organiser. Empty for nobody.
 * @param {string[]} names
 */
export function absenceText(names) {
  const remedy =
    translate("If a phone slept, wake it. Then choose “Ruling…” on that game, and “It is played again”.");
  return names.length > 0 ? `${translate("Missed a game: %s.", shortList(names))} ${remedy}` : "";
}

/** @param {number} count */
export function entrantsText(count) {
  return translatePlural("%d entrant", "%d entrants", count);
}

/** @param {ContestSummary} contest */
export function termsText({ format, games_per_pair: games, rules, clock }) {
  return [
    format === "swiss" ? translate("Swiss") : translate("Round-robin"),
    translatePlural("%d game a pair", "%d games a pair", games),
    ...rulesSummary(rules).split(" · "),
    timeControlText(clock.initial_ms, clock.increment_ms),
  ].map((term) => term.replaceAll(" ", "\u00a0")).join(" · ");
}

/** @param {ContestSummary} contest */
export function stageText({ status, stopped, round, rounds }) {
  if (status === "open") return translate("Entries are open");
  if (status === "over") return stopped ? translate("Stopped early") : translate("Finished");
  return round && rounds ? translate("Round %d of %d", round, rounds) : translate("Under way");
}

/** @param {Placing["state"]} state */
export function stateText(state) {
  return {
    playing: translate("Playing"),
    waiting: translate("Ready"),
    away: translate("Not connected"),
    absent: translate("Absent"),
    withdrawn: translate("Withdrawn"),
  }[state];
}
