/* The top of the page /, where a player starts a game or goes back to one. */
import { showRulebook } from "../board/rulebook.js";
import { button, element, setEnabled, setText } from "../common/dom.js";
import { translate } from "../common/language.js";
import { assetLink } from "../common/links.js";
import { asProblem } from "../common/problem.js";
import { startGame } from "../common/start-game.js";
import { newContestDialog } from "./new-contest.js";
import { friendDialog, newGameDialog } from "./new-game.js";

/**
 * @param {Client} client
 * @param {About} about
 * @param {import("./own-games.js").OwnGames} own
 * @param {Child[]} footer
 */
export function front(client, about, own, ...footer) {
  const fault = element("p", { class: "fault", role: "alert" });

  /** @param {Parameters<startGame>[1]} terms */
  async function start(terms) {
    // A game may have ended while no page was open, and its result sets the computer's strength.
    await own.loaded;
    location.assign(await startGame(client, terms));
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  }

  const computer = button(translate("Play the Computer"), async () => {
    setEnabled(computer, false);
    setText(fault, "");
    await start({ opponent: "computer" })
      .catch((error) => setText(fault, asProblem(error).message));
    setEnabled(computer, true);
  }, "suggested");

  return element("section", { class: "front" },
    element("div", { class: "intro" },
      element("img", { src: assetLink("icon.svg"), alt: "" }),
      element("p", {},
        translate("A board game for two, in which you capture by racing round a loop."))),
    element("nav", {}, fault, computer,
      button(translate("Play a Friend"), () => friendDialog(about, start)),
      button(translate("How to Play"), () => showRulebook(client)),
      element("footer", {},
        button(translate("New Game"), () => newGameDialog(about, start), "link"),
        button(translate("New Contest"), () => newContestDialog(client), "link"))),
    own.element, ...footer);
}
