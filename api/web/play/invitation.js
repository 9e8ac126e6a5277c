/* The panel with an invitation's link, and the dialog in which the invited player joins. */
import { showRulebook } from "../board/rulebook.js";
import { button, element } from "../common/dom.js";
import { NameFields, copyButton, form } from "../common/forms.js";
import { translate, translatePlural } from "../common/language.js";
import { reachOf } from "../common/links.js";
import { otherSide } from "../common/notation.js";
import { makeDialog } from "../common/page.js";
import {
  GUEST, NAMELESS, durationText, playerName, reachSentence, sideName,
} from "../common/wording.js";

const PATIENCE_SECONDS = 120;

/**
 * @param {Game} game
 * @param {Side} side The inviter's
 */
function greeting(game, side) {
  return [NAMELESS, GUEST].includes(game.players[side]?.name ?? "")
    ? translate("You are invited to a game of Surakarta.")
    : translate("%s invites you to a game of Surakarta.", playerName(game, side));
}

/** @param {string} link */
function adviceFor(link) {
  return {
    computer:
      translate("Nobody has joined yet. No other device can open this link. Invite from an address of the server that your friend can reach."),
    network:
      translate("Nobody has joined yet. Check that your friend has the whole link, and is on this Wi-Fi and not on mobile data. Some networks, such as a hotel’s, keep devices apart."),
    anywhere:
      translate("Nobody has joined yet. Check that your friend has the whole link, and has given a name. You can close this page: the game is listed on the home page."),
  }[reachOf(link)];
}

export class InvitePanel {
  /**
   * @param {Table} table
   * @param {string} link
   */
  constructor({ game, actingSide }, link) {
    const text = element("code", {}, link);
    const canShare = "share" in navigator && reachOf(link) !== "computer";
    // Closing the share sheet counts as a failure.
    const share = () =>
      navigator.share({ text: greeting(game, actingSide), url: link }).catch(() => {});

    this.advice = element("p", { class: "caution" }, adviceFor(link));
    this.element = element("div", { class: "invite" },
      element("p", {}, `${translate("Send this link to your friend.")} ${reachSentence(link)}`),
      text,
      element("div", { class: "buttons" },
        copyButton(translate("Copy Link"), text, canShare ? "" : "suggested"),
        canShare && button(translate("Share…"), share, "suggested")),
      this.advice);
  }

  /** @param {Game} game */
  show({ status, started }) {
    this.element.hidden = status !== "waiting";
    this.advice.hidden = Date.now() / 1000 - started < PATIENCE_SECONDS;
  }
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
  const player = new NameFields(translate("Your name"), "name", game.unrated_reason !== "guest");
  const terms = termsOf(game, side).map((term) => element("li", {}, term));

  // If the host tries the link, the saved name is the host's own, so clear it.
  if (player.name.value === host) player.name.value = "";
  player.name.autofocus = true;
  return makeDialog(translate("You are invited"),
    form(translate("Join the Game"), () => table.join(player.take()),
      element("p", {}, greeting(game, otherSide(side))),
      element("ul", { class: "terms" }, ...terms), player,
      button(translate("How to Play"), () => showRulebook(table.client), "link")));
}
