/* The review's summary: its story, key moments, graph of the lead and accuracies. */
import { pieceImage } from "../board/paint-piece.js";
import { button, element, refill, setText, shape } from "../common/dom.js";
import { translate } from "../common/language.js";
import { SIDES } from "../common/notation.js";
import { gradedMove, playerName } from "../common/wording.js";

/** A lead of one piece must not look like the end of the game. */
const LEAST_REACH = 3;

export class ReviewSummary {
  /**
   * @param {import("./review-model.js").Review} review
   * @param {(ply: number) => void} onPly
   */
  constructor(review, onPly) {
    this.review = review;
    this.onPly = onPly;
    /** @type {Side} Whose moments are listed */
    this.side = "white";
    this.shown = "";

    this.progress = element("progress", { "aria-label": translate("Reviewing the game…") });
    this.text = element("p", { role: "status" });
    this.moments = element("div",
      { class: "moments", role: "group", "aria-label": translate("Key moments") });
    this.story = element("section", { class: "card story" },
      this.progress, this.text, this.moments);

    this.graph = shape("svg", {
      role: "img",
      "aria-label": translate("Graph of the lead in pieces"),
      viewBox: "0 0 1 1",
      preserveAspectRatio: "none",
    });
    this.graph.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.graph.getBoundingClientRect();
      onPly(Math.round((clientX - left) / width * review.table.game.ply));
    });
    this.accuracies = element("div", {
      class: "accuracies",
      title:
        translate("Accuracy is the share of moves with no mistake, weighted by what was at stake."),
    });
    const engine = element("input", { type: "checkbox" });
    engine.addEventListener("change", () => {
      review.showsEngine = engine.checked;
      review.onChange();
    });
    const legend = element("div", { class: "legend" }, translate("Lead in pieces"),
      element("label", {}, engine, translate("The engine’s view")));
    this.figures =
      element("section", { class: "card figures" }, this.graph, legend, this.accuracies);
  }

  /**
   * Goes to the side's first key moment.
   * @param {Side} side
   */
  follow(side) {
    const { findings, table } = this.review;
    const index = findings?.key_moments[side][0];
    this.side = side;
    this.onPly(index === undefined ? table.game.ply : index + 1);
  }

  /**
   * @param {GameReview} findings
   * @param {number} ply
   */
  showMoments({ moves, key_moments: moments }, ply) {
    const chips = moments[this.side].map((index) => {
      const { grade, reason } = moves[index];
      const title = reason?.title ?? translate("The engine’s view");
      return button(gradedMove(this.review.table.game, index, grade), () => this.onPly(index + 1),
        grade, { title, "aria-pressed": String(ply === index + 1) });
    });
    refill(this.moments, ...chips);
  }

  /**
   * @param {GameReview} findings
   * @param {number} ply
   */
  showFigures({ moves, key_moments: moments, accuracy, first_lead: firstLead }, ply) {
    const { review } = this;
    const leads = [firstLead, ...moves.map(({ lead }) => lead)];
    const reach = Math.max(LEAST_REACH, ...leads.map(Math.abs)) + 0.5;
    const x = (/** @type {number} */ at) => at / moves.length;
    const y = (/** @type {number} */ at) => (1 - leads[at] / reach) / 2;
    const steps = leads.map((_, at) => `H${x(at)}V${y(at)}`).join("");
    const curve = leads.map((_, at) => `${x(at)} ${1 - review.chanceAt(at)}`).join(" ");

    this.graph.replaceChildren(
      shape("path", { class: "share", d: `M0 1${steps}V1Z` }),
      shape("path", { class: "even", d: "M0 .5H1" }),
      ...review.showsEngine ? [shape("path", { class: "engine", d: `M${curve}` })] : [],
      shape("path", { class: "now", d: `M${x(ply)} 0V1` }),
      ...moments[this.side].map((index) => shape("path",
        { class: `moment ${moves[index].grade}`, d: `M${x(index + 1)} ${y(index + 1)}h0` })));
    refill(this.accuracies, ...SIDES.map((side) => {
      const label = translate("Accuracy %s", accuracy[side] === null ? "–" : `${accuracy[side]}%`);
      const title = translate("Key moments of %s", playerName(review.table.game, side));
      const node = button(label, () => this.follow(side), "flat with-icon",
        { title, "data-key": side, "aria-pressed": String(side === this.side) });
      node.prepend(pieceImage(side));
      return node;
    }));
  }

  /**
   * @param {number} ply
   * @param {string} ruling Precedes the story, since the moves may not explain the result
   */
  show(ply, ruling = "") {
    const { findings, progress, isOpen, showsEngine } = this.review;
    this.story.hidden = !isOpen;
    this.progress.hidden = !progress;
    this.moments.hidden = this.figures.hidden = !findings;
    setText(this.text, findings ? `${ruling} ${findings.story}`.trim() : "");
    if (progress) this.progress.value = progress.done / progress.total;
    // Rebuild only on a change, since a button that is replaced during a press gets no click.
    const [before, now] = [this.shown, findings ? `${this.side} ${ply} ${showsEngine}` : ""];
    this.shown = now;
    if (!findings || now === before) return;
    this.showMoments(findings, ply);
    this.showFigures(findings, ply);
  }
}
