/* The instructions for connecting a bot, shown on request and when there are no live games. */
import { newToken } from "../common/api.js";
import { element, iconButton, setText } from "../common/dom.js";
import { botSteps } from "../common/forms.js";
import { translate } from "../common/language.js";
import { assetLink } from "../common/links.js";
import { localStore } from "../common/storage.js";

/**
 * The key itself is never shown: this page may be on a projector.
 * @param {About} about
 */
function steps({ url, access }) {
  // The name is random, because bots with the same name would share a row in the standings.
  const name = localStore.get("bot") ?? `bot-${newToken().slice(0, 5)}`;
  const link = access === "keyed" ? `"${url}/#KEY"` : url;
  const note = access === "keyed"
    ? translate("Run it against the computer, with the access key in place of KEY.")
    : translate("Run it against the computer.");
  localStore.set("bot", name);
  return botSteps(`${note} ${translate("Put a name of your own after --name.")}`,
    `${link} --level 3 --name ${name}`);
}

export class BotGuide {
  /**
   * @param {About} about
   * @param {() => void} onChange Called when the guide is opened or dismissed
   */
  constructor(about, onChange) {
    this.isAskedFor = false;
    const ask = (/** @type {boolean} */ isAskedFor) => {
      this.isAskedFor = isAskedFor;
      onChange();
    };

    this.title = element("h3");
    this.opener = iconButton("bot", translate("Connect a Bot"), () => ask(true));
    this.closer = iconButton("close", translate("Dismiss"), () => {
      ask(false);
      this.opener.focus();
    }, "flat round");
    this.element = element("div", { class: "card guide", hidden: true },
      this.closer, element("img", { src: assetLink("icon.svg"), alt: "" }), this.title,
      element("p", {},
        translate("Games appear here as they start. A bot of your own takes two steps.")),
      steps(about));
  }

  /** @param {Game[]} games The live games */
  show(games) {
    const [wasHidden, isAlone] = [this.element.hidden, games.length === 0];

    this.element.hidden = !isAlone && !this.isAskedFor;
    this.element.classList.toggle("alone", isAlone);
    this.closer.hidden = isAlone;
    setText(this.title, isAlone ? translate("Nobody is playing") : translate("Connect a Bot"));
    if (wasHidden && this.isAskedFor) this.element.scrollIntoView({ block: "nearest" });
  }
}
