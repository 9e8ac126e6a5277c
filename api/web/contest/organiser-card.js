/* The organiser's card, with the actions for each stage of a contest. */
import { ButtonRow } from "../common/button-row.js";
import { Confirmation } from "../common/confirm-dialog.js";
import { entrantsText, missingText, shortList } from "../common/contest-wording.js";
import { button, element, iconButton, setText } from "../common/dom.js";
import { copyButton } from "../common/forms.js";
import { translate } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { showFailure } from "../common/page.js";
import { displayName, durationText } from "../common/wording.js";
import { linkCard } from "./link-card.js";
import { mayAdd, showAddition, showEntrant, showOwnLink } from "./organiser-dialogs.js";

/** @param {ContestModel} model */
function startQuestion(model) {
  const { status, entrants, start_within_ms: wait } = model.contest;
  const missing = missingText(model.contest);
  const lead = translate("It starts with %s. After that, only you can add one.",
    entrantsText(entrants));
  const warning = translate("Whoever stays away for %s loses that game.", durationText(wait));
  return status !== "open" || entrants < 2 ? null : {
    title: translate("Start the Contest?"),
    text: missing ? `${lead} ${missing} ${warning}` : lead,
    label: translate("Start"),
    run: () => model.act("start").catch(showFailure),
  };
}

/**
 * Returns the effect of stopping now. If a round or some games can be finished first, it also
 * returns the label and effect of that choice.
 * @param {ContestModel} model
 */
function stopTexts(model) {
  const { status, round, rounds, progress } = model.contest;
  if (status === "open") return [translate("The contest ends before any game is played.")];
  if (model.contest.mid_round) {
    const now =
      translate("If you stop now, this round counts for nobody, even its finished games and any bye.");
    return round === rounds ? [`${now} ${translate("It is the last round.")}`] : [
      now, translate("Finish This Round"),
      translate("If you finish this round, it counts, and the contest then stops by itself."),
    ];
  }
  if (progress.playing === 0) return [translate("The games so far count, and no more are played.")];
  const now = translate("If you stop now, the games in play are called off. Finished games count.");
  return progress.remaining === 0 ? [now] : [
    now, translate("Finish These Games"),
    translate("If you finish the games in play, they count too, and no more begin."),
  ];
}

/** @param {ContestModel} model */
function stopQuestion(model) {
  const { status, stopping, paused } = model.contest;
  const [now, label, later] = stopTexts(model);
  const stop = (body = {}) => model.act("stop", body).catch(showFailure);
  const finish = () => stop({ after_round: true });
  const wait = paused ? ` ${translate("That has to wait until the entrants are back.")}` : "";
  return status === "over" ? null : {
    title: translate("Stop the Contest?"),
    text: `${now} ${translate("This cannot be undone.")}`,
    label: translate("Stop Now"),
    run: stop,
    isDestructive: true,
    alternative: label && !stopping ? { text: later + wait, label, run: finish } : null,
  };
}

/** @param {Contest} contest */
function hintText({ status, paused, entrants, max_entrants: max }) {
  if (status === "open" && entrants < 2) return translate("A contest needs at least two entrants.");
  if (paused) return translate("You can wait, withdraw those who will not come, or stop.");
  const isFull = status !== "over" && entrants >= max;
  return isFull ? translate("The contest has room for no more entrants.") : "";
}

/** @param {ContestModel} model */
function absenceText({ absentees }) {
  if (absentees.length === 0) return "";
  const remedy =
    translate("If a phone slept, wake it. Then choose “Ruling…” on that game, and “It is played again”.");
  return `${translate("Missed a game: %s.", shortList(absentees.map(displayName)))} ${remedy}`;
}

export class OrganiserCard {
  /**
   * @param {ContestModel} model
   * @param {string | null} entryLink Null once entries have closed
   */
  constructor(model, entryLink) {
    const ownLink = location.origin + contestLink(model.contest.id, model.client.credential);
    const card = entryLink ? linkCard(model.path, entryLink) : null;
    this.model = model;
    this.buttons = new ButtonRow();
    this.confirmation = new Confirmation(() => this.buttons.catchFocus());
    this.entryPanel = element("div", { class: "entry-panel" },
      element("h3", {}, translate("Show this to the room")),
      card && card.element, card && copyButton(translate("Copy Link"), card.text));
    this.hint = element("small");
    this.absence = element("p", { class: "caution", role: "status" });
    this.stop = button(translate("Stop the Contest…"),
      () => this.confirmation.ask(() => stopQuestion(model)), "link");
    this.element = element("section", { class: "card organiser" },
      this.entryPanel, this.absence, this.buttons.element, this.hint,
      element("footer", {},
        button(translate("Your organiser’s link"), () => showOwnLink(ownLink), "link"), this.stop));
  }

  /** @param {Placing} row */
  control(row) {
    const label = translate("Manage %s", displayName(row.name));
    return row.state !== "withdrawn" &&
      iconButton("more", label, () => showEntrant(this.model, row, this.confirmation));
  }

  show() {
    const { model } = this;
    const { status, entrants } = model.contest;
    const add = {
      label: translate("Add an Entrant"),
      run: mayAdd(model.contest) ? () => showAddition(model) : null,
    };
    const start = {
      label: translate("Start"),
      run: entrants < 2 ? null : () => this.confirmation.ask(() => startQuestion(model)),
      style: "suggested",
    };

    this.entryPanel.hidden = status !== "open";
    this.stop.hidden = status === "over";
    this.buttons.show({ open: [add, start], playing: [add], over: [] }[status]);
    setText(this.hint, hintText(model.contest));
    setText(this.absence, absenceText(model));
    this.confirmation.refresh();
  }
}
