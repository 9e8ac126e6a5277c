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
 * @property {boolean} [isRepeatable] A second press is harmless, so it need not wait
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
      if (!this.action?.isRepeatable) this.settle();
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
    const added = actions.slice(this.slots.length).map(() => new Slot());
    const removed = this.slots.splice(0, this.slots.length - actions.length);
    // The remaining buttons move, so they are treated as having new actions.
    for (const slot of added[0] || removed[0] ? this.slots : []) {
      if (!slot.action?.isRepeatable) slot.action = null;
    }
    // The main button is the last, and keeps its element while others come and go.
    removed.forEach((slot) => slot.element.remove());
    this.slots.unshift(...added);
    this.element.prepend(...added.map((slot) => slot.element));
    actions.forEach((action, index) => this.slots[index].show(action));
    if (hadFocus) this.catchFocus();
  }

  /** Takes the focus if nothing has it, as happens when the focused element is removed. */
  catchFocus() {
    const isLost = document.activeElement?.matches("body, dialog:not([open]) *");
    if (isLost) (this.slots[this.slots.length - 1] ?? this).element.focus({ preventScroll: true });
  }
}
