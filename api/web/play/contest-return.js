/* Returns a contest's player to the contest's page after a game, or opens their next game. It also
 * loads what only the contest records: a ruling, and games that the player lost while away. */
import { Client } from "../common/api.js";
import { playerKind, savedFragments } from "../common/contest-tokens.js";
import { translate } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { lossesText, markSeen, unseenLosses } from "../common/missed-games.js";
import { NextGame } from "../common/next-game.js";
import { outcomeText } from "../common/outcome-wording.js";
import { asProblem } from "../common/problem.js";
import { wakeLock } from "../common/wake-lock.js";
import { endingOf } from "../common/wording.js";

const RESULT_MS = 8000; // For which a result stays on show

export class ContestReturn {
  /**
   * @param {Table} table
   * @param {string} id The contest's
   * @param {() => boolean} isStudying Whether the user is reviewing or browsing the game
   */
  constructor(table, id, isStudying) {
    const [token] = savedFragments(id);
    this.table = table;
    this.id = id;
    this.client = new Client(table.key || (token ?? ""));
    this.name = table.ownSide && table.game.players[table.ownSide]?.name || "";
    /** @type {Pairing[]} Shown until the user moves */
    this.losses = [];
    /** @type {{rev: number, text: string}} The ruling, as of that revision of the game */
    this.ruling = { rev: -1, text: "" };
    this.isStudying = isStudying;
    this.link = contestLink(id, token ? "" : table.key ?? "");
    this.nextGame = playerKind(id, token) === "person" ? new NextGame(id, token) : null;
    /** @type {"playing" | "leaving" | "looking"} */
    this.state = table.seats.size > 0 && table.game.status !== "over" ? "playing" : "looking";
    this.nextGame?.setWanted(this.state === "looking");
    if (this.state === "playing") this.readLosses().catch(asProblem);
  }

  /** @returns {Promise<Pairing[]>} */
  async readGames() {
    return (await this.client.read(`/contests/${this.id}`)).games;
  }

  async readLosses() {
    // Check first, because the whole contest can be large and a whole class requests it at once.
    if ((await this.nextGame?.client.read(`/contests/${this.id}/me`))?.missed === 0) return;
    this.losses = unseenLosses(this.id, this.name, await this.readGames());
    this.table.onChange();
  }

  async readRuling() {
    const { id, rev, result } = this.table.game;
    const ruling = { rev, text: "" };
    this.ruling = ruling;
    if (!endingOf(result)?.ruled && !endingOf(result)?.called_off) return;
    const game = (await this.readGames()).find((each) => each.id === id);
    // This page would not be updated when an ordered replay is played, so it does not mention one.
    if (game?.result && !/pending|missed/.test(game.replay ?? "")) ruling.text = outcomeText(game);
    this.table.onChange();
  }

  /** Call this whenever the game or the user's view of it has changed. */
  adjust() {
    const { game, unconfirmed } = this.table;
    if (game.rev !== this.ruling.rev) this.readRuling().catch(asProblem);
    if (unconfirmed && this.losses[0]) markSeen(this.id, this.name, this.losses.splice(0));
    if (this.state !== "playing" || game.status !== "over" || !this.nextGame) return;
    this.state = "leaving";
    setTimeout(() => {
      this.state = "looking";
      if (this.isStaying) this.nextGame?.setWanted(true);
      else this.goBack();
    }, RESULT_MS);
  }

  /** If the wake lock needs a tap, loading another page would let the phone sleep. */
  get isStaying() {
    return this.isStudying() || wakeLock.needsTap;
  }

  goBack() {
    location.replace(this.link);
  }

  get warning() {
    return this.state === "playing" ? lossesText(this.losses, this.name) : "";
  }

  get notice() {
    const isLeaving = this.state === "leaving" && !this.isStaying;
    if (isLeaving) return translate("Back to the contest in a moment…");
    if (!this.nextGame?.isWanted) return "";
    return translate("Your next game, if any, opens here by itself.");
  }

  /** @returns {Action[] | null} Null while the user is playing */
  get actions() {
    if (this.table.seats.size > 0 && this.table.game.status !== "over") return null;
    return [{ label: translate("To the Contest"), run: () => this.goBack(), style: "suggested" }];
  }
}
