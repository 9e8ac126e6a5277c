/* Builds a contest's standings and tie-breaks, or before the start its list of entrants. */
import { entrantName, pointsText, stateText } from "../common/contest-wording.js";
import { element, refill, table } from "../common/dom.js";
import { language, translate } from "../common/language.js";
import { crosstable, legendOf } from "./crosstable.js";

/**
 * @param {Placing} row
 * @param {Contest} contest
 */
function nameCell(row, { status }) {
  const { state } = row;
  const title = stateText(state);
  return element("span", { class: `entrant ${state}` },
    status !== "over" && element("i", { role: "img", title, "aria-label": title }),
    element("span", {}, entrantName(row)));
}

/**
 * @param {ContestModel} model
 * @param {Placing[]} rows
 * @param {((row: Placing) => Child) | null} control Builds the control beside a name
 */
export function standingsContent(model, rows, control) {
  const { contest } = model;
  if (contest.status === "open") {
    const items = rows.map((row) => element("li", {}, nameCell(row, contest),
      element("small", { "aria-hidden": "true" }, stateText(row.state)), control && control(row)));
    return [items.length > 0
      ? element("ul", { class: "roster" }, ...items)
      : element("p", { class: "dim" }, translate("Nobody has entered yet."))];
  }
  const { columns, cellsOf } = crosstable(model);
  const manage = element("span", { class: "unseen" }, translate("Manage"));
  const grid = table([
    ["rank", "#"], ["who", translate("Entrant")], ["control", control && manage],
    ["points", translate("Points")], ...columns,
  ], rows.map((row) => [
    String(row.rank), nameCell(row, contest), control && control(row),
    element("b", {}, pointsText(row.points)), ...cellsOf(row),
  ]));
  return [grid, legendOf(grid)];
}

/** Explains the order of the entrants who have equal points. */
export class TieBreaks {
  constructor() {
    this.body = element("div", { class: "card standings" });
    this.element = element("details", { class: "tie-breaks" },
      element("summary", {}, translate("Tie-breaks")), this.body);
  }

  /** @param {Contest} contest */
  show({ format, table: rows }) {
    const tied = rows.filter(({ points, rank }) =>
      rows.some((other) => other.points === points && other.rank !== rank));
    const tests = [
      format === "swiss"
        ? ["Buchholz", translate("The points of everybody that the entrant has met")]
        : [translate("Head to head"), translate("Points from games between those who are level")],
      ["Sonneborn–Berger", translate("Each opponent’s points, times the points won from them")],
      [translate("Piece difference"),
        translate("Its pieces less its opponents’, over the games that ended at the board")],
    ];
    const figures = (/** @type {Placing} */ row) =>
      [row.buchholz ?? row.head_to_head ?? 0, row.sonneborn_berger, row.piece_difference]
        .map((value) => value.toLocaleString(language));

    this.element.hidden = tied.length === 0;
    refill(this.body,
      table([
        ["rank", "#"], ["who", translate("Entrant")], ["points", translate("Points")],
        ["", "A"], ["", "B"], ["", "C"],
      ], tied.map((row) =>
        [String(row.rank), entrantName(row), pointsText(row.points), ...figures(row)])),
      element("ol", { type: "A" }, ...tests.map(([name, meaning]) =>
        element("li", {}, element("b", {}, `${name}. `), `${meaning}.`))),
      format === "swiss" && element("p", {},
        translate("In A and B, a round that was not played counts as one against a stand-in. It has the entrant’s own points, but no more than the opponent who was due or, with none, than drawing every round would give. An opponent who has gone, and not come back, is taken to have drawn each round since."),
      ));
  }
}
