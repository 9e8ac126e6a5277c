/* Builds the texts that describe a contest. */
import { translate, translatePlural } from "./language.js";
import { clockText, displayName, rulesSummary, timeControlText } from "./wording.js";

const MAX_NAMED = 4;

/** @param {number} points */
export function pointsText(points) {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}

/** @param {Placing} row */
export function entrantName({ name, state }) {
  return state === "withdrawn" ? translate("%s (left)", displayName(name)) : displayName(name);
}

/** @param {string[]} items */
export function shortList(items) {
  const more = items.length > MAX_NAMED ? translate("and %d more", items.length - MAX_NAMED) : "";
  return `${items.slice(0, MAX_NAMED).join(", ")} ${more}`.trim();
}

/**
 * Names the disconnected entrants who are needed, with the time left for each, or returns "".
 * @param {Contest} contest
 */
export function missingText({ status, table }) {
  const items = table
    .filter(({ state }) => /away|absent/.test(state))
    .filter((row) => row.remaining || row.wait_left_ms || status === "open")
    .sort((a, b) => (b.wait_left_ms ?? 0) - (a.wait_left_ms ?? 0))
    .map(({ name, wait_left_ms: ms }) => (ms
      ? translate("%s (the wait ends in %s)", displayName(name), clockText(ms))
      : displayName(name)));
  return items.length > 0 ? translate("Not connected: %s.", shortList(items)) : "";
}

/**
 * Says that the contest is paused, is stopping or had a round called off, or returns "".
 * @param {ContestSummary} contest
 */
export function interruptionText({ format, paused, stopping, called_off: calledOff }) {
  const stop = format === "swiss"
    ? translate("The contest stops after this round.")
    : translate("The contest stops when the games in play have ended.");
  return [
    paused &&
      translate("The contest is paused until two who can play are connected. Nobody loses by being away."),
    stopping && stop,
    calledOff && translate("Round %d was called off, and counts for nobody.", calledOff),
  ].filter((part) => part).join(" ");
}

/** @param {ContestSummary} contest */
export function withdrawalText({ status }) {
  return status === "open"
    ? translate("The name is taken off the list.")
    : translate("The results so far stand, and any game already paired is lost. This cannot be undone.");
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
export function stageText({ status, stopped, paused, round, rounds }) {
  if (status === "open") return translate("Entries are open");
  if (status === "over") return stopped ? translate("Stopped early") : translate("Finished");
  const progress = round && rounds ? translate("Round %d of %d", round, rounds) : "";
  return [progress, paused && translate("Paused")].filter((part) => part).join(" · ") ||
    translate("Under way");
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
