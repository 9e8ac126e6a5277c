/* The page /, which shows live games, standings and recent games. */
import { rulebookButton } from "../board/rulebook.js";
import { Client } from "../common/api.js";
import { button, choice, element, iconButton } from "../common/dom.js";
import { accessKeyForm, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { boardLink, dashboardLink, keyInLink } from "../common/links.js";
import * as page from "../common/page.js";
import { Problem, asProblem } from "../common/problem.js";
import { checkSeats, savedSeats } from "../common/saved-seats.js";
import { sleep } from "../common/sleep.js";
import { tabStore } from "../common/storage.js";
import { gameTitle } from "../common/wording.js";
import { ContestList } from "./contest-list.js";
import { GameList } from "./finished-games.js";
import { LiveGames } from "./live-games.js";
import { newGameButton, sizeChoices, stepChoices } from "./new-game.js";
import { Standings } from "./standings-and-career.js";

/** @typedef {{size: string, steps: string}} Filter An empty string matches every game */

const THROTTLE_MS = 1500;
const CONTESTS_MS = 10000; // A contest with no games yet causes no events, so poll

/**
 * Returns a function that requests a run of the task. Runs are at least THROTTLE_MS apart.
 * @param {() => Promise<unknown>} task
 */
function throttled(task) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    for (isRunning = true; isWanted; await sleep(THROTTLE_MS)) {
      isWanted = false;
      await task().catch(asProblem);
    }
    isRunning = false;
  };
}

/**
 * @param {Filter} filter Changed in place
 * @param {() => void} onChange
 */
function filterControls(filter, onChange) {
  /** @type {[keyof Filter, string, string[][]][]} */
  const filters = [
    ["size", translate("Board"), [["", translate("All boards")], ...sizeChoices()]],
    ["steps", translate("Steps"), [["", translate("All step rules")], ...stepChoices()]],
  ];
  return element("div", { class: "filters" }, ...filters.map(([name, label, options]) => {
    const control = choice(options, tabStore.get(name) ?? "", { "aria-label": label });
    filter[name] = control.value;
    control.addEventListener("change", () => {
      filter[name] = control.value;
      tabStore.set(name, control.value);
      onChange();
    });
    return control;
  }));
}

/** Lets a user who has only the watch key enter the access key. */
function keyButton() {
  const unlock = async (/** @type {string} */ key) => {
    if (!(await checkKey(key)).may_play) {
      throw new Problem(403, { message: translate("That key is only for watching.") });
    }
    if (tabStore.set("key", key)) location.reload();
    else location.replace(dashboardLink(key));
  };
  const title = translate("Enter the Access Key");
  const dialog = page.makeDialog(title, accessKeyForm(translate("Open"), unlock,
    translate("With it you can start games and contests.")));
  return iconButton("key", title, () => dialog.showModal(), "flat labelled");
}

/**
 * @param {string} key
 * @param {About} about
 */
function showDashboard(key, about) {
  const watchKey = about.watch_key ?? "";
  // Leave only the watch key in the address, which may be shown on a projector or shared.
  if (tabStore.set("key", key) && tabStore.set("watch-key", watchKey)) {
    history.replaceState(null, "", dashboardLink(watchKey));
  }

  const client = new Client(key);
  const filter = { size: "", steps: "" };
  const live = new LiveGames(about, filter);
  const standings = new Standings(client, watchKey, filter);
  const recent = new GameList(client, watchKey, filter);
  const contests = new ContestList(client, about);
  const loadResults = () => Promise.all([standings.load(), recent.load(), contests.load()]);
  const refreshResults = throttled(loadResults);
  const refreshContests = throttled(() => contests.load());

  live.element.firstElementChild?.append(filterControls(filter, () => {
    recent.restart();
    recent.clear();
    standings.clear();
    live.schedule();
    loadResults().catch(page.showFailure);
  }));
  page.setHeader(null,
    about.may_play ? newGameButton(client) : keyButton(),
    live.guide.opener, rulebookButton(client), page.fullScreenButton());
  page.setContent("dashboard", live.element,
    element("div", { class: "side" },
      element("div", { class: "scores" }, contests.element, standings.element, standings.career),
      element("section", { class: "recent" },
        element("header", {}, element("h2", {}, translate("Recent Games"))),
        element("div", { class: "card area" }, recent.element))));

  checkSeats();
  setInterval(() => document.hidden || refreshContests(), CONTESTS_MS);
  live.follow(client, refreshResults,
    (problem) => showRefusal(problem, translate("The key is no longer valid.")));
}

/**
 * @param {string} key As typed
 * @returns {Promise<About>}
 */
async function checkKey(key) {
  try {
    return await new Client(key).read("/");
  } catch (error) {
    if (!asProblem(error).isAboutCredential) throw error;
    const message = translate("That is not a key of this server. Check that you have all of it.");
    throw new Problem(asProblem(error).status, { message });
  }
}

/** Lists the user's unfinished games, which need no key. */
function ownGames() {
  const list = element("nav", { class: "own-games" });
  checkSeats().then((games) => list.append(...games.map((game) => button(
    `${translate("Return to Your Seat")}: ${gameTitle(game)}`,
    () => location.assign(boardLink(game.id, ...savedSeats().get(game.id) ?? [])),
    "suggested"))));
  return list;
}

/**
 * @param {Problem} problem
 * @param {string} fault What is wrong with the key that was tried, if one was
 */
function showRefusal({ isAboutCredential, message }, fault) {
  if (!isAboutCredential) {
    page.showNotice(translate("The Dashboard Cannot Be Opened"), message);
    return;
  }
  const key = element("input", { name: "key", type: "password", required: true });
  const submit = async () => showDashboard(key.value.trim(), await checkKey(key.value.trim()));
  page.showNotice(translate("This Dashboard Needs a Key"),
    translate("Ask whoever runs this server for a link, or enter its access key or watch key."),
    fault && element("p", { class: "fault", role: "alert" }, fault),
    form(translate("Open"), submit, field(translate("Key"), key)), ownGames());
  key.focus();
}

page.start(async () => {
  const given = keyInLink();
  const isFamiliar = given === "" || given === tabStore.get("watch-key");
  const saved = isFamiliar && tabStore.get("key");
  const fault = saved
    ? translate("The key is no longer valid.")
    : given && translate("The key in this link is incomplete or out of date.");
  document.title = translate("Dashboard") + " · Surakarta";
  page.setHeader(null);
  await new Client(saved || given).read("/").then((about) => showDashboard(saved || given, about),
    (error) => showRefusal(asProblem(error), fault));
});
