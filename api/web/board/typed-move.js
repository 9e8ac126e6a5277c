/* The field for a move. It is out of sight until the user types, but a screen reader finds it. */
import { element, isPageKey } from "../common/dom.js";
import { translate } from "../common/language.js";

/** @param {(move: string) => Promise<boolean>} onTyped Whether the move was made */
export function moveField(onTyped) {
  const input = element("input", {
    name: "move",
    placeholder: translate("Type a move"),
    title: translate("For example b2c3, then Enter"),
    "aria-label": translate("Type a move"),
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  input.addEventListener("keydown", async ({ key }) => {
    const text = input.value;
    const isDone = key === "Escape" || (key === "Enter" && text.trim() && await onTyped(text));
    if (isDone && input.value === text) input.value = "";
    if (key === "Escape") input.blur();
  });
  addEventListener("keydown", (event) => {
    if (/^[a-h]$/i.test(event.key) && isPageKey(event)) input.focus();
  });
  return input;
}
