/* The dashboard's standings, and the career of the selected player, who is at first the leader. */
import { withQuery } from "../common/api.js";
import { button, element, iconButton, refill, setText, table } from "../common/dom.js";
import { language, translate } from "../common/language.js";
import { showFailure } from "../common/page.js";
import { saveStandings } from "../common/standings-csv.js";
import { tabStore } from "../common/storage.js";
import { displayName, tallyCells, tallyColumns } from "../common/wording.js";
import { GameList } from "./finished-games.js";
import { ratingChart, ratingWords } from "./rating-chart.js";

// The lists start short, since one column holds the standings, the career and the recent games.
const FIRST_PLAYERS = 10;
const MORE_PLAYERS = 100;
const CAREER_GAMES = 5;

/** @param {Tally} tally */
function tallyBar({ wins, draws, losses }) {
  const parts = Object.entries({ wins, draws, losses }).map(([style, count]) => {
    const part = element("i", { class: style });
    part.style.flexGrow = String(count);
    return part;
  });
  return element("span", { class: "tally" }, ...parts);
}

/** @param {Standing} player */
function ratingCell(player) {
  const [rating, margin] = ratingWords(player);
  return element("span", {}, element("b", {}, rating), element("small", {}, margin));
}

export class Standings {
  /** @param {Dashboard} dashboard */
  constructor(dashboard) {
    const { client, filter } = dashboard;
    this.deletion = dashboard.deletion;
    this.client = client;
    this.filter = filter;
    this.chosen = tabStore.get("player") ?? "";
    this.order = tabStore.get("order") ?? "rating";
    this.games = new GameList(dashboard, CAREER_GAMES);
    this.limit = FIRST_PLAYERS;
    this.requests = 0;

    const csv = () => withQuery("/standings", { ...filter, order: this.order, format: "csv" });
    const download = () => saveStandings(client, csv(), "standings.csv").catch(showFailure);
    this.list = element("div", { class: "card area" });
    this.element = element("section", { class: "standings" },
      element("header", {}, element("h2", {}, translate("Standings")),
        iconButton("download", translate("Export CSV"), download, "flat labelled always")),
      this.list);
    this.careerHeader = element("header", { tabindex: -1 });
    this.record = element("div");
    this.gamesTitle = element("h3");
    this.career = element("section", { class: "career", hidden: true },
      this.careerHeader, element("div", { class: "card area" },
        this.record, this.gamesTitle, this.games.element));
  }

  /** Call this when the filter changes, so that the old figures do not show under the new one. */
  clear() {
    refill(this.list);
    this.games.clear();
    this.career.hidden = true;
  }

  async load() {
    const request = ++this.requests;
    /** @type {{players: Standing[]}} */
    const { players } =
      await this.client.read(withQuery("/standings", { ...this.filter, order: this.order }));
    if (request !== this.requests) return;
    const name = (players.find((player) => player.name === this.chosen) ?? players[0])?.name;
    /** @type {Career | undefined} */
    const career = name &&
      await this.client.read(withQuery("/standings/player", { ...this.filter, name }));
    if (request !== this.requests) return;

    this.renderStandings(players, name);
    this.career.hidden = !career;
    if (!career) return;
    this.renderCareer(career);
    if (name !== this.games.player) this.games.restart(name);
    await this.games.load();
  }

  /** @param {string} name */
  nameButton(name) {
    return button(displayName(name), async () => {
      this.chosen = name;
      tabStore.set("player", name);
      await this.load().catch(showFailure);
      this.career.scrollIntoView({ block: "nearest" });
      // Choosing an opponent removes the button that had the focus.
      if (document.activeElement === document.body) this.careerHeader.focus();
    }, "link");
  }

  /**
   * @param {"rating" | "points"} order
   * @param {string} label
   * @param {string} title
   */
  orderButton(order, label, title) {
    return button(label, () => {
      this.order = order;
      tabStore.set("order", order);
      this.load().catch(showFailure);
    }, "link", { title, "data-key": `order ${order}`, "aria-pressed": `${order === this.order}` });
  }

  /**
   * @param {Standing[]} players
   * @param {string} current
   */
  renderStandings(players, current) {
    const filtered = this.filter.size || this.filter.steps;
    if (players.length === 0) {
      refill(this.list, element("p", { class: "dim" }, filtered
        ? translate("No rated game has these rules.")
        : translate("No rated game has ended yet.")));
      return;
    }
    const byPoints = translate("Order by points: 1 for a win, ½ for a draw");
    /** @type {Column[]} */
    const columns = [
      ["rank", "#"], ["name", translate("Player")],
      ["", this.orderButton("rating", translate("Rating"), translate("Order by rating"))],
      ["", this.orderButton("points", translate("Points"), byPoints)],
      ["extra", translate("Games")], ...tallyColumns("minor"), ["extra", translate("Pieces")],
    ];
    const rows = players.slice(0, this.limit).map((player) => {
      const name = this.nameButton(player.name);
      const difference = (player.piece_difference > 0 ? "+" : "") + player.piece_difference;
      const points = player.wins + player.draws / 2;
      name.setAttribute("aria-pressed", String(player.name === current));
      return [
        String(player.rank), name, ratingCell(player), points.toLocaleString(language),
        String(player.games), ...tallyCells(player), difference.replace("-", "−"),
      ];
    });
    const more = button(translate("More"), () => {
      this.limit += MORE_PLAYERS;
      this.load().catch(showFailure);
    }, "flat more");
    const note = element("p", { class: "note" },
      `${translate("± is a 95% range.")} `,
      translate("A rating with ? is provisional. Games against the computer settle it."),
      filtered && ` ${translate("These ratings come only from the games with these rules.")}`);
    refill(this.list, table(columns, rows), players.length > this.limit && more, note);
  }

  /** @param {Career} career */
  renderCareer({ player, ratings, opponents }) {
    /** @type {Column[]} */
    const columns = [["name", translate("Head to head")], ["", ""], ...tallyColumns()];
    const rows = opponents.map((opponent) =>
      [this.nameButton(opponent.name), tallyBar(opponent), ...tallyCells(opponent)]);

    refill(this.careerHeader,
      element("h2", { class: "name" }, displayName(player.name)), ratingCell(player),
      this.deletion && this.deletion.nameButton(player.name));
    setText(this.gamesTitle, translate("Games of %s", displayName(player.name)));
    refill(this.record, player.rating_margin > 0 && ratingChart(ratings), table(columns, rows));
  }
}
