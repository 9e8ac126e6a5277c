/* The card in which a user with the entry link gives a name and enters the contest. */
import { Client, newToken } from "../common/api.js";
import { savedToken, setPlayerKind } from "../common/contest-tokens.js";
import { button, choice, element, setText } from "../common/dom.js";
import { NameFields, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { asProblem } from "../common/problem.js";
import { displayName } from "../common/wording.js";

export class EntryCard {
  /** @param {ContestModel} model */
  constructor(model) {
    const { id } = model.contest;
    const player = new NameFields(translate("Your name"), "name", !model.contest.guest);
    const who = choice([["person", translate("I do")], ["bot", translate("My bot")]]);
    const token = newToken();

    who.name = "who";
    this.form = form(translate("Enter the Contest"), async () => {
      await model.act("entrants", { ...player.take(), token });
      setPlayerKind(id, token, who.value);
      location.replace(contestLink(id, token));
    }, player, field(translate("Who plays"), who));
    this.closed = element("p");
    this.element = element("section", { class: "card entry" }, this.form, this.closed);
    this.hasEntered = false;
    this.offerReturn(model).catch(asProblem);
  }

  /**
   * Offers the saved entry, since an entrant who closed the page may scan the QR code again.
   * @param {ContestModel} model
   */
  async offerReturn(model) {
    const token = savedToken(model.contest.id, "entrant");
    if (!token) return;
    const { name } = await new Client(token).read(`${model.path}/me`);
    const resume = () => location.replace(contestLink(model.contest.id, token));
    this.hasEntered = true;
    this.form.querySelector("footer button")?.classList.remove("suggested");
    this.element.prepend(
      button(translate("Continue as %s", displayName(name)), resume, "suggested"));
    this.show(model);
  }

  /** @param {ContestModel} model */
  show({ contest: { status, entrants, max_entrants: max } }) {
    this.form.hidden = status !== "open" || entrants >= max;
    this.closed.hidden = !this.form.hidden || status === "over" || this.hasEntered;
    setText(this.closed, entrants >= max
      ? translate("The contest has room for no more entrants.")
      : translate("The contest has started. Ask its organiser to enter you."));
    this.element.hidden = status === "over" && !this.hasEntered;
  }
}
