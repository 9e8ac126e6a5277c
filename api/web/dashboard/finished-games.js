/* Lists finished games, the most recently ended first, each with a link and a download button. */
import { pieceImage } from "../board/paint-piece.js";
import constants from "../common/constants.js";
import { button, element, iconButton, refill, setText } from "../common/dom.js";
import { language, translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { SIDES } from "../common/notation.js";
import { showFailure } from "../common/page.js";
import {
  endingSentence, gameTitle, lengthInMoves, playerName, resultHeadline, rulesSummary,
  unratedSentence,
} from "../common/wording.js";

const PAGE = 15;

/** @param {number} seconds Since 1970 */
function whenText(seconds) {
  const date = new Date(seconds * 1000);
  const month = date.toLocaleDateString(language, { month: "short" });
  const day = `${date.getDate()} ${month} ${date.getFullYear()}`;
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? `${day}, ${date.toLocaleTimeString(language, { timeStyle: "short" })}` : day;
}

/**
 * @param {Game} game
 * @param {Result} result
 * @param {Side} side
 */
function scoreRow(game, { winner, reason }, side) {
  const { called_off: isCalledOff, void_headline: isVoid } = constants.endings[reason];
  const noWinner = isCalledOff ? "–" : isVoid ? "0" : "½";
  return element("div", { class: winner === side && "winner" },
    pieceImage(side), element("span", { class: "name" }, playerName(game, side)),
    element("span", {}, winner ? String(Number(winner === side)) : noWinner));
}

export class GameList {
  /**
   * @param {Dashboard} dashboard
   * @param {number} first How many games are shown before the user asks for more
   */
  constructor({ client, watchKey, filter, deletion }, first = PAGE) {
    this.client = client;
    this.watchKey = watchKey;
    this.filter = filter;
    this.deletion = deletion;
    this.requests = 0;
    this.player = "";
    this.first = first;
    this.wanted = first;

    this.list = element("ul");
    this.note = element("p", { class: "dim", hidden: true });
    this.more = button(translate("More"), () => this.extend().catch(showFailure), "flat more");
    this.more.hidden = true;
    this.element = element("div", { class: "games" }, this.list, this.note, this.more);
  }

  /** @param {string} player Whose games to show from the next load on; empty for everybody's */
  restart(player = this.player) {
    this.player = player;
    this.wanted = this.first;
  }

  clear() {
    refill(this.list);
    this.note.hidden = this.more.hidden = true;
  }

  /** @param {Game} game */
  row(game) {
    const result = /** @type {Result} */ (game.result);
    const when = whenText(game.ended ?? game.started);
    const unrated = unratedSentence(game);
    const facts = [when, lengthInMoves(game.ply), rulesSummary(game.rules)];
    const save = iconButton("download", translate("Download %s", gameTitle(game)), () =>
      this.client.downloadRecord(game.id).catch(showFailure));
    const attributes = {
      href: boardLink(game.id, this.watchKey),
      title: `${resultHeadline(game, result)}. ${endingSentence(game, result)}`,
      "data-key": game.id,
    };

    save.dataset.key = `save-${game.id}`;
    return element("li", {},
      element("a", attributes, ...SIDES.map((side) => scoreRow(game, result, side)),
        element("small", {}, facts.join(" · ")),
        unrated && element("small", { class: "unrated" }, unrated)),
      save, this.deletion && this.deletion.gameButton(() => game));
  }

  async extend() {
    const shown = this.list.childElementCount;
    this.wanted = shown + PAGE;
    await this.load();
    // The More button has moved out of view or is hidden, so focus the first new row.
    this.list.children[shown]?.querySelector("a")?.focus();
  }

  /** Reloads every row, so that games that ended meanwhile leave no gaps. */
  async load() {
    const request = ++this.requests;
    const query = { ...this.filter, player: this.player, status: "over", order: "ended" };
    const { games, hasMore } = await this.client.listGames(query, this.wanted);
    if (request !== this.requests) return;

    refill(this.list, ...games.map((game) => this.row(game)));
    this.more.hidden = !hasMore;
    this.note.hidden = games.length > 0;
    setText(this.note, query.size || query.steps
      ? translate("No finished game has these rules.")
      : translate("No game has ended yet."));
  }
}
