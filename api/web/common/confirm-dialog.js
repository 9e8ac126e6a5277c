/* A dialog that confirms an action that cannot be undone. Its text is rebuilt whenever the state
 * changes, so the user always confirms what would happen now. */
import { ButtonRow } from "./button-row.js";
import { element, setText } from "./dom.js";
import { translate } from "./language.js";
import { makeDialog } from "./page.js";

/** @typedef {{text: string, label: string, run: () => unknown}} Answer Its text is its result */

/**
 * @typedef {Answer & {title: string, isDestructive?: boolean, alternative?: Answer | null}}
 *   Question The alternative is a less drastic answer, which is offered first
 */

export class Confirmation {
  constructor(onClose = () => {}) {
    /** @type {(() => Question | null) | null} */
    this.makeQuestion = null;
    this.text = element("p");
    this.buttons = new ButtonRow();
    this.otherText = element("p");
    this.otherButton = new ButtonRow();
    this.other = element("div", { class: "alternative" }, this.otherText, this.otherButton.element);
    this.dialog = makeDialog("", element("div", { class: "body" },
      element("div", { id: "question", role: "alert" }, this.other, this.text),
      this.buttons.element));
    this.dialog.setAttribute("aria-describedby", "question");
    this.dialog.addEventListener("close", onClose);
  }

  /** @param {() => Question | null} makeQuestion Returns null to close the dialog */
  ask(makeQuestion) {
    this.makeQuestion = makeQuestion;
    this.otherButton.show([]);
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
    const { title, isDestructive, alternative } = question;
    const toAction = (/** @type {Answer} */ { text, label, run }, style = "") => {
      const proceed = () => {
        this.dialog.close();
        run();
      };
      // The dialog's height changes with the alternative, which moves the buttons.
      return { label, run: proceed, style, meaning: text + !alternative };
    };
    setText(/** @type {Element} */ (this.dialog.querySelector("h2")), title);
    setText(this.text, question.text);
    setText(this.otherText, alternative?.text ?? "");
    this.other.hidden = !alternative;
    this.otherButton.show(alternative ? [toAction(alternative, "suggested")] : []);
    this.buttons.show([
      { label: translate("Cancel"), run: () => this.dialog.close() },
      toAction(question, isDestructive ? "destructive" : "suggested"),
    ]);
  }
}
