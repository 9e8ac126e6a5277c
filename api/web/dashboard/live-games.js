/* The dashboard's grid of live games. Events only update the data, which is rendered a few times a
 * second. A board that is out of view is not painted. */
import { Thumbnail } from "../board/thumbnail.js";
import { element, setText } from "../common/dom.js";
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { savedSeats } from "../common/saved-seats.js";
import { BotGuide } from "./bot-guide.js";

const REFRESH_MS = 100;
const RESULT_MS = 6000; // How long a finished game stays
const MAX_THUMBNAILS = 400;
const MIN_TALL_SIDE = 12;
const MIN_WIDE_SIDE = 16;
const TEXT_HEIGHT = 4.6; // How much a tall thumbnail's height exceeds its width
const GAP = 0.75;

/**
 * Finds the largest tall thumbnails that all fit in view. If none do, it uses wide ones, which have
 * the names beside the board. Lengths are in rems.
 * @param {number} thumbnails
 * @param {number} width
 * @param {number} height
 */
function fit(thumbnails, width, height) {
  const maxColumns = (/** @type {number} */ min) => Math.floor((width + GAP) / (min + GAP)) || 1;
  const across = (/** @type {number} */ columns) => (width + GAP) / columns - GAP;
  let best = { columns: 1, side: 0, isWide: false };

  for (let columns = 1; columns <= maxColumns(MIN_TALL_SIDE); columns++) {
    const down = (height + GAP) / Math.ceil(thumbnails / columns) - GAP - TEXT_HEIGHT;
    const side = Math.min(across(columns), down);
    if (side > best.side) best = { columns, side, isWide: false };
  }
  const columns = maxColumns(MIN_WIDE_SIDE);
  return best.side >= MIN_TALL_SIDE ? best : { columns, side: across(columns), isWide: true };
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
    this.seats = savedSeats();
    /** @type {Map<string, Game>} */
    this.games = new Map();
    /** @type {Map<string, Thumbnail>} */
    this.thumbnails = new Map();
    this.isDue = false;

    this.count = element("span", { class: "badge" });
    this.grid = element("div", { class: "thumbnails" });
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
    // A paused game is removed, and comes back with the event that resumes it.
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

  /** @param {Game[]} games Every live game, or none if a new stream is about to send them */
  reset(games) {
    this.seats = savedSeats();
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

  /** Lists the user's games, even if filtered out, then the oldest, so a new game moves none. */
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
  thumbnailFor(id) {
    const tokens = this.seats.get(id);
    const thumbnail = this.thumbnails.get(id);
    if (thumbnail && thumbnail.isOwn === !!tokens) return thumbnail;
    thumbnail?.dispose();
    return new Thumbnail(boardLink(id, this.watchKey), tokens && boardLink(id, ...tokens));
  }

  /** @param {Game[]} games */
  renderThumbnails(games) {
    const ids = new Set(games.map(({ id }) => id));
    for (const [id, thumbnail] of this.thumbnails) {
      if (!ids.has(id) && this.thumbnails.delete(id)) thumbnail.dispose();
    }
    games.forEach(({ id }) => this.thumbnails.set(id, this.thumbnailFor(id)));
    let next = this.grid.firstElementChild;
    for (const game of games) {
      const thumbnail = /** @type {Thumbnail} */ (this.thumbnails.get(game.id));
      thumbnail.show(game);
      if (thumbnail.element === next) next = next.nextElementSibling;
      else this.grid.insertBefore(thumbnail.element, next);
    }
  }

  arrange() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { clientWidth, offsetTop } = this.grid;
    const height = parseFloat(getComputedStyle(this.area).maxHeight) || innerHeight - offsetTop;
    const room = this.guide.element.hidden ? height / rem - 1 : 0;
    const { columns, side, isWide } = fit(this.thumbnails.size, clientWidth / rem, room);
    this.grid.classList.toggle("wide", isWide);
    this.grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, ${side}rem))`;
  }

  render() {
    const games = this.wanted();
    const isFilteredOut = games.length === 0 && this.games.size > 0;
    const [countBefore, wasGuideHidden] = [this.thumbnails.size, this.guide.element.hidden];

    this.renderThumbnails(games.slice(0, MAX_THUMBNAILS));
    this.guide.show([...this.games.values()]);
    if (this.thumbnails.size !== countBefore || this.guide.element.hidden !== wasGuideHidden) {
      this.arrange();
    }
    setText(this.count, String(games.filter(({ status }) => status !== "over").length));
    if (games.length > MAX_THUMBNAILS) {
      setText(this.note, translate("Only the oldest %d games are shown.", MAX_THUMBNAILS));
    } else {
      setText(this.note, isFilteredOut ? translate("No live game has these rules.") : "");
    }
  }
}
