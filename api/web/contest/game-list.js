/* Lists a contest's games and their outcomes, the latest first. For one entrant of a Swiss it also
 * lists the rounds without a game. */
import { pieceImage } from "../board/paint-piece.js";
import { pointsText } from "../common/contest-wording.js";
import { button, element, refill, setOptions } from "../common/dom.js";
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { SIDES, otherSide } from "../common/notation.js";
import { outcomeText, roundText } from "../common/outcome-wording.js";
import { asProblem } from "../common/problem.js";
import { savedSeats } from "../common/saved-seats.js";
import { displayName, endingOf } from "../common/wording.js";
import { showRuling } from "./organiser-dialogs.js";

const PAGE = 12;

/**
 * @param {Pairing} game
 * @param {string} name
 */
function verdictFor({ points, white }, name) {
  if (!points) return null;
  const halves = 2 * points[white === name ? "white" : "black"];
  return element("b", { class: `score ${["behind", "level", "ahead"][halves]}` },
    [translate("Lost"), translate("Drawn"), translate("Won")][halves]);
}

export class GameList {
  /**
   * @param {ContestModel} model
   * @param {Identity} identity An entrant's list has only that entrant's games
   * @param {string} credential For the links
   * @param {() => void} onChange
   */
  constructor(model, { role, name: own }, credential, onChange) {
    this.model = model;
    this.credential = credential;
    this.own = own;
    this.mayRule = role === "organiser";
    this.onChange = onChange;
    /** @type {Map<string, string>} By game id, for the games already requested */
    this.reasons = new Map();
    this.seats = savedSeats();
    this.limit = PAGE;

    this.filter = element("select", { hidden: own !== null, "aria-label": translate("Entrant") });
    this.filter.addEventListener("change", onChange);
    this.list = element("ul");
    this.more = button(translate("More"), () => {
      this.limit += 2 * PAGE;
      onChange();
    }, "flat more");
    this.element = element("section", {},
      element("header", {},
        element("h3", {}, own ? translate("Your Games") : translate("Recent Games")), this.filter),
      element("div", { class: "card games" }, this.list, this.more));
  }

  /**
   * Returns the reason that the user's bot gave for resigning or forfeiting, once it has loaded.
   * @param {Pairing} game
   */
  reasonFor(game) {
    const { id, result } = game;
    const hasGivenUp = result?.winner && game[otherSide(result.winner)] === this.own &&
      endingOf(result)?.reason_heading;
    if (hasGivenUp && !this.reasons.has(id)) {
      this.reasons.set(id, "");
      this.model.client.read(`/games/${id}/positions`).then((/** @type {Replay} */ { remarks }) => {
        this.reasons.set(id, remarks.find(({ kind }) => kind === "reason")?.text ?? "");
        this.onChange();
      }, asProblem);
    }
    return this.reasons.get(id);
  }

  /**
   * @param {Pairing} game
   * @param {string} name Whose games are listed, or empty
   */
  row(game, name) {
    const { id, points, round } = game;
    // With the seat's token, the review is written from the user's side.
    const href = boardLink(id, ...(this.own && this.seats.get(id) || [this.credential]));
    const players = SIDES.map((side) => element("div", { class: points?.[side] === 1 && "winner" },
      pieceImage(side), element("span", { class: "name" }, displayName(game[side])),
      points && element("span", {}, pointsText(points[side]))));
    const rule = this.mayRule && !game.cancelled && button(translate("Ruling…"),
      () => showRuling(this.model, game), "", { "data-key": `rule ${id}` });
    const reason = this.reasonFor(game);
    const facts = [
      round === this.model.contest.called_off
        ? translate("Round %d, called off", round)
        : translate("Round %d", round),
      game.replay_of && translate("Replayed game"),
      outcomeText(game),
    ];

    return element("li", {},
      element("a", { href, "data-key": id }, ...players,
        element("small", {}, facts.filter((fact) => fact).join(" · ")),
        !!reason && element("code", { dir: "auto" }, reason)),
      name && verdictFor(game, name), rule);
  }

  show() {
    const { model, filter } = this;
    const name = this.own ?? filter.value;
    const games = model.gamesOf(name).reverse()
      .sort((a, b) => Number(!!a.result) - Number(!!b.result));
    /** @type {(Pairing | HTMLElement)[]} */
    const listed = model.placingOf(name)?.outcomes?.map((outcome, index) => {
      const own = games.filter(({ round }) => round === index + 1);
      if (own.length > 0) return own;
      const text = `${translate("Round %d", index + 1)} · ${roundText(outcome)}`;
      return element("li", { class: "rest" }, element("p", {}, text));
    }).reverse().flat() ?? games;
    const names = model.contest.table.map((row) => row.name).sort((a, b) => a.localeCompare(b));

    setOptions(filter,
      [["", translate("Everybody")], ...names.map((each) => [each, displayName(each)])]);
    this.element.hidden = listed.length === 0 && filter.selectedIndex <= 0;
    this.more.hidden = listed.length <= this.limit;
    refill(this.list, ...listed.slice(0, this.limit)
      .map((item) => (item instanceof HTMLElement ? item : this.row(item, name))));
  }
}
