/* A dialog that confirms an action that cannot be undone. Its text is rebuilt whenever the state
 * changes, so the user always confirms what would happen now. */
import { ButtonRow } from "./button-row.js";
import { element, setText } from "./dom.js";
import { translate } from "./language.js";
import { makeDialog } from "./page.js";

/** @typedef {{label: string, run: () => unknown}} Answer */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} text The consequences of confirming
 * @property {string} label The label of the confirming button
 * @property {() => unknown} run
 * @property {boolean} [isDestructive]
 * @property {Answer} [alternative] A less drastic action
 */

export class Confirmation {
  constructor(onClose = () => {}) {
    /** @type {(() => Question | null) | null} */
    this.makeQuestion = null;
    this.text = element("p", { id: "question", role: "alert" });
    this.buttons = new ButtonRow();
    this.dialog = makeDialog("",
      element("div", { class: "body" }, this.text, this.buttons.element));
    this.dialog.setAttribute("aria-describedby", this.text.id);
    this.dialog.addEventListener("close", onClose);
  }

  /** @param {() => Question | null} makeQuestion Returns null to close the dialog */
  ask(makeQuestion) {
    this.makeQuestion = makeQuestion;
    this.buttons.show([]);
    this.dialog.showModal();
    this.refresh();
    this.buttons.slots[0]?.element.focus();
  }

  /** Call this whenever the state that the question describes may have changed. */
  refresh() {
    const question = this.dialog.open && this.makeQuestion?.();
    if (!question) {
      this.dialog.close();
      return;
    }
    const { title, text, isDestructive, alternative } = question;
    const toAction = (/** @type {Answer} */ { label, run }, style = "") => {
      const proceed = () => {
        this.dialog.close();
        run();
      };
      return { label, run: proceed, style, meaning: text };
    };
    setText(/** @type {Element} */ (this.dialog.querySelector("h2")), title);
    setText(this.text, text);
    this.buttons.show([
      { label: translate("Cancel"), run: () => this.dialog.close() },
      ...alternative ? [toAction(alternative, "suggested")] : [],
      toAction(question, isDestructive ? "destructive" : "suggested"),
    ]);
  }
}
