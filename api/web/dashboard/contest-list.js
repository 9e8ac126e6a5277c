/* The dashboard's list of contests. */
import { savedFragments } from "../common/contest-tokens.js";
import { entrantsText, stageText } from "../common/contest-wording.js";
import { button, element, icon, refill } from "../common/dom.js";
import { translate } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { displayName } from "../common/wording.js";

const SHOWN = 3;

export class ContestList {
  /** @param {Dashboard} dashboard */
  constructor({ client, watchKey, deletion }) {
    this.client = client;
    this.watchKey = watchKey;
    this.deletion = deletion;
    this.limit = SHOWN;
    /** @type {ContestSummary[]} */
    this.contests = [];
    this.list = element("div", { class: "card area" });
    this.element = element("section", { class: "contests", hidden: true },
      element("header", {}, element("h2", {}, translate("Contests"))), this.list);
  }

  /** @param {ContestSummary} contest */
  row(contest) {
    const { id, name, status, entrants, winners } = contest;
    const href = contestLink(id, savedFragments(id).length > 0 ? "" : this.watchKey);
    const facts = [stageText(contest), entrantsText(entrants)];
    const wonBy = winners.map(displayName).join(", ");
    if (wonBy) facts.push(translate("Won by %s", wonBy));
    return element("li", {},
      element("a", { href, class: status !== "over" && "due", "data-key": id }, icon("trophy"),
        element("b", {}, name), element("small", {}, facts.join(" · "))),
      this.deletion && this.deletion.contestButton(contest));
  }

  render() {
    const shown = this.contests.slice(0, this.limit);
    const more = button(translate("More"), () => {
      this.limit = Infinity;
      this.render();
    }, "flat more");
    this.element.hidden = shown.length === 0;
    refill(this.list, element("ul", {}, ...shown.map((contest) => this.row(contest))),
      shown.length < this.contests.length && more);
  }

  async load() {
    this.contests = (await this.client.read("/contests")).contests;
    this.render();
  }
}
