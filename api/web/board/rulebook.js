/* Shows the API's rulebook in a dialog. */
import { button, element, iconButton } from "../common/dom.js";
import { translate } from "../common/language.js";
import { endsOf } from "../common/notation.js";
import { makeDialog, showFailure } from "../common/page.js";
import { BoardCanvas } from "./board-canvas.js";

/**
 * @param {Diagram} diagram
 * @returns {Marks}
 */
function marksOf({ move, refusal, route, blocker, piece, targets }) {
  if (!move) return { selected: piece, steps: targets };
  const [selected, to] = endsOf(move);
  if (blocker) return { selected, refused: { point: blocker, route } };
  if (refusal) return { selected, refused: { point: to } };
  return route ? { selected, captures: [route] } : { selected, steps: [to] };
}

/** @param {Block} block */
function blockElement({ kind, text, diagram }) {
  if (!diagram) return element(kind === "heading" ? "h4" : "p", { class: kind }, text);
  const canvas = new BoardCanvas();
  canvas.element.setAttribute("role", "img");
  canvas.element.setAttribute("aria-label", diagram.description);
  canvas.show({ position: diagram.position, marks: marksOf(diagram) });
  return element("figure", {}, canvas.element, element("figcaption", {}, text));
}

/** @param {Section[]} sections */
function rulebookDialog(sections) {
  const parts = sections.map(({ title, blocks }) =>
    element("section", {}, element("h3", {}, title), ...blocks.map(blockElement)));
  const contents = sections.map(({ title }, index) =>
    button(title, () => parts[index].scrollIntoView(), "link"));
  const dialog = makeDialog(translate("How to Play"),
    element("article", { class: "body", tabindex: 0 }, element("nav", {}, ...contents), ...parts));

  dialog.className = "rulebook";
  return dialog;
}

/** @type {HTMLDialogElement | undefined} */
let rulebook;

/** @param {Client} client */
export async function showRulebook(client) {
  try {
    rulebook = rulebook ?? rulebookDialog((await client.read("/rulebook")).sections);
    if (!rulebook.open) rulebook.showModal();
  } catch (error) {
    showFailure(error);
  }
}

/** @param {Client} client */
export function rulebookButton(client) {
  return iconButton("book", translate("How to Play"), () => showRulebook(client), "flat labelled");
}
