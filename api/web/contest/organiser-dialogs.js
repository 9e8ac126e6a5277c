/* The organiser's dialogs. Each is built when it opens, and offers only what is possible now. */
import { newToken } from "../common/api.js";
import constants from "../common/constants.js";
import { withdrawalText } from "../common/contest-wording.js";
import { button, element, setOptions, setText } from "../common/dom.js";
import { NameFields, commandBox, copyButton, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { endingText, outcomeText, rulingNames } from "../common/outcome-wording.js";
import { showDialog, showFailure } from "../common/page.js";
import { displayName, endingOf } from "../common/wording.js";
import { linkCard } from "./link-card.js";

/**
 * @param {ContestModel} model
 * @param {HTMLDialogElement} dialog
 * @param {() => boolean} refresh Returns false to close the dialog
 */
function refreshWhileOpen(model, dialog, refresh) {
  const listener = () => refresh() || dialog.close();
  model.addEventListener("change", listener);
  dialog.addEventListener("close", () => model.removeEventListener("change", listener));
  dialog.addEventListener("change", listener);
  listener();
}

/** @param {string} link */
export function showOwnLink(link) {
  showDialog(translate("Your organiser’s link"), element("div", { class: "body" },
    element("p", {},
      translate("It runs this contest from any device. Keep it off the projector.")),
    commandBox(link)));
}

/**
 * @param {ContestModel} model
 * @param {{name: string, link: string}} entrant
 */
function showEntrantLink({ path }, { name, link }) {
  const card = linkCard(path, link);
  showDialog(displayName(name), element("div", { class: "body" },
    element("p", {}, translate("Show this to %s alone: whoever has it plays by that name.",
      displayName(name))),
    card.element, copyButton(translate("Copy Link"), card.text, "suggested")));
}

/** @param {Contest} contest */
export function mayAdd({ status, entrants, max_entrants: max }) {
  return status !== "over" && entrants < max;
}

/** @param {ContestModel} model */
export function showAddition(model) {
  const levels = constants.levels.map((_, index) =>
    [String(index + 1), displayName(`Computer ${index + 1}`)]);
  const level = element("select");
  const player = new NameFields(translate("Name"), "entrant", !model.contest.guest);
  const warning = element("p", { class: "caution" },
    translate("No further round is planned, so a new entrant may get no game."));
  const token = newToken();

  player.name.autofocus = true;
  const dialog = showDialog(translate("Add an Entrant"), form(translate("Add"), async () => {
    const entry = level.value ? { level: Number(level.value) } : { ...player.take(), token };
    const entrant = await model.act("entrants", entry);
    dialog.close();
    if (entrant.link) showEntrantLink(model, entrant);
  }, warning, field(translate("Who plays"), level), player));
  refreshWhileOpen(model, dialog, () => {
    const { table, guest, stopping, round, rounds } = model.contest;
    // A guest's contest has room for one computer.
    const isFree = (/** @type {string[]} */ [value]) =>
      !table.some((row) => (guest ? row.level : String(row.level) === value));
    setOptions(level, [["", translate("A person or a bot")], ...levels.filter(isFree)]);
    player.element.hidden = player.element.disabled = !!level.value;
    warning.hidden = !stopping && !(round && round === rounds);
    return mayAdd(model.contest);
  });
}

/**
 * @param {ContestModel} model
 * @param {Placing} row
 * @param {import("../common/confirm-dialog.js").Confirmation} confirmation
 */
export function showEntrant(model, { name, level }, confirmation) {
  const renewal = () => ({
    title: translate("A New Link for %s?", displayName(name)),
    text: translate("The old link stops working. Points and games are kept."),
    label: translate("New Link"),
    run: () => model.act("tokens", { name })
      .then((entrant) => showEntrantLink(model, entrant), showFailure),
  });
  const withdrawal = () => ({
    title: translate("Withdraw %s?", displayName(name)),
    text: withdrawalText(model.contest),
    label: translate("Withdraw"),
    run: () => model.act("withdrawals", { name }).catch(showFailure),
    isDestructive: true,
  });
  const asking = (/** @type {() => Question} */ question) => () => {
    dialog.close();
    confirmation.ask(() => (model.isIn(name) ? question() : null));
  };
  const dialog = showDialog(displayName(name), element("div", { class: "body" },
    !level && button(translate("New Link…"), asking(renewal)),
    button(translate("Withdraw…"), asking(withdrawal))));
  refreshWhileOpen(model, dialog, () => model.isIn(name));
}

/** @param {Pairing} game */
function hasReplay({ replay }) {
  return replay === "pending" || replay === "played";
}

/**
 * @param {ContestModel} model
 * @param {Pairing} game
 * @param {string} ruling
 */
function effectText({ contest }, game, ruling) {
  const { result, played = result, points } = game;
  if (!played) return translate("A ruling ends this game now.");
  if (ruling === "stands") {
    const restored = endingOf(played)?.called_off
      ? translate("The game was not finished, so it is left with no result.")
      : translate("That restores the first result and its piece difference: %s",
        endingText(game, played));
    return hasReplay(game) ? `${restored} ${translate("The replay is cancelled.")}` : restored;
  }
  if (ruling === "replay" && points) {
    return translate("This result counts until a replay is played.");
  }
  return game.round === contest.called_off
    ? translate("This round was called off. It counts after all only if all its games had begun, and you rule on each that was cut off.")
    : "";
}

/**
 * @param {ContestModel} model
 * @param {Pairing} game
 */
export function showRuling(model, game) {
  const ruling = element("select", { required: true, autofocus: true });
  const note = element("input", { name: "note", placeholder: translate("Everybody can read it") });
  const noteField = field(translate("Note"), note);
  const [outcome, effect] = [element("p"), element("p", { class: "caution", role: "status" })];
  const title = `${displayName(game.white)} – ${displayName(game.black)}`;

  const dialog = showDialog(title, form(translate("Give the Ruling"), async () => {
    const text = !noteField.hidden && note.value || null;
    await model.act("rulings", { game: game.id, ruling: ruling.value, note: text });
    dialog.close();
  }, outcome, field(translate("Ruling"), ruling), noteField, effect));
  refreshWhileOpen(model, dialog, () => {
    const now = model.games.get(game.id) ?? game;
    const possible = Object.entries(rulingNames(now)).filter(([kind]) => (kind === "stands"
      ? now.ruling
      : !hasReplay(now) && (kind !== "replay" || model.mayReplay(now))));
    setOptions(ruling, [["", translate("Choose…")], ...possible]);
    setText(outcome, outcomeText(now));
    setText(effect, effectText(model, now, ruling.value));
    noteField.hidden = ruling.value === "stands";
    return !now.cancelled;
  });
}
