/* The projector view, which fits a contest on one screen. It shows no secret but the entry link. */
import { entrantsText, termsText } from "../common/contest-wording.js";
import { element, refill, setText } from "../common/dom.js";
import { translate } from "../common/language.js";
import * as page from "../common/page.js";
import { MAX_CROSSED } from "./crosstable.js";
import { linkCard } from "./link-card.js";
import { LiveBoards } from "./live-boards.js";
import { ProgressCard } from "./progress-card.js";
import { standingsContent } from "./standings.js";

const TURN_MS = 10000; // A longer table is shown a screenful at a time
const MAX_IN_ROSTER = 26;

export class Projector {
  /**
   * @param {ContestModel} model
   * @param {Identity} identity
   */
  constructor(model, { entry_link: entryLink }) {
    const { contest, client, path } = model;
    this.model = model;
    this.turns = 0;
    this.boards = new LiveBoards(client.credential);
    this.progress = new ProgressCard();
    this.terms = element("p");
    this.table = element("section", { class: "card standings" });
    this.entryPanel = element("section", { class: "card entry-panel" },
      element("h3", {}, entryLink ? translate("Scan to enter") : translate("Entries are open")),
      entryLink && linkCard(path, entryLink).element);
    this.aside = element("div", { class: "aside" },
      this.entryPanel, this.progress.element, this.boards.element);

    page.setHeader(null, page.fullScreenButton());
    page.setContent("projector",
      element("header", {}, element("h2", {}, contest.name), this.terms), this.table, this.aside);
    setInterval(() => {
      this.turns++;
      this.render();
    }, TURN_MS);
  }

  render() {
    const { model } = this;
    const { status, table, entrants } = model.contest;
    const max = status === "open" ? MAX_IN_ROSTER : MAX_CROSSED;
    const screens = Math.ceil(table.length / max) || 1;
    const [screen, size] = [this.turns % screens, Math.ceil(table.length / screens)];
    const rows = table.slice(screen * size, (screen + 1) * size);
    const counter = screens > 1 ? ` (${screen + 1}/${screens})` : "";

    setText(this.terms, `${entrantsText(entrants)}${counter} · ${termsText(model.contest)}`);
    refill(this.table, ...standingsContent(model, rows, null));
    if (status !== "open") this.entryPanel.remove();
    this.boards.element.hidden = status !== "playing";
    this.progress.show(model);
  }
}
