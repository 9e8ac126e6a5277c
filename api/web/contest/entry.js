/* For whoever has the entry link: giving a name. */
import { Client, newToken } from "../common/api.js";
import { button, choice, element, setText } from "../common/dom.js";
import { NameFields, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { keptToken, setPlayer } from "../common/passes.js";
import { asProblem } from "../common/problem.js";
import { displayName } from "../common/wording.js";

export class EntryCard {
  /** @param {import("./feed.js").Feed} feed */
  constructor(feed) {
    const { id } = feed.contest;
    const player = new NameFields(translate("Your name"), "name");
    const who = choice([["person", translate("I do")], ["bot", translate("My bot")]], "person");
    const token = newToken();

    who.name = "who";
    this.form = form(translate("Enter the Contest"), async () => {
      await feed.act("entrants", { ...player.take(), token });
      setPlayer(id, token, who.value);
      location.replace(contestLink(id, token));
    }, player, field(translate("Who plays"), who));
    this.closed = element("p");
    this.element = element("section", { class: "card entry" }, this.form, this.closed);
    this.hasEntered = false;
    this.offerReturn(feed).catch(asProblem);
  }

  /**
   * Whoever has closed their page is likely to scan the room's code again.
   * @param {import("./feed.js").Feed} feed
   */
  async offerReturn(feed) {
    const token = keptToken(feed.contest.id, "entrant");
    if (!token) return;
    const { name } = await new Client(token).read(`${feed.path}/me`);
    const resume = () => location.replace(contestLink(feed.contest.id, token));
    this.hasEntered = true;
    this.form.querySelector("footer button")?.classList.remove("suggested");
    this.element.prepend(
      button(translate("Continue as %s", displayName(name)), resume, "suggested"));
    this.show(feed);
  }

  /** @param {import("./feed.js").Feed} feed */
  show({ contest: { status, entrants, max_entrants: most } }) {
    this.form.hidden = status !== "open" || entrants >= most;
    this.closed.hidden = !this.form.hidden || status === "over" || this.hasEntered;
    setText(this.closed, entrants >= most
      ? translate("The contest has room for no more entrants.")
      : translate("The contest has started. Ask its organiser to enter you."));
    this.element.hidden = status === "over" && !this.hasEntered;
  }
}
