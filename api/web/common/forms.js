/* Builds forms and their fields. */
import { button, element, isEnabled, setEnabled } from "./dom.js";
import { translate } from "./language.js";
import { showToast } from "./page.js";
import { asProblem } from "./problem.js";
import { localStore } from "./storage.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control, hint = "") {
  return element("label", { class: "field" },
    element("span", {}, label, hint && element("small", {}, hint)), control);
}

/** A name field, and a field for its secret that appears if the name is protected. */
export class NameFields {
  /**
   * @param {string} label
   * @param {"name" | "entrant"} key The user's own name is remembered, and another's is not
   * @param {boolean} takesSecret False for a guest, who has to choose another name
   */
  constructor(label, key, takesSecret) {
    this.isOwn = key === "name";
    this.takesSecret = takesSecret;
    this.name = element("input", {
      name: key,
      value: this.isOwn ? localStore.get(key) ?? "" : "",
      required: true,
      pattern: ".*\\S.*",
      autocomplete: "nickname",
      spellcheck: "false",
    });
    this.secret = element("input", { type: "password", name: `${key}-secret` });
    this.secretField = field(translate("The name’s secret"), this.secret);
    this.secretField.hidden = true;
    this.element = element("fieldset", {}, field(label, this.name), this.secretField);
  }

  /** Remembers the name, and returns the fields for a request's body. */
  take() {
    const name = this.name.value.trim();
    if (this.isOwn) localStore.set("name", name);
    return { name, secret: this.secret.value || undefined };
  }

  /**
   * Call this when the name is protected. Returns what to tell the user.
   * @param {string} message The server's, which asks for the secret
   */
  askAgain(message) {
    this.secretField.hidden = !this.takesSecret;
    (this.takesSecret ? this.secret : this.name).focus();
    return this.takesSecret ? message : translate("That name is reserved. Choose another.");
  }
}

/**
 * Builds a form that shows the error of a failed submission and keeps what was typed.
 * @param {string} label The submit button's label
 * @param {() => Promise<unknown>} submit
 * @param {(HTMLElement | NameFields)[]} parts
 */
export function form(label, submit, ...parts) {
  const fault = element("p", { class: "fault", role: "alert" });
  const send = element("button", { class: "suggested" }, label);
  const fields = parts.map((part) => (part instanceof NameFields ? part.element : part));
  const node = element("form", { class: "body" }, ...fields, element("footer", {}, fault, send));

  node.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!isEnabled(send)) return;
    setEnabled(send, false);
    fault.textContent = "";
    try {
      await submit();
    } catch (error) {
      const { message, body } = asProblem(error);
      const player = body.code === "name-protected" && parts.find((p) => p instanceof NameFields);
      fault.textContent = player instanceof NameFields ? player.askAgain(message) : message;
    } finally {
      setEnabled(send, true);
    }
  });
  return node;
}

/**
 * @param {string} label The submit button's label
 * @param {(key: string) => Promise<unknown>} submit
 * @param {string} lead What the key is for
 */
export function accessKeyForm(label, submit, lead, value = "") {
  const key = element("input", { name: "key", type: "password", required: true, autofocus: true });
  key.value = value;
  const typedKey = () => key.value.trim().replace(/^https?:[^#]*#/, ""); // A whole link will do
  return form(label, () => submit(typedKey()), element("p", {}, lead),
    field(translate("Access key"), key),
    element("small", {}, translate("It is in the server’s key file, usually access.key.")));
}

/**
 * @param {string} label
 * @param {HTMLElement} source Its text is copied
 */
export function copyButton(label, source, style = "") {
  return button(label, () => {
    // Plain HTTP has no navigator.clipboard. If this fails too, the text is at least selected.
    getSelection()?.selectAllChildren(source);
    if (document.execCommand("copy")) showToast(translate("Copied"));
  }, style);
}

/** @param {string} command */
export function commandBox(command) {
  const code = element("code", {}, command);
  return element("div", { class: "command" }, code, copyButton(translate("Copy"), code));
}

/**
 * Builds the instructions for downloading and running a bot.
 * @param {string} note The text above the command
 * @param {string} options The command's arguments
 */
export function botSteps(note, options) {
  const download = (/** @type {string} */ name) =>
    element("a", { href: `/kit/${name}`, download: name, class: "link" }, name);
  return element("ol", { class: "steps" },
    element("li", {},
      element("p", {}, translate("Save both in one folder. The first is a bot to make your own.")),
      download("alphabeta.py"), " · ", download("surakarta.py")),
    element("li", {}, element("p", {}, note), commandBox(`python3 alphabeta.py ${options}`)));
}
