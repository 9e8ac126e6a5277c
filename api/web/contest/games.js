/* The contest's games, the latest first, each with how it ended. */
import { pieceIcon } from "../board/paint-piece.js";
import { pointsText } from "../common/contest-wording.js";
import { button, choice, element, refill } from "../common/dom.js";
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { SIDES, otherSide } from "../common/notation.js";
import { asProblem } from "../common/problem.js";
import { rememberedSeats } from "../common/seats.js";
import { displayName, resultSentence } from "../common/wording.js";

const PAGE = 12;

/** @param {Pairing} game */
export function rulingNames({ white, black }) {
  return {
    white: translate("%s wins", displayName(white)),
    black: translate("%s wins", displayName(black)),
    draw: translate("Draw"),
    void: translate("It does not count"),
    replay: translate("It is played again"),
  };
}

/** @param {Pairing} game */
export function outcomeText(game) {
  const { result, pieces, ruling, note } = game;
  if (ruling) {
    const ruled = translate("The organiser’s ruling: %s.", rulingNames(game)[ruling]);
    return note ? `${ruled} “${note}”` : ruled;
  }
  if (!result || !pieces) return translate("Being played.");
  if (result.reason === "aborted") return translate("The game was called off.");
  if (result.reason === "no-show" && !result.winner) return translate("Neither came to play.");
  const isCounted = /count|limit|no-moves/.test(result.reason);
  const count = translate("Pieces: White %d, Black %d.", pieces.white, pieces.black);
  return resultSentence(result) + (isCounted ? ` ${count}` : "");
}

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

export class Games {
  /**
   * @param {import("../common/api.js").Client} client
   * @param {string} credential For the links
   * @param {string | null} own The entrant whose games alone are listed
   * @param {((game: Pairing) => void) | null} onRule
   * @param {() => void} onChange
   */
  constructor(client, credential, own, onRule, onChange) {
    this.client = client;
    this.credential = credential;
    this.own = own;
    this.onRule = onRule;
    this.onChange = onChange;
    /** @type {Map<string, string>} By game, for those that have been asked about */
    this.reasons = new Map();
    this.seats = rememberedSeats();
    this.limit = PAGE;

    this.filter = choice([["", translate("Everybody")]], "");
    this.filter.hidden = own !== null;
    this.filter.setAttribute("aria-label", translate("Entrant"));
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
   * What the reader's bot said, or died of, when it gave a game up.
   * @param {Pairing} game
   */
  reasonFor(game) {
    const { id, result } = game;
    const hasGivenUp = result?.winner && game[otherSide(result.winner)] === this.own &&
      /resigned|forfeit/.test(result.reason);
    if (hasGivenUp && !this.reasons.has(id)) {
      this.reasons.set(id, "");
      this.client.read(`/games/${id}/positions`).then((/** @type {Replay} */ { remarks }) => {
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
    const { onRule } = this;
    const { id, points, round } = game;
    // With its seat, the review speaks to the reader.
    const href = boardLink(id, ...(this.own && this.seats.get(id) || [this.credential]));
    const lines = SIDES.map((side) => element("div", { class: points?.[side] === 1 && "winner" },
      pieceIcon(side), element("span", { class: "name" }, displayName(game[side])),
      points && element("span", {}, pointsText(points[side]))));
    const rule = onRule && game.ruling !== "replay" &&
      button(translate("Ruling…"), () => onRule(game));
    const reason = this.reasonFor(game);

    if (rule) rule.dataset.key = `rule ${id}`;
    return element("li", {},
      element("a", { href, "data-key": id }, ...lines,
        element("small", {}, `${translate("Round %d", round)} · ${outcomeText(game)}`),
        !!reason && element("code", { dir: "auto" }, reason)),
      name && verdictFor(game, name), rule);
  }

  /** @param {import("./feed.js").Feed} feed */
  show({ contest, games }) {
    const { filter } = this;
    const name = this.own ?? filter.value;
    const listed = [...games.values()].reverse()
      .filter(({ white, black }) => ["", white, black].includes(name))
      .sort((a, b) => Number(!!a.result) - Number(!!b.result));

    // From the start on, entrants are only ever added.
    if (contest.status !== "open" && filter.length <= contest.table.length) {
      const names = contest.table.map((row) => row.name).sort((a, b) => a.localeCompare(b));
      filter.replaceChildren(filter.options[0],
        ...names.map((each) => new Option(displayName(each), each)));
      filter.value = name;
    }
    this.element.hidden = listed.length === 0 && filter.selectedIndex <= 0;
    this.more.hidden = listed.length <= this.limit;
    refill(this.list, ...listed.slice(0, this.limit).map((game) => this.row(game, name)));
  }
}
