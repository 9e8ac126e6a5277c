/* Shows how near the automatic count is, and who would win it. */
import { element, setText } from "../common/dom.js";
import { translatePlural } from "../common/language.js";
import { countForecast } from "../common/wording.js";

const NEAR_MOVES = 10;

export class CountBar {
  constructor() {
    this.bar = element("progress", { "aria-hidden": "true" });
    this.text = element("small");
    this.element = element("div", { class: "count-bar", hidden: true }, this.bar, this.text);
  }

  /**
   * @param {Game} game
   * @param {Side | null} ownSide
   */
  show(game, ownSide) {
    const { count_after: limit } = game.rules;
    const plies = Number(game.position.split(" ")[2]); // Since the last capture
    const moves = limit - Math.floor(plies / 2);
    const isNear = game.status === "playing" && limit > 0 && moves <= NEAR_MOVES;

    // An offer of a count shows the same forecast, and needs the space.
    this.element.hidden = !isNear || game.count_offer !== null;
    if (this.element.hidden) return;
    this.bar.max = 2 * limit;
    this.bar.value = plies;
    const warning = translatePlural("Count in %d move unless a piece is captured",
      "Count in %d moves unless a piece is captured", moves);
    setText(this.text, `${warning}\n${countForecast(game, ownSide)}`);
  }
}
