/* Makes a game in which the user plays. */
import { newToken } from "./api.js";
import { boardLink } from "./links.js";
import { savedResults } from "./match-results.js";
import { tabStore } from "./storage.js";
import { GUEST } from "./wording.js";

/**
 * The same terms reuse the last token. So a second press after a lost reply, or after going back
 * from an untouched board, finds the first game and makes no other.
 * @param {Client} client
 * @param {{opponent: string, level?: number} & Record<string, unknown>} terms As for POST /games.
 *   With no level, the computer is Your Match.
 * @returns {Promise<string>} The link to its board
 */
export async function startGame(client, terms) {
  const { opponent, level } = terms;
  const body = {
    ...terms,
    person: true,
    name: terms.name && terms.name !== GUEST ? terms.name : undefined,
    results: opponent === "computer" && !level ? savedResults() : undefined,
  };
  const text = JSON.stringify(body);
  const token = tabStore.get("terms") === text && tabStore.get("token") || newToken();
  tabStore.set("terms", text);
  tabStore.set("token", token);

  /** @type {Seat} */
  const { game, side, opponent_token: other } =
    await client.post("/games", { ...body, token }, { once: false });
  // Play Again needs the secret too.
  if (terms.secret) tabStore.set(`secret-${game.players[side]?.name}`, String(terms.secret));
  const computersPlies = Number(opponent === "computer" && side === "black");
  const isUsed = game.status === "over" || game.ply > computersPlies;
  if (isUsed || opponent === "invite") tabStore.set("token", null);
  return isUsed ? startGame(client, terms) : boardLink(game.id, token, ...other ? [other] : []);
}
