/* Loads and shows a finished game's move times and its players' remarks. */
import { pieceImage } from "../board/paint-piece.js";
import { element } from "../common/dom.js";
import { translate } from "../common/language.js";
import { moverAt } from "../common/notation.js";
import { asProblem } from "../common/problem.js";
import { endingOf, sideName } from "../common/wording.js";

/**
 * @param {Remark} remark
 * @param {Game} game
 */
function remarkHeading({ kind, side }, { result }) {
  if (kind === "comment") return translate("%s’s comment", sideName(side));
  if (kind === "refused") return translate("%s tried a move that was refused", sideName(side));
  // A ruling may since have replaced the resignation.
  return translate(endingOf(result)?.reason_heading ?? "Why %s resigned", sideName(side));
}

export class MoveDetails {
  /**
   * @param {Table} table
   * @param {() => void} onChange
   */
  constructor(table, onChange) {
    this.table = table;
    this.onChange = onChange;
    /** @type {Replay | null} Null until the game is over and this has loaded */
    this.replay = null;
    this.isRequested = false;
    this.shownPly = -1;
    this.element = element("ul",
      { class: "card remarks", tabindex: 0, "aria-label": translate("Remarks"), hidden: true });
  }

  async load() {
    const { table } = this;
    /** @type {Replay} */
    const replay = await table.client.read(`${table.path}/positions`);
    if (!this.isRequested) return;
    this.replay = replay;
    table.frames = replay.positions;
    this.onChange();
  }

  /**
   * Returns the side's time left at that ply, or null if it is not known.
   * @param {Side} side
   * @param {number} ply
   */
  timeLeft(side, ply) {
    const { replay, table: { game } } = this;
    const index = moverAt(game, ply - 1) === side ? ply - 1 : ply - 2;
    return (index < 0 ? replay?.time_control?.initial_ms : replay?.times[index]?.left_ms) ?? null;
  }

  /** @param {number} ply */
  show(ply) {
    const { game } = this.table;
    const isOver = game.status === "over";
    if (isOver && !this.isRequested) this.load().catch(asProblem);
    this.isRequested = isOver;
    // A host who plays in the desktop window can take back the game's last move.
    if (!isOver) this.replay = null;

    const remarks = this.replay?.remarks.filter((remark) => remark.ply === ply) ?? [];
    this.element.hidden = remarks.length === 0;
    // An unchanged list is not rebuilt, so that its text can be selected.
    if (ply === this.shownPly && remarks.length === this.element.childElementCount) return;
    this.shownPly = ply;
    this.element.replaceChildren(...remarks.map((remark) => element("li", { class: remark.kind },
      element("b", {}, pieceImage(remark.side), remarkHeading(remark, game)),
      element("code", { dir: "auto" }, remark.text),
      !!remark.message && element("p", {}, remark.message))));
  }
}
