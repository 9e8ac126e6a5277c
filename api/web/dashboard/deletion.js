/* Lets the host delete a game, a contest or a name, after saying what goes with it. */
import { withQuery } from "../common/api.js";
import { Confirmation } from "../common/confirm-dialog.js";
import { button, element, iconButton } from "../common/dom.js";
import { translate } from "../common/language.js";
import { showDialog, showFailure, showToast } from "../common/page.js";
import { GUEST, displayName, gameTitle, levelOf } from "../common/wording.js";

/**
 * Deleting a name that many play against or under would take everybody's games.
 * @param {string} name
 */
function isOnePlayers(name) {
  return !levelOf(name) && name !== GUEST;
}

export class Deletion {
  /**
   * @param {Client} client
   * @param {() => void} onDeleted
   */
  constructor(client, onDeleted) {
    this.client = client;
    this.onDeleted = onDeleted;
    this.confirmation = new Confirmation();
  }

  /**
   * @param {string} path
   * @param {string} title
   * @param {string} effect
   */
  ask(path, title, effect) {
    const run = () => this.client.delete(path)
      .then(() => showToast(translate("Deleted.")), showFailure).then(this.onDeleted);
    const text = `${effect} ${translate("This cannot be undone.")}`;
    this.confirmation.ask(() =>
      ({ title, text, label: translate("Delete"), run, isDestructive: true }));
  }

  /** @param {Game} game */
  askGame(game) {
    this.ask(`/games/${game.id}`, translate("Delete %s?", gameTitle(game)), game.status === "over"
      ? translate("Its moves and its result go, and any ratings are worked out without it.")
      : translate("The game is called off and removed. Its players cannot open it again."));
  }

  /** @param {ContestSummary} contest */
  askContest({ id, name }) {
    this.ask(`/contests/${id}`, translate("Delete %s?", name),
      translate("The contest goes with its standings and all its games, even those in play. Its links stop working."),
    );
  }

  /** @param {string} name */
  async askName(name) {
    const path = withQuery("/standings/player", { name });
    // A guest may have taken the name of a rated player.
    const isRated = await this.client.read(path).then(() => true, () => false);
    const effect =
      translate("Every game under this name goes, even one in play, except those of contests. Anybody can then take the name.");
    const loss =
      translate("It is in the standings: its rated games go too, and its opponents’ ratings are worked out again.");
    this.ask(path, translate("Delete %s?", displayName(name)),
      isRated ? `${effect} ${loss}` : effect);
  }

  /**
   * A guest is not in the standings, so the game's menu offers its players' names too.
   * @param {Game} game
   */
  showMenu(game) {
    const item = (/** @type {string} */ label, /** @type {() => unknown} */ ask) =>
      button(label, () => {
        dialog.close();
        ask();
      });
    const askContest = () => this.client.read(`/contests/${game.contest}`)
      .then((contest) => this.askContest(contest), showFailure);
    const names = Object.values(game.contest ? {} : game.players)
      .flatMap((player) => player?.name ?? []).filter(isOnePlayers);
    const dialog = showDialog(gameTitle(game), element("div", { class: "body" },
      game.contest
        ? item(translate("Delete Its Contest…"), askContest)
        : item(translate("Delete the Game…"), () => this.askGame(game)),
      ...[...new Set(names)].map((name) =>
        item(translate("Delete the Name %s…", displayName(name)), () => this.askName(name)))));
  }

  /**
   * @param {string} what
   * @param {string} key Keeps the focus on the button when its list is refilled
   * @param {() => void} onClick
   */
  button(what, key, onClick) {
    const node = iconButton("trash", translate("Delete %s", what), onClick, "flat delete");
    node.dataset.key = `delete-${key}`;
    return node;
  }

  /** @param {() => Game} current A live game changes while its button stays */
  gameButton(current) {
    return this.button(gameTitle(current()), current().id, () => this.showMenu(current()));
  }

  /** @param {ContestSummary} contest */
  contestButton(contest) {
    return this.button(contest.name, contest.id, () => this.askContest(contest));
  }

  /** @param {string} name */
  nameButton(name) {
    return isOnePlayers(name) && this.button(displayName(name), name, () => this.askName(name));
  }
}
