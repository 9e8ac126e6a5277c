/* Reads from the standings how a game changed the user's rating. */
import { Client, withQuery } from "../common/api.js";
import { translate } from "../common/language.js";
import { tabStore } from "../common/storage.js";

const FIRST_RATING = 400;

/**
 * Fails where the standings need a key that the user lacks, as an invited friend does.
 * @param {Table} table
 * @returns {Promise<string>} Empty unless the change is certain
 */
export async function ratingChange({ game, ownSide }) {
  const name = game.result && game.rated && ownSide && game.players[ownSide]?.name;
  if (!name) return "";
  /** @type {Career} */
  const { ratings } = await new Client(tabStore.get("watch-key") ?? "")
    .read(withQuery("/standings/player", { name }));
  // Only its time tells which rating is this game's, and a long career leaves some out.
  const [after, twin] = ratings.filter(({ ended }) => ended === game.ended);
  if (!after || twin) return "";
  const earlier = ratings.find(({ games }) => games === after.games - 1);
  const before = after.games === 1 ? FIRST_RATING : earlier?.rating;
  if (!before) return "";
  const text = translate("Your rating: %d → %d (%s%d)", before, after.rating,
    after.rating < before ? "−" : "+", Math.abs(after.rating - before));
  const note = translate("Provisional until you have played about 20 even games.");
  return after.provisional ? `${text}\n${note}` : text;
}
