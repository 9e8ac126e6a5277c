/* The dashboard's small boards. Events only note what changed; the page catches up a few times a
 * second, and a board that is out of sight is not painted. */
import { Tile } from "../board/tile.js";
import { element, setText } from "../common/dom.js";
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { rememberedSeats } from "../common/seats.js";
import { BotGuide } from "./bot-guide.js";

const REFRESH_MS = 100;
const RESULT_MS = 6000; // How long a finished game stays
const MAX_TILES = 400;
const LEAST_TALL_TILE = 12;
const LEAST_WIDE_TILE = 16;
const TILE_TEXT = 4.6; // The height of a tall tile beyond its width
const GAP = 0.75;

/**
 * The largest tall tiles that are all in view; failing that, wide ones, whose names have room
 * beside the board. Lengths are rems.
 * @param {number} tiles
 * @param {number} width
 * @param {number} height
 */
function fit(tiles, width, height) {
  const most = (/** @type {number} */ least) => Math.floor((width + GAP) / (least + GAP)) || 1;
  const across = (/** @type {number} */ columns) => (width + GAP) / columns - GAP;
  let best = { columns: 1, side: 0, isWide: false };

  for (let columns = 1; columns <= most(LEAST_TALL_TILE); columns++) {
    const down = (height + GAP) / Math.ceil(tiles / columns) - GAP - TILE_TEXT;
    const side = Math.min(across(columns), down);
    if (side > best.side) best = { columns, side, isWide: false };
  }
  const columns = most(LEAST_WIDE_TILE);
  return best.side >= LEAST_TALL_TILE ? best : { columns, side: across(columns), isWide: true };
}

export class LiveGames {
  /**
   * @param {About} about
   * @param {Filter} filter
   */
  constructor(about, filter) {
    this.watchKey = about.watch_key ?? "";
    this.filter = filter;
    this.guide = new BotGuide(about, () => this.render());
    this.seats = rememberedSeats();
    /** @type {Map<string, Game>} */
    this.games = new Map();
    /** @type {Map<string, Tile>} */
    this.tiles = new Map();
    this.isDue = false;

    this.count = element("span", { class: "badge" });
    this.grid = element("div", { class: "tiles" });
    this.note = element("p", { class: "dim" });
    this.area = element("div", { class: "area" }, this.grid, this.note, this.guide.element);
    this.element = element("section", { class: "live" },
      element("header", {}, element("h2", {}, translate("Live Games"), this.count)), this.area);
    addEventListener("resize", () => this.arrange());
  }

  /** @param {Game} game */
  receive(game) {
    const known = this.games.get(game.id);
    if (known ? game.rev < known.rev : game.status === "over") return;
    // A game that has been set aside comes back with the event that resumes it.
    if (game.paused && game.status !== "over") this.games.delete(game.id);
    else this.games.set(game.id, game);
    if (game.status === "over" && known?.status !== "over") {
      setTimeout(() => {
        this.games.delete(game.id);
        this.schedule();
      }, RESULT_MS);
    }
    this.schedule();
  }

  /** @param {Game[]} games All that are live, unless a new stream is about to tell of them */
  reset(games) {
    this.seats = rememberedSeats();
    this.games.clear();
    games.forEach((game) => this.receive(game));
    this.schedule();
  }

  schedule() {
    if (this.isDue) return;
    this.isDue = true;
    setTimeout(() => requestAnimationFrame(() => {
      this.isDue = false;
      this.render();
    }), REFRESH_MS);
  }

  /** The reader's own, whatever the filter, and then the oldest, so a new game moves no other. */
  wanted() {
    const { size, steps } = this.filter;
    const own = (/** @type {Game} */ game) => Number(this.seats.has(game.id));
    const fits = (/** @type {Game} */ { rules }) =>
      [String(rules.size), ""].includes(size) && [rules.steps, ""].includes(steps);
    return [...this.games.values()]
      .filter((game) => own(game) || fits(game))
      .sort((a, b) => own(b) - own(a) || a.started - b.started);
  }

  /** @param {string} id */
  tileFor(id) {
    const tokens = this.seats.get(id);
    const tile = this.tiles.get(id);
    if (tile && tile.isOwn === !!tokens) return tile;
    tile?.dispose();
    return new Tile(boardLink(id, this.watchKey), tokens && boardLink(id, ...tokens));
  }

  /** @param {Game[]} games */
  renderTiles(games) {
    const ids = new Set(games.map(({ id }) => id));
    for (const [id, tile] of this.tiles) {
      if (!ids.has(id) && this.tiles.delete(id)) tile.dispose();
    }
    games.forEach(({ id }) => this.tiles.set(id, this.tileFor(id)));
    let next = this.grid.firstElementChild;
    for (const game of games) {
      const tile = /** @type {Tile} */ (this.tiles.get(game.id));
      tile.show(game);
      if (tile.element === next) next = next.nextElementSibling;
      else this.grid.insertBefore(tile.element, next);
    }
  }

  arrange() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { clientWidth, offsetTop } = this.grid;
    const height = parseFloat(getComputedStyle(this.area).maxHeight) || innerHeight - offsetTop;
    const room = this.guide.element.hidden ? height / rem - 1 : 0;
    const { columns, side, isWide } = fit(this.tiles.size, clientWidth / rem, room);
    this.grid.classList.toggle("wide", isWide);
    this.grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, ${side}rem))`;
  }

  render() {
    const games = this.wanted();
    const isFilteredOut = games.length === 0 && this.games.size > 0;
    const [tilesBefore, wasGuideHidden] = [this.tiles.size, this.guide.element.hidden];

    this.renderTiles(games.slice(0, MAX_TILES));
    this.guide.show([...this.games.values()]);
    if (this.tiles.size !== tilesBefore || this.guide.element.hidden !== wasGuideHidden) {
      this.arrange();
    }
    setText(this.count, String(games.filter(({ status }) => status !== "over").length));
    if (games.length > MAX_TILES) {
      setText(this.note, translate("Only the oldest %d games are shown.", MAX_TILES));
    } else {
      setText(this.note, isFilteredOut ? translate("No live game has these rules.") : "");
    }
  }
}
