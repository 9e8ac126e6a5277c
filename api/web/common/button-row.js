/* A row of buttons whose actions can change safely during a tap. A button that has just been
 * pressed, or has just got a new action, is disabled for longer than a double tap takes. */
import { element, setEnabled, setText } from "./dom.js";

const SETTLE_MS = 800;

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {(() => unknown) | null} run Null disables the button
 * @property {string} [style] A class
 * @property {string} [meaning] Identifies the action; the default is its label
 */

/** One button of the row. Its element is reused for new actions, so it keeps the focus. */
class Slot {
  constructor() {
    /** @type {Action | null} */
    this.action = null;
    this.settling = 0;
    /** Whether the current press began before the button was ready for its present action. */
    this.isPressStale = false;
    this.element = element("button", { type: "button" });
    this.element.addEventListener("pointerdown", () => (this.isPressStale = this.settling !== 0));
    this.element.addEventListener("click", ({ detail: clicks }) => {
      const isMeant = !this.settling && !(clicks > 0 && this.isPressStale);
      this.settle();
      if (isMeant) this.action?.run?.();
    });
  }

  /** @param {Action} action */
  show(action) {
    const [before, now] = [this.action, action].map((each) => each?.meaning ?? each?.label);
    this.action = action;
    this.element.className = action.style ?? "";
    setText(this.element, action.label);
    if (before !== now) {
      this.isPressStale = this.element.matches(":active");
      this.settle();
    }
    this.refresh();
  }

  settle() {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settling = 0;
      this.refresh();
    }, SETTLE_MS);
    this.refresh();
  }

  refresh() {
    setEnabled(this.element, !this.settling && !!this.action?.run);
  }
}

export class ButtonRow {
  constructor() {
    /** @type {Slot[]} */
    this.slots = [];
    this.element = element("div", { class: "buttons", tabindex: -1 });
  }

  /** @param {Action[]} actions */
  show(actions) {
    const hadFocus = this.element.contains(document.activeElement);
    if (actions.length !== this.slots.length) {
      this.slots.splice(actions.length).forEach((slot) => slot.element.remove());
      // The remaining buttons have moved, so they are treated as having new actions.
      this.slots.forEach((slot) => (slot.action = null));
      const added = actions.slice(this.slots.length).map(() => new Slot());
      this.slots.push(...added);
      this.element.append(...added.map((slot) => slot.element));
    }
    actions.forEach((action, index) => this.slots[index].show(action));
    if (hadFocus) this.catchFocus();
  }

  /** Takes the focus if nothing has it, as happens when the focused element is removed. */
  catchFocus() {
    const isLost = document.activeElement?.matches("body, dialog:not([open]) *");
    if (isLost) (this.slots[0] ?? this).element.focus({ preventScroll: true });
  }
}
