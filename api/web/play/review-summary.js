/* The review's summary: its story, key moments, graph of chances and accuracies. */
import { pieceImage } from "../board/paint-piece.js";
import { button, element, refill, setText, shape } from "../common/dom.js";
import { translate } from "../common/language.js";
import { SIDES } from "../common/notation.js";
import { gradedMove, playerName } from "../common/wording.js";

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
      "aria-label": translate("Graph of White’s winning chance"),
      viewBox: "0 0 1 1",
      preserveAspectRatio: "none",
    });
    this.graph.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.graph.getBoundingClientRect();
      onPly(Math.round((clientX - left) / width * review.table.game.ply));
    });
    this.accuracies = element("div", { class: "accuracies" });
    this.chances = element("section", { class: "card chances" }, this.graph, this.accuracies);
  }

  /**
   * Goes to the side's first key moment, or failing that to its best move.
   * @param {Side} side
   */
  follow(side) {
    const { findings, table } = this.review;
    const index = findings?.key_moments[side][0] ?? findings?.best_move[side]?.index;
    this.side = side;
    this.onPly(index === undefined ? table.game.ply : index + 1);
  }

  /**
   * @param {GameReview} findings
   * @param {number} ply
   */
  showMoments({ moves, key_moments: moments, best_move: bestMoves }, ply) {
    const best = bestMoves[this.side];
    const chips = [...moments[this.side], ...(best ? [best.index] : [])].map((index) => {
      const { grade } = moves[index];
      const move = gradedMove(this.review.table.game, index, grade);
      const label = grade === "good" ? `★ ${move}` : move;
      const title = grade === "good" ? translate("Best move") : moves[index].reason?.title ?? "";
      return button(label, () => this.onPly(index + 1), grade,
        { title, "aria-pressed": String(ply === index + 1) });
    });
    refill(this.moments, ...chips);
  }

  /**
   * @param {GameReview} findings
   * @param {number} ply
   */
  showChances({ moves, key_moments: moments, accuracy }, ply) {
    const { review } = this;
    const x = (/** @type {number} */ at) => at / moves.length;
    const coords = (/** @type {number} */ at) => `${x(at)} ${1 - review.chanceAt(at)}`;
    const curve = moves.map((_, index) => coords(index + 1)).join(" ");

    this.graph.replaceChildren(
      shape("path", { class: "share", d: `M0 1L${coords(0)} ${curve}V1Z` }),
      shape("path", { class: "even", d: "M0 .5H1" }),
      shape("path", { class: "now", d: `M${x(ply)} 0V1` }),
      ...moments[this.side].map((index) =>
        shape("path", { class: `moment ${moves[index].grade}`, d: `M${coords(index + 1)}h0` })));
    refill(this.accuracies, ...SIDES.map((side) => {
      const label = translate("Accuracy %s", `${accuracy[side]}%`);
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
    const { findings, progress, isOpen } = this.review;
    this.story.hidden = !isOpen;
    this.progress.hidden = !progress;
    this.moments.hidden = this.chances.hidden = !findings;
    setText(this.text, findings ? `${ruling} ${findings.story}`.trim() : "");
    if (progress) this.progress.value = progress.done / progress.total;
    // Rebuild only on a change, since a button that is replaced during a press gets no click.
    const [before, now] = [this.shown, findings ? `${this.side} ${ply}` : ""];
    this.shown = now;
    if (!findings || now === before) return;
    this.showMoments(findings, ply);
    this.showChances(findings, ply);
  }
}
