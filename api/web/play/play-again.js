/* Starts another game against Your Match. A rematch would keep its old strength. */
import { Client } from "../common/api.js";
import { NameFields, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { homeLink } from "../common/links.js";
import { showDialog, showFailure } from "../common/page.js";
import { asProblem } from "../common/problem.js";
import { startGame } from "../common/start-game.js";
import { savedAccessKey, tabStore } from "../common/storage.js";

/**
 * @param {Game} game The one that has ended
 * @param {Side} side The user's
 */
export async function playAgain({ players, rules, time_control: clock }, side) {
  const name = players[side]?.name ?? "";
  const start = async (/** @type {object} */ player) => location.replace(await startGame(
    new Client(savedAccessKey()), { opponent: "computer", side, rules, clock, ...player }));
  try {
    await start({ name, secret: tabStore.get(`secret-${name}`) ?? undefined });
  } catch (error) {
    // A new tab has neither the key, which the front page asks for, nor the name's secret.
    const { isAboutCredential, body, message } = asProblem(error);
    if (isAboutCredential) {
      location.assign(homeLink(""));
    } else if (body.code === "name-protected") {
      const player = new NameFields(translate("Your name"), "name", true);
      player.name.value = name;
      showDialog(translate("Play Again"),
        form(translate("Start"), () => start(player.take()), player));
      player.askAgain(message);
    } else {
      showFailure(error);
    }
  }
}
