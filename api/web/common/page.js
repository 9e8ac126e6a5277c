/* The parts that every page has: the header bar, the connection banner, notices and dialogs. */
import { connection } from "./connection-monitor.js";
import constants from "./constants.js";
import { button, choice, element, iconButton, setText } from "./dom.js";
import { language, switchLanguage, translate } from "./language.js";
import { assetLink, homeLink } from "./links.js";
import { asProblem } from "./problem.js";

const TOAST_MS = 4000;
const LONG_OUTAGE_MS = 20000;

const header = element("header", { class: "bar" });
const banner = element("p", { class: "banner", role: "status" });
const toast = element("p", { class: "toast", role: "status" });
let toastTimer = 0;
let outageTimer = 0;
let needsServer = true;
let dialogs = 0;

/**
 * Sets up the common parts, and then runs the page.
 * @param {() => Promise<void>} run
 */
export async function start(run) {
  // boot.js shows the notice for an old browser, and watches for the "started" attribute.
  if (!("HTMLDialogElement" in window)) return;
  document.body.dataset.started = "";
  // A link that differs only in its credential does not load the page again by itself.
  addEventListener("hashchange", () => location.reload());
  // A page that the Back button restores would show what was true when it was left.
  addEventListener("pageshow", ({ persisted }) =>
    persisted && connection.check().then(() => location.reload()));
  document.documentElement.lang = language;
  connection.addEventListener("change", showConnection);
  setHeader(homeLink(""));
  document.querySelectorAll("body > section").forEach((part) => part.remove());
  document.body.append(header, banner, element("main"), toast);
  await run();
  if (!location.pathname.startsWith("/play/")) prefetchBoard();
}

/** A game's clock may be running by the time its page loads. Safari has no rel="prefetch". */
function prefetchBoard() {
  for (const name of ["play.html", "play.css", "play.js"]) {
    fetch(assetLink(name)).then((response) => response.blob()).catch(() => {});
  }
}

/**
 * @param {string | null} home The front page's address; null for no link
 * @param {Child[]} controls
 */
export function setHeader(home, ...controls) {
  const brand = [element("img", { src: assetLink("icon.svg"), alt: "" }), "Surakarta"];
  const link = home && element("a", { href: home, title: translate("Home") }, ...brand);
  const languages = choice(constants.languages, language,
    { class: "flat", "aria-label": translate("Language") });

  // With no network, a reload would leave the browser's error page in place of the game.
  languages.addEventListener("change", () =>
    connection.check().then(() => switchLanguage(languages.value)));
  header.replaceChildren(
    element("h1", {}, link || element("span", {}, ...brand)),
    element("div", { class: "controls" }, ...controls, languages));
}

export function fullScreenButton() {
  return document.fullscreenEnabled && iconButton("fullscreen", translate("Full screen"), () =>
    (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()), "flat wide-only");
}

/**
 * @param {string} layout A class
 * @param {Child[]} children
 */
export function setContent(layout, ...children) {
  document.querySelector("main")?.replaceWith(element("main", { class: layout }, ...children));
}

/**
 * Replaces the page's content with a message.
 * @param {string} title
 * @param {string} text
 * @param {Child[]} extras
 */
export function showNotice(title, text, ...extras) {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  setContent("notice", element("img", { src: assetLink("icon.svg"), alt: "" }),
    element("h2", {}, title), element("p", {}, text), ...extras);
}

/**
 * Says that a game or a contest cannot be shown, and offers the way home.
 * @param {string} title
 * @param {string} text
 */
export function showDeadEnd(title, text) {
  setHeader(homeLink(""));
  setNeedsServer(false);
  showNotice(title, text,
    button(translate("Home"), () => location.assign(homeLink("")), "suggested"));
  document.title = `${title} · Surakarta`;
}

/** @param {boolean} isNeeded False hides the connection banner, as in a finished game */
export function setNeedsServer(isNeeded) {
  needsServer = isNeeded;
  showConnection();
}

function showConnection() {
  const reason = [...connection.failing.values()].find((text) => text);
  if (connection.isUp || !needsServer) {
    clearTimeout(outageTimer);
    setText(banner, "");
  } else if (!banner.textContent) {
    setText(banner, reason ?? translate("Connection lost. Reconnecting…"));
    outageTimer = setTimeout(() => reason || setText(banner,
      translate("You are offline, or the host is away. Still trying…")), LONG_OUTAGE_MS);
  }
}

/** @param {string} text */
export function showToast(text) {
  setText(toast, text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText(toast, ""), TOAST_MS);
}

/** @param {unknown} error */
export function showFailure(error) {
  showToast(asProblem(error).message);
}

/**
 * @param {string} title
 * @param {Child[]} content
 * @returns {HTMLDialogElement}
 */
export function makeDialog(title, ...content) {
  const id = `dialog-${dialogs++}`;
  const close = iconButton("close", translate("Dismiss"), () => dialog.close(), "flat round");
  const dialog = element("dialog", { "aria-labelledby": id },
    element("header", {}, element("h2", { id }, title), close), ...content);

  document.body.append(dialog);
  return dialog;
}

/**
 * Shows a dialog that is thrown away when it closes.
 * @param {string} title
 * @param {HTMLElement} body
 */
export function showDialog(title, body) {
  const dialog = makeDialog(title, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}
