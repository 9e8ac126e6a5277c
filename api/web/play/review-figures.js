/* The review's figures: the graph of the lead, each side's accuracy and errors, and the switch. */
import { pieceImage } from "../board/paint-piece.js";
import { button, element, refill, shape, table } from "../common/dom.js";
import { translate } from "../common/language.js";
import { SIDES } from "../common/notation.js";
import { playerName, sideName } from "../common/wording.js";

/** A lead of one piece must not look like the end of the game. */
const LEAST_REACH = 3;

export class ReviewFigures {
  /** @param {import("./review-model.js").Review} review */
  constructor(review) {
    this.review = review;
    this.shown = "";
    this.graph = shape("svg", {
      role: "img",
      "aria-label": translate("Graph of the lead in pieces"),
      viewBox: "0 0 1 1",
      preserveAspectRatio: "none",
    });
    this.graph.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.graph.getBoundingClientRect();
      review.view.browse(Math.round((clientX - left) / width * review.table.game.ply));
    });
    this.counts = element("div");
    const engine = element("input", { type: "checkbox", role: "switch" });
    engine.addEventListener("change", () => {
      review.showsEngine = engine.checked;
      review.view.render();
    });
    this.element = element("section", { class: "card figures" },
      element("small", {}, translate("White’s lead in pieces")),
      this.graph, this.counts, element("label", {}, translate("The engine’s view"), engine));
  }

  /**
   * @param {GameReview} findings
   * @param {number} ply
   */
  showGraph({ moves, first_lead: firstLead }, ply) {
    const { review } = this;
    const leads = [firstLead, ...moves.map(({ lead }) => lead)];
    const reach = Math.max(LEAST_REACH, ...leads.map(Math.abs)) + 0.5;
    const x = (/** @type {number} */ at) => at / moves.length;
    const y = (/** @type {number} */ at) => (1 - leads[at] / reach) / 2;
    const steps = leads.map((_, at) => `H${x(at)}V${y(at)}`).join("");
    const curve = leads.map((_, at) => `${x(at)} ${1 - review.chanceAt(at)}`).join(" ");

    this.graph.replaceChildren(
      shape("path", { fill: "#f1e7d4", d: `M0 1${steps}V1Z` }),
      shape("path", { stroke: "#8886", d: "M0 .5H1" }),
      shape("path", { stroke: review.showsEngine ? "#b05fd0" : "none", d: `M${curve}` }),
      shape("path", { stroke: "#3584e4", d: `M${x(ply)} 0V1` }),
      ...review.moments.map((at) =>
        shape("path", { class: `moment ${moves[at - 1].grade}`, d: `M${x(at)} ${y(at)}h0` })));
  }

  /** @param {GameReview} findings */
  showCounts({ moves, accuracy }) {
    const { review } = this;
    const headings = SIDES.map((side) => {
      const title = translate("Key moments of %s", playerName(review.table.game, side));
      const name = side === review.table.ownSide ? translate("You") : sideName(side);
      const node = button(name, () => review.next(0, side), "flat with-icon",
        { title, "aria-pressed": String(side === review.side) });
      node.prepend(pieceImage(side));
      return /** @type {Column} */ (["", node]);
    });
    const row = (/** @type {string} */ grade, /** @type {string} */ name) => [
      element("span", { class: `dot ${grade}` }, name),
      ...SIDES.map((side) =>
        String(moves.filter((move) => move.side === side && move.grade === grade).length)),
    ];
    const title =
      translate("Accuracy is the share of moves with no mistake, weighted by what was at stake.");
    refill(this.counts, table([["", null], ...headings], [
      [element("span", { title }, translate("Accuracy")),
        ...SIDES.map((side) => (accuracy[side] === null ? "–" : `${accuracy[side]}%`))],
      row("blunder", translate("Blunders")),
      row("mistake", translate("Mistakes")),
      row("inaccuracy", translate("Inaccuracies")),
    ]));
  }

  /** @param {number} ply */
  show(ply) {
    const { findings, side } = this.review;
    this.element.hidden = !findings;
    if (findings) this.showGraph(findings, ply);
    // Rebuild only on a change, since a button that is replaced during a press gets no click.
    if (findings && side !== this.shown) this.showCounts(findings);
    this.shown = findings ? side : "";
  }
}
