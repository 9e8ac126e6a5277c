/* The field in which a move can be typed. */
import { element } from "../common/dom.js";
import { translate } from "../common/language.js";

/** @param {(move: string) => Promise<boolean>} onTyped */
export function moveField(onTyped) {
  const input = element("input", {
    name: "move",
    placeholder: translate("Type a move"),
    title: translate("For example b2c3, then Enter"),
    "aria-label": translate("Type a move"),
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  input.addEventListener("keydown", async ({ key }) => {
    const text = input.value;
    const wasMade = key === "Enter" && text.trim() && await onTyped(text);
    if (wasMade && input.value === text) input.value = "";
  });
  return input;
}
