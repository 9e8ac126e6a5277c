/* A contest's normal view: a card for the user's role, the standings and the games. */
import { rulebookButton } from "../board/rulebook.js";
import { Client } from "../common/api.js";
import { entrantsText, termsText } from "../common/contest-wording.js";
import { button, element, iconButton, refill, setText } from "../common/dom.js";
import { accessKeyForm } from "../common/forms.js";
import { translate } from "../common/language.js";
import { contestLink, homeLink, projectorLink } from "../common/links.js";
import * as page from "../common/page.js";
import { asProblem } from "../common/problem.js";
import { savedAccessKey, tabStore } from "../common/storage.js";
import { downloads } from "./downloads.js";
import { EntrantCard } from "./entrant-card.js";
import { EntryCard } from "./entry-card.js";
import { GameList } from "./game-list.js";
import { LiveBoards } from "./live-boards.js";
import { OrganiserCard } from "./organiser-card.js";
import { ProgressCard } from "./progress-card.js";
import { TieBreaks, standingsContent } from "./standings.js";

const PRESS_MS = 150;

/** @param {ContestModel} model */
function recoveryButton(model) {
  const recover = async (/** @type {string} */ key) => {
    const { organiser_token: token } = await new Client(key).post(`${model.path}/organiser`, {});
    location.replace(contestLink(model.contest.id, token));
  };
  const dialog = page.makeDialog(translate("A New Organiser’s Link?"),
    accessKeyForm(translate("New Link"), recover,
      translate("You become this contest’s organiser, and the old link stops working."),
      savedAccessKey()));
  return button(translate("Lost the organiser’s link?"), () => dialog.showModal(), "link");
}

/**
 * @param {ContestModel} model
 * @param {Identity} identity
 */
function cardFor(model, { role, name, entry_link: entryLink }) {
  if (role === "organiser") return new OrganiserCard(model, entryLink);
  if (role === "entry") return new EntryCard(model);
  return name === null ? null : new EntrantCard(model, name);
}

export class ContestView {
  /**
   * @param {ContestModel} model
   * @param {Identity} identity
   * @param {string} watchToken A token that is safe in links that others may see
   */
  constructor(model, identity, watchToken) {
    const { role, name } = identity;
    const { contest, client } = model;
    const project = () => window.open(projectorLink(contest.id, watchToken), "", "noopener");
    this.model = model;
    this.name = name;
    this.timer = 0;
    this.card = cardFor(model, identity);
    this.progress = new ProgressCard();
    this.boards = role === "spectator" ? new LiveBoards(watchToken) : null;
    this.games = new GameList(model, identity, watchToken, () => this.render());
    this.title = element("h3");
    this.table = element("div", { class: "card standings" });
    this.tieBreaks = new TieBreaks();
    this.downloads = downloads(model);

    const controls = [
      /organiser|spectator/.test(role) &&
        iconButton("screen", translate("Projector"), project, "flat labelled"),
      rulebookButton(client),
    ];
    page.setHeader(role === "spectator" ? homeLink(watchToken) : null, ...controls);
    // Others get a link home only if it would not ask them for a key.
    new Client(tabStore.get("key") ?? "").read("/")
      .then(() => page.setHeader(homeLink(""), ...controls), asProblem);
    page.setContent("contest",
      element("header", {}, element("h2", {}, contest.name), element("p", {}, termsText(contest))),
      element("div", { class: "lead" }, this.card && this.card.element, this.progress.element,
        this.downloads, role === "spectator" && identity.may_recover && recoveryButton(model)),
      element("div", { class: "results" },
        element("section", {}, element("header", {}, this.title), this.table,
          this.tieBreaks.element),
        this.boards && this.boards.element, this.games.element));
  }

  render() {
    const { model, card } = this;
    const { status, table, entrants } = model.contest;
    // An element that is replaced between press and release gets no click, so wait.
    clearTimeout(this.timer);
    if (document.querySelector(".results :is(a, button):active")) {
      this.timer = setTimeout(() => this.render(), PRESS_MS);
      return;
    }
    const control = card instanceof OrganiserCard && status !== "over"
      ? card.control.bind(card)
      : null;

    card?.show(model);
    this.progress.show(model);
    this.tieBreaks.show(model.contest);
    this.games.show();
    this.downloads.hidden = model.games.size === 0;
    if (this.boards) this.boards.element.hidden = status !== "playing";
    setText(this.title, status === "open" ? entrantsText(entrants) : translate("Standings"));
    refill(this.table, ...standingsContent(model, table, control));
    const own = table.findIndex(({ name }) => name === this.name);
    this.table.querySelectorAll("tbody tr, li")[own]?.setAttribute("aria-current", "true");
  }
}
