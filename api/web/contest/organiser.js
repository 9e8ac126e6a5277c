/* The organiser's card: what there is to do at each stage. */
import { ButtonRow } from "../common/buttons.js";
import { Confirmation } from "../common/confirmation.js";
import { entrantsText, missingText, shortList } from "../common/contest-wording.js";
import { button, element, iconButton, setText } from "../common/dom.js";
import { copyButton } from "../common/forms.js";
import { translate } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { showFailure } from "../common/page.js";
import { displayName, durationText } from "../common/wording.js";
import { linkCard } from "./link-card.js";
import { mayAdd, showAddition, showEntrant, showOwnLink } from "./organiser-dialogs.js";

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {Feed} feed */
function startQuestion(feed) {
  const { status, entrants, start_within_ms: wait } = feed.contest;
  const missing = missingText(feed.contest);
  const lead = translate("It starts with %s. After that, only you can add one.",
    entrantsText(entrants));
  const warning = translate("Whoever stays away for %s loses that game.", durationText(wait));
  return status !== "open" || entrants < 2 ? null : {
    title: translate("Start the Contest?"),
    text: missing ? `${lead} ${missing} ${warning}` : lead,
    label: translate("Start"),
    run: () => feed.act("start").catch(showFailure),
    isCostly: false,
  };
}

/**
 * What stopping now does. If something can be finished first, also that button and its effect.
 * @param {Feed} feed
 */
function stopTexts(feed) {
  const { status, round, rounds, progress } = feed.contest;
  if (status === "open") return [translate("The contest ends before any game is played.")];
  if (feed.contest.mid_round) {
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

/** @param {Feed} feed */
function stopQuestion(feed) {
  const { status, stopping, paused } = feed.contest;
  const [now, label, later] = stopTexts(feed);
  const stop = (body = {}) => feed.act("stop", body).catch(showFailure);
  const finish = () => stop({ after_round: true });
  const gentler = label && !stopping ? { label, run: finish } : undefined;
  const wait = paused ? ` ${translate("That has to wait until the entrants are back.")}` : "";
  return status === "over" ? null : {
    title: translate("Stop the Contest?"),
    text: [...gentler ? [later + wait] : [], now, translate("This cannot be undone.")].join("\n\n"),
    label: translate("Stop Now"),
    run: stop,
    isCostly: true,
    gentler,
  };
}

/** @param {Contest} contest */
function hintText({ status, paused, entrants, max_entrants: most }) {
  if (status === "open" && entrants < 2) return translate("A contest needs at least two entrants.");
  if (paused) return translate("You can wait, withdraw those who will not come, or stop.");
  const isFull = status !== "over" && entrants >= most;
  return isFull ? translate("The contest has room for no more entrants.") : "";
}

/** @param {Feed} feed */
function absenceText({ absentees }) {
  if (absentees.length === 0) return "";
  const remedy =
    translate("If a phone slept, wake it. Then choose “Ruling…” on that game, and “It is played again”.");
  return `${translate("Missed a game: %s.", shortList(absentees.map(displayName)))} ${remedy}`;
}

export class OrganiserCard {
  /**
   * @param {Feed} feed
   * @param {string | null} entryLink Null once entries have closed
   */
  constructor(feed, entryLink) {
    const ownLink = location.origin + contestLink(feed.contest.id, feed.client.credential);
    const door = entryLink ? linkCard(feed.path, entryLink) : null;
    this.feed = feed;
    this.buttons = new ButtonRow();
    this.confirmation = new Confirmation(() => this.buttons.catchFocus());
    this.door = element("div", { class: "door" },
      element("h3", {}, translate("Show this to the room")),
      door && door.element, door && copyButton(translate("Copy Link"), door.text));
    this.hint = element("small");
    this.absence = element("p", { class: "caution", role: "status" });
    this.stop = button(translate("Stop the Contest…"),
      () => this.confirmation.ask(() => stopQuestion(feed)), "link");
    this.element = element("section", { class: "card organiser" },
      this.door, this.absence, this.buttons.element, this.hint,
      element("footer", {},
        button(translate("Your organiser’s link"), () => showOwnLink(ownLink), "link"), this.stop));
  }

  /** @param {Placing} row */
  control(row) {
    const label = translate("Manage %s", displayName(row.name));
    return row.state !== "withdrawn" &&
      iconButton("more", label, () => showEntrant(this.feed, row, this.confirmation));
  }

  show() {
    const { feed } = this;
    const { status, entrants } = feed.contest;
    const add = {
      label: translate("Add an Entrant"),
      run: mayAdd(feed.contest) ? () => showAddition(feed) : null,
    };
    const start = {
      label: translate("Start"),
      run: entrants < 2 ? null : () => this.confirmation.ask(() => startQuestion(feed)),
      style: "suggested",
    };

    this.door.hidden = status !== "open";
    this.stop.hidden = status === "over";
    this.buttons.show({ open: [add, start], playing: [add], over: [] }[status]);
    setText(this.hint, hintText(feed.contest));
    setText(this.absence, absenceText(feed));
    this.confirmation.refresh();
  }
}
