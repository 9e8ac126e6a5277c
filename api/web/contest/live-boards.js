/* Shows a few of a contest's live games. Each board stays until its game has ended. */
import { Thumbnail } from "../board/thumbnail.js";
import { element } from "../common/dom.js";
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";

const MAX_THUMBNAILS = 9;
const RESULT_MS = 3000;

export class LiveBoards {
  /** @param {string} credential For the links */
  constructor(credential) {
    this.credential = credential;
    /** @type {Map<string, Game>} */
    this.games = new Map();
    /** @type {Map<string, Thumbnail>} */
    this.thumbnails = new Map();
    this.element = element("section", { class: "boards", "aria-label": translate("Live Games") });
  }

  /** @param {Game} game */
  receive(game) {
    if (game.rev < (this.games.get(game.id)?.rev ?? 0)) return;
    this.games.set(game.id, game);
    this.showGame(game);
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

  /** @param {Game} game */
  showGame(game) {
    if (!this.thumbnails.has(game.id) && this.thumbnails.size < MAX_THUMBNAILS) {
      const thumbnail = new Thumbnail(boardLink(game.id, this.credential), undefined);
      this.thumbnails.set(game.id, thumbnail);
      this.element.append(thumbnail.element);
      this.arrange();
    }
    this.thumbnails.get(game.id)?.show(game);
  }

  /** @param {string} id */
  remove(id) {
    this.games.delete(id);
    this.thumbnails.get(id)?.dispose();
    this.thumbnails.delete(id);
    this.games.forEach((game) => this.showGame(game));
    this.arrange();
  }

  /** Call this when a stream opens: it sends every live game, but not those that have ended. */
  clear() {
    this.games.clear();
    for (const id of this.thumbnails.keys()) this.remove(id);
  }

  arrange() {
    this.element.style.setProperty("--columns", String(Math.ceil(Math.sqrt(this.thumbnails.size))));
  }
}
