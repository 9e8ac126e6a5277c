/* Lists this browser's unfinished games, unseen results, and contests that it organises or has
 * entered. They need no key. The rows are buttons, since a link would show its token. */
import { checkContests } from "../common/contest-tokens.js";
import { stageText } from "../common/contest-wording.js";
import { button, element, icon, refill } from "../common/dom.js";
import { translate } from "../common/language.js";
import { boardLink, contestLink } from "../common/links.js";
import { otherSide } from "../common/notation.js";
import { checkSeats } from "../common/saved-seats.js";
import { onVisible } from "../common/visibility.js";
import { lengthInMoves, playerName, resultHeadline } from "../common/wording.js";

const POLL_MS = 10000;

/** @typedef {import("../common/saved-seats.js").OwnSeat} OwnSeat */

/** @param {OwnSeat} seat */
function isDue({ game, side, tokens }) {
  if (game.rematch) return true;
  return game.status === "playing" && (game.turn === side || tokens.length > 1);
}

/** @param {OwnSeat} seat */
function stateOf({ game, side, tokens }) {
  if (game.rematch) return translate("The rematch has begun");
  if (game.rematch_offer === side) return translate("You asked for a rematch.");
  const isOwn = (/** @type {Side | null} */ one) => one === side && tokens.length === 1;
  if (game.result) {
    return isOwn(game.result.winner) ? translate("You win!") : resultHeadline(game, game.result);
  }
  const turn = isOwn(game.turn)
    ? translate("Your turn")
    : translate("%s to move", playerName(game, game.turn));
  return `${turn} · ${lengthInMoves(game.ply)}`;
}

/**
 * @param {string} link
 * @param {Parameters<icon>[0]} symbol
 * @param {string} title
 * @param {string} state
 */
function row(link, symbol, title, state, style = "") {
  const node = button("", () => location.assign(link), `flat ${style}`,
    { "data-key": link.split("#")[0] });
  node.append(icon(symbol), element("b", {}, title), element("small", {}, state));
  return node;
}

/** @param {OwnSeat} seat */
function gameRow(seat) {
  const { game, side, tokens } = seat;
  const link = boardLink(game.id, ...tokens);
  if (game.status === "waiting") {
    return row(link, "play", translate("Your invitation"), translate("Waiting for your friend…"));
  }
  const isShared = tokens.length > 1;
  const title = isShared ? translate("Friend on this device") : playerName(game, otherSide(side));
  return row(link, "play", title, stateOf(seat), isDue(seat) ? "due" : "");
}

/** @param {import("../common/contest-tokens.js").OwnContest} own */
function contestRow({ contest, role, token }) {
  const part = role === "organiser" ? translate("You organise it") : translate("You have entered");
  return row(contestLink(contest.id, token), "trophy", contest.name,
    `${stageText(contest)} · ${part}`, contest.status === "over" ? "" : "due");
}

export class OwnGames {
  constructor() {
    /** @type {OwnSeat[]} */
    this.seats = [];
    this.games = element("div");
    this.contests = element("div");
    this.element = element("section", { class: "own-games" },
      element("h2", {}, translate("Your Games")),
      element("div", { class: "card" }, this.games, this.contests));
    this.loaded = this.load();
    onVisible(() => (this.loaded = this.load()));
    setInterval(() => document.hidden || this.seats.every(isDue) || this.loadGames(), POLL_MS);
  }

  load() {
    checkContests().then((contests) => refill(this.contests, ...contests.map(contestRow)));
    return this.loadGames();
  }

  async loadGames() {
    this.seats = (await checkSeats()).sort((a, b) => Number(isDue(b)) - Number(isDue(a)));
    refill(this.games, ...this.seats.map(gameRow));
  }
}
