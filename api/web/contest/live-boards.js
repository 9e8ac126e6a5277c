/* Shows a few of a contest's live games. Each board stays until its game has ended. */
import { ThumbnailGrid } from "../board/thumbnail.js";
import { element } from "../common/dom.js";
import { translate } from "../common/language.js";

const MAX_THUMBNAILS = 9;
const RESULT_MS = 3000;

export class LiveBoards extends ThumbnailGrid {
  /** @param {string} credential For the links */
  constructor(credential) {
    super(element("section", { class: "boards", "aria-label": translate("Live Games") }),
      credential);
    /** @type {Map<string, Game>} In order of arrival; the first ones are shown */
    this.games = new Map();
  }

  /** @param {Game} game */
  receive(game) {
    if (game.rev < (this.games.get(game.id)?.rev ?? 0)) return;
    this.games.set(game.id, game);
    this.render();
    if (game.status !== "over") return;
    if (this.thumbnails.has(game.id)) setTimeout(() => this.remove(game.id), RESULT_MS);
    else this.games.delete(game.id);
  }

  /**
   * Polls the games on show, and enough others to fill the grid, when there is no stream.
   * @param {Client} client
   * @param {Contest} contest With all of its games
   */
  async refresh(client, contest) {
    const live = contest.games.filter(({ result }) => !result).map(({ id }) => id);
    for (const id of [...new Set([...this.thumbnails.keys(), ...live])].slice(0, MAX_THUMBNAILS)) {
      if (this.games.get(id)?.status !== "over") this.receive(await client.read(`/games/${id}`));
    }
  }

  /** @param {string} id */
  remove(id) {
    this.games.delete(id);
    this.render();
  }

  /** Call this when a stream opens: it sends every live game, but not those that have ended. */
  clear() {
    this.games.clear();
    this.render();
  }

  render() {
    this.show([...this.games.values()].slice(0, MAX_THUMBNAILS));
    this.element.style.setProperty("--columns", String(Math.ceil(Math.sqrt(this.thumbnails.size))));
  }
}
