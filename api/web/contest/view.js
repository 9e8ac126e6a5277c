/* The contest for one reader: a card that suits who they are, the table and the games. */
import { rulebookButton } from "../board/rulebook.js";
import { Client } from "../common/api.js";
import { entrantsText, termsText } from "../common/contest-wording.js";
import { button, element, iconButton, refill, setText } from "../common/dom.js";
import { accessKeyForm } from "../common/forms.js";
import { translate } from "../common/language.js";
import { contestLink, dashboardLink, projectorLink } from "../common/links.js";
import { tabMemory } from "../common/memory.js";
import * as page from "../common/page.js";
import { Boards } from "./boards.js";
import { downloads } from "./downloads.js";
import { EntrantCard } from "./entrant.js";
import { EntryCard } from "./entry.js";
import { Games } from "./games.js";
import { showRuling } from "./organiser-dialogs.js";
import { OrganiserCard } from "./organiser.js";
import { Progress } from "./progress.js";
import { TieBreaks, roster, standingsTable } from "./standings.js";

/** @typedef {import("./feed.js").Feed} Feed */

const PRESS_MS = 150;

/** @param {Feed} feed */
function recoveryButton(feed) {
  const kept = tabMemory.get("key");
  const recover = async (/** @type {string} */ key) => {
    const { organiser_token: token } = await new Client(key).post(`${feed.path}/organiser`, {});
    location.replace(contestLink(feed.contest.id, token));
  };
  const dialog = page.makeDialog(translate("A New Organiser’s Link?"),
    accessKeyForm(translate("New Link"), recover,
      translate("You become this contest’s organiser, and the old link stops working."),
      kept && kept !== tabMemory.get("watch-key") ? kept : ""));
  return button(translate("Lost the organiser’s link?"), () => dialog.showModal(), "link");
}

/**
 * @param {Feed} feed
 * @param {Visitor} visitor
 */
function cardFor(feed, { role, name, entry_link: entryLink }) {
  if (role === "organiser") return new OrganiserCard(feed, entryLink);
  if (role === "entry") return new EntryCard(feed);
  return name === null ? null : new EntrantCard(feed, name);
}

export class ContestView {
  /**
   * @param {Feed} feed
   * @param {Visitor} visitor
   * @param {string} watchToken Fit for links that others may see
   */
  constructor(feed, visitor, watchToken) {
    const { role, name } = visitor;
    const { contest, client } = feed;
    const onRule = (/** @type {Pairing} */ game) => showRuling(feed, game);
    const project = () => window.open(projectorLink(contest.id, watchToken), "", "noopener");
    this.feed = feed;
    this.name = name;
    this.timer = 0;
    this.card = cardFor(feed, visitor);
    this.progress = new Progress();
    this.boards = role === "spectator" ? new Boards(watchToken) : null;
    this.games = new Games(client, watchToken, name, role === "organiser" ? onRule : null,
      () => this.render());
    this.title = element("h3");
    this.table = element("div", { class: "card standings" });
    this.tieBreaks = new TieBreaks();
    this.downloads = downloads(feed);

    const home = role === "spectator" ? dashboardLink(watchToken) : null;
    page.setHeader(tabMemory.get("key") === null ? home : dashboardLink(""),
      /organiser|spectator/.test(role) &&
        iconButton("screen", translate("Projector"), project, "flat labelled"),
      rulebookButton(client));
    page.setContent("contest",
      element("header", {}, element("h2", {}, contest.name), element("p", {}, termsText(contest))),
      element("div", { class: "lead" }, this.card && this.card.element, this.progress.element,
        this.downloads, role === "spectator" && visitor.may_recover && recoveryButton(feed)),
      element("div", { class: "results" },
        element("section", {}, element("header", {}, this.title), this.table,
          this.tieBreaks.element),
        this.boards && this.boards.element, this.games.element));
  }

  render() {
    const { feed, card } = this;
    const { status, table, entrants } = feed.contest;
    // What is replaced between a press and its release gets no click.
    clearTimeout(this.timer);
    if (document.querySelector(".results :is(a, button):active")) {
      this.timer = setTimeout(() => this.render(), PRESS_MS);
      return;
    }
    const control = card instanceof OrganiserCard && status !== "over"
      ? card.control.bind(card)
      : null;

    card?.show(feed);
    this.progress.show(feed);
    this.tieBreaks.show(feed.contest);
    this.games.show(feed);
    this.downloads.hidden = feed.games.size === 0;
    if (this.boards) this.boards.element.hidden = status !== "playing";
    setText(this.title, status === "open" ? entrantsText(entrants) : translate("Standings"));
    refill(this.table, ...(status === "open" ? roster : standingsTable)(feed, table, control));
    const own = table.findIndex(({ name }) => name === this.name);
    this.table.querySelectorAll("tbody tr, li")[own]?.setAttribute("aria-current", "true");
  }
}
