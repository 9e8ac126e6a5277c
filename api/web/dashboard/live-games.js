/* The dashboard's grid of live games. Events only update the data, which is rendered a few times a
 * second. A board that is out of view is not painted. */
import { ThumbnailGrid } from "../board/thumbnail.js";
import { element, setText } from "../common/dom.js";
import { EventStream } from "../common/event-stream.js";
import { translate } from "../common/language.js";
import { asProblem } from "../common/problem.js";
import { savedSeats } from "../common/saved-seats.js";
import { sleep } from "../common/sleep.js";
import { BotGuide } from "./bot-guide.js";

const POLL_MS = 2000;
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
   * @param {Dashboard} dashboard
   * @param {About} about
   */
  constructor({ watchKey, filter, deletion }, about) {
    this.filter = filter;
    this.guide = new BotGuide(about, () => this.render());
    this.seats = savedSeats();
    /** @type {Map<string, Game>} */
    this.games = new Map();
    this.isDue = false;

    this.count = element("span", { class: "badge" });
    this.grid = new ThumbnailGrid(element("div", { class: "thumbnails" }), watchKey,
      deletion && ((current) => deletion.gameButton(current)));
    this.note = element("p", { class: "dim" });
    this.area = element("div", { class: "area" }, this.grid.element, this.note, this.guide.element);
    this.element = element("section", { class: "live" },
      element("header", {}, element("h2", {}, translate("Live Games"), this.count)), this.area);
    addEventListener("resize", () => this.arrange());
  }

  /**
   * Follows an event stream, or polls while other pages use up the connection quota.
   * @param {Client} client
   * @param {() => void} refreshResults Called when a game may have ended
   * @param {(problem: Problem) => void} onRefusal
   */
  async follow(client, refreshResults, onRefusal) {
    const reset = (/** @type {Game[]} */ games) => {
      this.seats = savedSeats();
      this.games.clear();
      games.forEach((game) => this.receive(game));
      this.schedule();
      refreshResults();
    };
    const stream = new EventStream(client, "/events", {
      onGame: (game) => {
        this.receive(game);
        if (game.status === "over") refreshResults();
      },
      onOpen: () => reset([]),
      onRefusal,
    });

    for (stream.setLive(true); !stream.isRefused; await sleep(POLL_MS)) {
      if (stream.isActive || document.hidden) continue;
      try {
        // In this order, a game that starts between the two requests is not missed.
        const waiting = await client.listGames({ status: "waiting" });
        const playing = await client.listGames({ status: "playing" });
        if (!stream.isActive) reset([...waiting.games, ...playing.games]);
      } catch (error) {
        stream.refuse(asProblem(error));
      }
    }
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

  arrange() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { element: grid, thumbnails } = this.grid;
    const height = parseFloat(getComputedStyle(this.area).maxHeight) || this.area.clientHeight;
    const room = this.guide.element.hidden ? height / rem - 1 : 0;
    const { columns, side, isWide } = fit(thumbnails.size, grid.clientWidth / rem, room);
    grid.classList.toggle("wide", isWide);
    grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, ${side}rem))`;
  }

  render() {
    const games = this.wanted();
    const isFilteredOut = games.length === 0 && this.games.size > 0;
    const [countBefore, wasGuideHidden] = [this.grid.thumbnails.size, this.guide.element.hidden];

    this.grid.show(games.slice(0, MAX_THUMBNAILS), this.seats);
    this.guide.show([...this.games.values()]);
    if (this.grid.thumbnails.size !== countBefore || this.guide.element.hidden !== wasGuideHidden) {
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
