/* The page /. It has the front page for whoever may play, and the dashboard for whoever may see
 * it. */
import { rulebookButton } from "../board/rulebook.js";
import { Client } from "../common/api.js";
import { button, element, iconButton } from "../common/dom.js";
import { accessKeyForm, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { homeLink, keyInLink } from "../common/links.js";
import * as page from "../common/page.js";
import { Problem, asProblem } from "../common/problem.js";
import { tabStore } from "../common/storage.js";
import { dashboardView } from "./dashboard-view.js";
import { front } from "./front.js";
import { OwnGames } from "./own-games.js";

/**
 * @param {string} key
 * @returns {Promise<About>}
 */
async function readAbout(key) {
  const message = translate("That is not a key of this server. Check that you have all of it.");
  const about = await new Client(key).read("/").catch((error) => {
    if (!asProblem(error).isAboutCredential) throw error;
  });
  // A server for guests answers an unknown key too.
  if (about?.may_play || about?.watch_key) return about;
  throw new Problem(401, { message });
}

/**
 * Opens the page again with this key.
 * @param {string} key
 */
async function useKey(key, isWatchKeyEnough = true) {
  const about = await readAbout(key);
  if (!about.may_play && !isWatchKeyEnough) {
    throw new Problem(403, { message: translate("That key is only for watching.") });
  }
  history.replaceState(null, "", homeLink(tabStore.set("key", key) ? "" : key));
  location.reload();
}

/** Lets a user who has only the watch key enter the access key. */
function accessKeyButton() {
  const title = translate("Enter the Access Key");
  const ask = () => page.showDialog(title, accessKeyForm(translate("Open"),
    (key) => useKey(key, false), translate("With it you can start games and contests.")));
  return iconButton("key", title, ask, "flat labelled");
}

/** @param {string} fault What is wrong with the key that was tried, if one was */
function hostFooter(fault) {
  const title = translate("For the Host");
  const ask = () => page.showDialog(title, accessKeyForm(translate("Open"), useKey,
    translate("The key opens this server’s dashboard. Players need none.")));
  return element("footer", {},
    element("p", { class: "fault", role: "alert" }, fault), button(title, ask, "link"));
}

/** @param {Problem} problem */
function showFault({ message }) {
  page.showNotice(translate("This Page Cannot Be Opened"), message);
}

/**
 * @param {string} key
 * @param {About} about
 */
function showDashboard(key, about) {
  const watchKey = about.watch_key ?? "";
  // Leave only the watch key in the address, which may be shown on a projector or shared.
  if (tabStore.set("key", key) && tabStore.set("watch-key", watchKey)) {
    history.replaceState(null, "", homeLink(watchKey));
  }
  const client = new Client(key);
  const own = about.may_play ? new OwnGames() : null;
  const view = dashboardView(client, about, () => own?.load(), (problem) =>
    (problem.isAboutCredential ? location.reload() : showFault(problem)));

  if (!own) document.title = translate("Dashboard") + " · Surakarta";
  page.setHeader(null, !about.may_play && accessKeyButton(), view.guideButton,
    !about.may_play && rulebookButton(client), page.fullScreenButton());
  page.setContent("home", own && front(client, about, own), view.element);
}

/** @param {string} fault What is wrong with the key that was tried, if one was */
function askForKey(fault) {
  const key = element("input", { name: "key", type: "password", required: true });
  page.showNotice(translate("This Dashboard Needs a Key"),
    translate("Ask whoever runs this server for a link, or enter its access key or watch key."),
    fault && element("p", { class: "fault", role: "alert" }, fault),
    form(translate("Open"), () => useKey(key.value.trim()), field(translate("Key"), key)),
    new OwnGames().element);
  key.focus();
}

/**
 * @param {string} key
 * @param {string} fault
 */
async function open(key, fault = "") {
  /** @type {About} */
  let about;
  try {
    about = await readAbout(key);
  } catch (error) {
    if (!asProblem(error).isAboutCredential) showFault(asProblem(error));
    else if (!key) askForKey(fault);
    else await forget(key);
    return;
  }
  if (key || !about.guests) showDashboard(key, about);
  else page.setContent("home", front(new Client(""), about, new OwnGames(), hostFooter(fault)));
}

/**
 * Goes on with no key, and says why.
 * @param {string} key A refused one
 */
function forget(key) {
  const wasSaved = key === tabStore.get("key");
  if (wasSaved) tabStore.set("key", null);
  return open("", wasSaved
    ? translate("The key is no longer valid.")
    : translate("The key in this link is incomplete or out of date."));
}

page.start(() => {
  const given = keyInLink();
  const isFamiliar = given === "" || given === tabStore.get("watch-key");
  page.setHeader(null);
  return open(isFamiliar && tabStore.get("key") || given);
});
