/* The organiser's dialogs. Each is made for one use. */
import { newToken } from "../common/api.js";
import { button, choice, element } from "../common/dom.js";
import { NameFields, commandBox, copyButton, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { makeDialog, showFailure } from "../common/page.js";
import { displayName, levelNames } from "../common/wording.js";
import { outcomeText, rulingNames } from "./games.js";
import { linkCard } from "./link-card.js";

/** @typedef {import("./feed.js").Feed} Feed */

/**
 * @param {string} title
 * @param {HTMLElement} body
 */
function showOnce(title, body) {
  const dialog = makeDialog(title, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}

/** @param {string} link */
export function showOwnLink(link) {
  showOnce(translate("Your organiser’s link"), element("div", { class: "body" },
    element("p", {},
      translate("It runs this contest from any device. Keep it off the projector.")),
    commandBox(link)));
}

/**
 * @param {Feed} feed
 * @param {{name: string, link: string}} entrant
 */
function showEntrantLink({ path }, { name, link }) {
  const card = linkCard(path, link);
  showOnce(displayName(name), element("div", { class: "body" },
    element("p", {}, translate("Show this to %s alone: whoever has it plays by that name.",
      displayName(name))),
    card.element, copyButton(translate("Copy Link"), card.text, "suggested")));
}

/** @param {Feed} feed */
export function showAddition(feed) {
  const levels = levelNames().map((_, index) =>
    [String(index + 1), displayName(`Computer ${index + 1}`)]);
  const level = choice([["", translate("A person or a bot")], ...levels], "");
  const player = new NameFields(translate("Name"), "entrant", false);
  const token = newToken();

  player.name.autofocus = true;
  level.addEventListener("change", () =>
    (player.element.hidden = player.element.disabled = !!level.value));
  const dialog = showOnce(translate("Add an Entrant"), form(translate("Add"), async () => {
    const entry = level.value ? { level: Number(level.value) } : { ...player.take(), token };
    const entrant = await feed.act("entrants", entry);
    dialog.close();
    if (entrant.link) showEntrantLink(feed, entrant);
  }, field(translate("Who plays"), level), player));
}

/**
 * @param {Feed} feed
 * @param {Placing} row
 * @param {import("../common/confirmation.js").Confirmation} confirmation
 */
export function showEntrant(feed, { name, level }, confirmation) {
  const renewal = () => ({
    title: translate("A New Link for %s?", displayName(name)),
    text: translate("The old link stops working. Points and games are kept."),
    label: translate("New Link"),
    run: () => feed.act("tokens", { name })
      .then((entrant) => showEntrantLink(feed, entrant), showFailure),
    isCostly: false,
  });
  const withdrawal = () => ({
    title: translate("Withdraw %s?", displayName(name)),
    text: feed.contest.status === "open"
      ? translate("The name is taken off the list.")
      : translate("Every game that is left is lost. This cannot be undone."),
    label: translate("Withdraw"),
    run: () => feed.act("withdrawals", { name }).catch(showFailure),
    isCostly: true,
  });
  const asking = (/** @type {typeof renewal} */ question) => () => {
    dialog.close();
    confirmation.ask(question);
  };
  const dialog = showOnce(displayName(name), element("div", { class: "body" },
    !level && button(translate("New Link…"), asking(renewal)),
    button(translate("Withdraw…"), asking(withdrawal))));
}

/**
 * @param {Feed} feed
 * @param {Pairing} game
 */
export function showRuling(feed, game) {
  const ruling = choice([["", translate("Choose…")], ...Object.entries(rulingNames(game))], "");
  const note = element("input", { name: "note", placeholder: translate("Everybody can read it") });
  const title = `${displayName(game.white)} – ${displayName(game.black)}`;

  ruling.required = ruling.autofocus = true;
  const dialog = showOnce(title, form(translate("Give the Ruling"), async () => {
    await feed.act("rulings", { game: game.id, ruling: ruling.value, note: note.value || null });
    dialog.close();
  }, element("p", {}, game.result ? outcomeText(game) : translate("A ruling ends this game now.")),
  field(translate("Ruling"), ruling), field(translate("Note"), note)));
}
