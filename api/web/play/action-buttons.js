/* Chooses the buttons for the game's current state. Any action that can end it is confirmed
 * first. */
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { showFailure } from "../common/page.js";
import { savedSeats } from "../common/saved-seats.js";
import * as confirmations from "./confirm-questions.js";

/** @typedef {(make: () => Question | null) => void} Ask */

const style = "suggested";

/**
 * @param {Table} table
 * @param {Ask} ask
 * @returns {Action[]}
 */
function playingActions(table, ask) {
  const { game, ownSide, answering } = table;
  if (answering) {
    const question = () => table.answering && confirmations.countTogether(table);
    const decline = () => table.offer("count", { accept: false }, answering).catch(showFailure);
    return [
      { label: translate("Accept"), run: () => ask(question), style },
      { label: translate("Decline"), run: decline },
    ];
  }
  const countQuestion = ownSide ? confirmations.offerCount : confirmations.countTogether;
  // Decide this now, so that a move made during the confirmation cannot change who resigns.
  const resigning = ownSide ?? game.turn;
  return [
    {
      label: ownSide ? translate("Offer a Count") : translate("End and Count"),
      run: game.count_offer ? null : () => ask(() => countQuestion(table)),
    },
    { label: translate("Resign"), run: () => ask(() => confirmations.resign(table, resigning)) },
  ];
}

/**
 * @param {Table} table
 * @returns {Action[]}
 */
function rematchActions(table) {
  const { rematch_offer: asking, players } = table.game;
  const agree = () => table.askForRematch().catch(showFailure);
  const refuse = () => table.refuseRematch().catch(showFailure);

  if (!players.white || !players.black || !table.connected) return [];
  if (!asking || !table.ownSide) return [{ label: translate("Rematch"), run: agree, style }];
  if (asking === table.ownSide) return [{ label: translate("Cancel"), run: refuse }];
  return [
    { label: translate("Accept"), run: agree, style, meaning: "accept a rematch" },
    { label: translate("Decline"), run: refuse, meaning: "decline a rematch" },
  ];
}

/**
 * @param {Table} table
 * @returns {Action[]}
 */
function spectatorActions({ game: { id, status, rematch }, key }) {
  const tokens = savedSeats().get(id);
  if (tokens && status !== "over") {
    const sit = () => location.assign(boardLink(id, ...tokens));
    return [{ label: translate("Return to Your Seat"), run: sit, style }];
  }
  if (!rematch || key === null) return [];
  const watch = () => location.assign(boardLink(rematch, key));
  return [{ label: translate("Watch the Rematch"), run: watch, style }];
}

/**
 * @param {Table} table
 * @param {Ask} ask
 * @param {() => void} join
 * @returns {Action[]}
 */
export function actionsOf(table, ask, join) {
  const { status } = table.game;
  if (table.seats.size === 0) return spectatorActions(table);
  if (table.mayJoin) return [{ label: translate("Join the Game"), run: join, style }];
  if (status === "playing") return playingActions(table, ask);
  if (status === "over") return rematchActions(table);
  const end = () => ask(() => confirmations.endInvitation(table));
  return [{ label: translate("End the Invitation"), run: end }];
}
