/* The panel with an invitation's link, and the dialog in which the invited player joins. */
import { showRulebook } from "../board/rulebook.js";
import { button, element } from "../common/dom.js";
import { NameFields, copyButton, form } from "../common/forms.js";
import { translate, translatePlural } from "../common/language.js";
import { isLocalLink } from "../common/links.js";
import { otherSide } from "../common/notation.js";
import { makeDialog } from "../common/page.js";
import { NAMELESS, durationText, playerName, sideName } from "../common/wording.js";

/** @param {string} link */
export function invitePanel(link) {
  const text = element("code", {}, link);
  const advice = isLocalLink(link)
    ? translate("This link works only on this computer. To let other devices in, see “Playing online” in the manual.")
    : translate("Send this link to your friend. They need only a browser.");

  return element("div", { class: "invite" },
    element("p", {}, advice), text, copyButton(translate("Copy Link"), text, "suggested"));
}

/** @param {Game} game */
function clockTerm({ clock, deadline }) {
  if (!clock && deadline) return translate("There is no clock, but each move has a day at most.");
  if (!clock) return translate("There is no clock.");
  const [time, increment] = [clock.white_ms, clock.increment_ms].map(durationText);
  return increment
    ? translate("Each side has %s, plus %s a move.", time, increment)
    : translate("Each side has %s for the whole game.", time);
}

/**
 * Lists the terms that the invited player agrees to.
 * @param {Game} game
 * @param {Side} side
 */
function termsOf(game, side) {
  const { size, steps, count_after: limit } = game.rules;
  const count = translatePlural("After %d move each with no capture, more pieces wins.",
    "After %d moves each with no capture, more pieces wins.", limit);
  return [
    translate("You play %s, on a board of %d×%d.", sideName(side), size, size),
    steps === "forward" ? translate("Steps go forward only.") : translate("Steps go any way."),
    limit > 0 ? count : translate("Pieces are counted if both sides agree."),
    clockTerm(game),
  ];
}

/**
 * @param {Table} table
 * @param {Side} side
 */
export function joinDialog(table, side) {
  const { game } = table;
  const host = game.players[otherSide(side)]?.name;
  const player = new NameFields(translate("Your name"), "name");
  const greeting = host === NAMELESS
    ? translate("You are invited to a game of Surakarta.")
    : translate("%s invites you to a game of Surakarta.", playerName(game, otherSide(side)));
  const terms = termsOf(game, side).map((term) => element("li", {}, term));

  // If the host tries the link, the saved name is the host's own, so clear it.
  if (player.name.value === host) player.name.value = "";
  player.name.autofocus = true;
  return makeDialog(translate("You are invited"),
    form(translate("Join the Game"), () => table.join(player.take()),
      element("p", {}, greeting), element("ul", { class: "terms" }, ...terms), player,
      button(translate("How to play"), () => showRulebook(table.client), "link")));
}
