/* Builds the standings' columns of results against each opponent. Entrants are identified by row
 * number, because ranks can be shared and names can be similar. */
import { pointsText } from "../common/contest-wording.js";
import { element } from "../common/dom.js";
import { translate } from "../common/language.js";
import { roundText } from "../common/outcome-wording.js";
import { displayName, endingOf, tallyCells, tallyColumns } from "../common/wording.js";

/** @typedef {{columns: Column[], cellsOf: (row: Placing) => Child[]}} Part */

export const MAX_CROSSED = 16;
const MAX_ROUNDS = 9;

/** @type {Record<string, string | undefined>} The marks for rounds with no game's score */
const MARKS = {
  pending: "•", void: "×", "called-off": "×", late: "–", absent: "–", withdrawn: "–",
};

/**
 * @param {Pairing} game
 * @param {string} name
 */
function opponentIn({ white, black }, name) {
  return white === name ? black : white;
}

/**
 * Shows an entrant's score against one opponent. Only the games that count have points.
 * @param {Pairing[]} games At least one
 * @param {string} name
 * @param {Child} note
 * @param {Outcome} [outcome]
 */
function scoreCell(games, name, note, outcome) {
  const scores = games.flatMap(({ points, white }) =>
    points?.[white === name ? "white" : "black"] ?? []);
  const total = scores.reduce((sum, points) => sum + points, 0);
  const isLive = games.some(({ result }) => !result);
  const isUnplayed = outcome?.endsWith("unplayed") ||
    games.some(({ result }) => endingOf(result)?.unplayed);
  const tone = ["behind", "level", "ahead"][1 + Math.sign(2 * total - scores.length)];
  const unscored = isLive || outcome === "pending" ? "•" : "×";
  return element("span", {
    class: `score ${tone} ${isLive ? "live" : ""}`,
    title: translate("Against %s", displayName(opponentIn(games[0], name))),
  }, scores.length > 0 ? pointsText(total) + (isUnplayed ? "*" : "") : unscored, note);
}

/**
 * A column for each opponent.
 * @param {ContestModel} model
 * @returns {Part}
 */
function byOpponent(model) {
  const rows = model.contest.table;
  return {
    columns: rows.map(({ name }, index) =>
      ["cross", element("abbr", { title: displayName(name) }, String(index + 1))]),
    cellsOf({ name }) {
      const own = model.gamesOf(name);
      return rows.map((other, index) => {
        if (other.name === name) return element("span", { class: "score self" }, String(index + 1));
        const games = own.filter((game) => opponentIn(game, name) === other.name);
        return games.length > 0 && scoreCell(games, name, null);
      });
    },
  };
}

/**
 * A column for each of the latest rounds, with the opponent's number beside the score.
 * @param {ContestModel} model
 * @returns {Part}
 */
function byRound(model) {
  const { table, status, stopping, round: latest, games_per_pair: byePoints } = model.contest;
  const planned = status === "over" || stopping ? 0 : model.contest.rounds;
  const numbers = new Map(table.map(({ name }, index) => [name, index + 1]));
  const last = Math.max(latest ?? 0, Math.min(planned ?? 0, MAX_ROUNDS));
  const rounds = Array.from({ length: last }, (_, index) => index + 1).slice(-MAX_ROUNDS);
  return {
    columns: [["cross", translate("No.")], ...rounds.map((round) =>
      /** @type {Column} */ (["cross round", translate("R%d", round)]))],
    cellsOf({ name, outcomes }) {
      const own = model.gamesOf(name);
      const cells = rounds.map((round) => {
        const outcome = outcomes?.[round - 1];
        const games = own.filter((game) => game.round === round);
        if (!outcome) return null;
        if (games.length > 0) {
          const opponent = translate("v%d", numbers.get(opponentIn(games[0], name)) ?? 0);
          return scoreCell(games, name, element("small", {}, opponent), outcome);
        }
        const style = outcome === "bye" ? "score ahead" : "score";
        return element("span", { class: style, title: roundText(outcome) },
          MARKS[outcome] ?? `+${byePoints}`);
      });
      return [element("span", { class: "score self" }, String(numbers.get(name))), ...cells];
    },
  };
}

/**
 * @param {ContestModel} model
 * @returns {Part}
 */
export function crosstable(model) {
  const { format, table } = model.contest;
  if (format === "swiss") return byRound(model);
  if (table.length <= MAX_CROSSED) return byOpponent(model);
  return { columns: tallyColumns(), cellsOf: tallyCells };
}

/**
 * Explains the marks that the table contains, since a touch screen has no tooltips.
 * @param {HTMLElement} table
 */
export function legendOf(table) {
  const text = [...table.querySelectorAll(".score")].map((cell) => cell.textContent).join("");
  const meanings = [
    ["*", translate("won or lost without play")],
    ["+", translate("a bye")],
    ["–", translate("not paired")],
    ["×", translate("does not count")],
    ["•", translate("not finished")],
  ].filter(([mark]) => text.includes(mark));
  const numbering = table.querySelector(".round")
    ? [translate("v%d", 2), translate("against No. 2")]
    : ["", translate("A column is the opponent with that number on the diagonal.")];
  return !!text && element("p", { class: "legend" }, ...[numbering, ...meanings]
    .map(([mark, meaning]) => element("span", {}, element("b", {}, mark), ` ${meaning}`)));
}
