/* The whole contest on one screen, for a room. It has no secret but the entry link. */
import { entrantsText, termsText } from "../common/contest-wording.js";
import { element, refill, setText } from "../common/dom.js";
import { translate } from "../common/language.js";
import * as page from "../common/page.js";
import { Boards } from "./boards.js";
import { MOST_CROSSED } from "./crosstable.js";
import { linkCard } from "./link-card.js";
import { Progress } from "./progress.js";
import { roster, standingsTable } from "./standings.js";

const TURN_MS = 10000; // A longer table is shown a screenful at a time
const MOST_IN_ROSTER = 26;

export class Projector {
  /**
   * @param {import("./feed.js").Feed} feed
   * @param {Visitor} visitor
   */
  constructor(feed, { entry_link: entryLink }) {
    const { contest, client, path } = feed;
    this.feed = feed;
    this.turns = 0;
    this.boards = new Boards(client.credential);
    this.progress = new Progress();
    this.terms = element("p");
    this.table = element("section", { class: "card standings" });
    this.door = element("section", { class: "card door" },
      element("h3", {}, entryLink ? translate("Scan to enter") : translate("Entries are open")),
      entryLink && linkCard(path, entryLink).element);
    this.aside = element("div", { class: "aside" },
      this.door, this.progress.element, this.boards.element);

    page.setHeader(null, page.fullScreenButton());
    page.setContent("projector",
      element("header", {}, element("h2", {}, contest.name), this.terms), this.table, this.aside);
    setInterval(() => {
      this.turns++;
      this.render();
    }, TURN_MS);
  }

  render() {
    const { feed } = this;
    const { status, table, entrants } = feed.contest;
    const most = status === "open" ? MOST_IN_ROSTER : MOST_CROSSED;
    const screens = Math.ceil(table.length / most) || 1;
    const [screen, size] = [this.turns % screens, Math.ceil(table.length / screens)];
    const rows = table.slice(screen * size, (screen + 1) * size);
    const place = screens > 1 ? ` (${screen + 1}/${screens})` : "";

    setText(this.terms, `${entrantsText(entrants)}${place} · ${termsText(feed.contest)}`);
    refill(this.table, ...(status === "open" ? roster : standingsTable)(feed, rows, null));
    if (status !== "open") this.door.remove();
    this.boards.element.hidden = status !== "playing";
    this.progress.show(feed);
  }
}
