/* Takes a person who plays in a contest back from the board, and on to their next game. */
import { ownAbsenceText } from "../common/contest-wording.js";
import { translate } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { passesFor, playerOf } from "../common/passes.js";
import { Usher } from "../common/usher.js";
import { wakeLock } from "../common/wake-lock.js";

const RESULT_MS = 8000; // For which a result stays on show

export class Escort {
  /**
   * @param {import("./table.js").Table} table
   * @param {string} id The contest's
   * @param {() => boolean} isStudying Whether the reader is going through the game
   */
  constructor(table, id, isStudying) {
    const [pass] = passesFor(id);
    this.table = table;
    this.isStudying = isStudying;
    this.link = contestLink(id, pass ? "" : table.key ?? "");
    this.usher = playerOf(id, pass) === "person" ? new Usher(id, pass) : null;
    /** @type {"playing" | "leaving" | "looking"} */
    this.state = table.seats.size > 0 && table.game.status !== "over" ? "playing" : "looking";
    this.usher?.want(this.state === "looking");
  }

  /** To be called whenever the game or the reader's view of it has changed. */
  adjust() {
    if (this.state !== "playing" || this.table.game.status !== "over" || !this.usher) return;
    this.state = "leaving";
    setTimeout(() => {
      this.state = "looking";
      if (this.isStaying) this.usher?.want(true);
      else this.goBack();
    }, RESULT_MS);
  }

  /** Where the screen stays on only after a tap, a fresh page would let the phone sleep. */
  get isStaying() {
    return this.isStudying() || wakeLock.needsTap;
  }

  goBack() {
    location.replace(this.link);
  }

  get notice() {
    const { game: { result }, ownSide } = this.table;
    const wasMissed = ownSide && result?.reason === "no-show" && result.winner !== ownSide;
    if (wasMissed && this.usher) return ownAbsenceText();
    const isLeaving = this.state === "leaving" && !this.isStaying;
    if (isLeaving) return translate("Back to the contest in a moment…");
    return this.usher?.isWanted ? translate("Your next game, if any, opens here by itself.") : "";
  }

  /** @returns {import("../common/buttons.js").Action[] | null} Null while the reader plays */
  get actions() {
    if (this.table.seats.size > 0 && this.table.game.status !== "over") return null;
    return [{ label: translate("To the Contest"), run: () => this.goBack(), style: "suggested" }];
  }
}
