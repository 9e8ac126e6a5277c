/* The page /: live games and scores. */
import { rulebookButton } from "../board/rulebook.js";
import { Client } from "../common/api.js";
import { button, choice, element, iconButton } from "../common/dom.js";
import { accessKeyForm, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { boardLink, dashboardLink, keyInLink } from "../common/links.js";
import { tabMemory } from "../common/memory.js";
import * as page from "../common/page.js";
import { Problem, asProblem } from "../common/problem.js";
import { checkSeats, rememberedSeats } from "../common/seats.js";
import { sleep } from "../common/waking.js";
import { gameTitle, sizeChoices } from "../common/wording.js";
import { Contests } from "./contests.js";
import { follow } from "./feed.js";
import { GameList } from "./game-list.js";
import { LiveGames } from "./live-games.js";
import { newGameDialog } from "./new-game.js";
import { Scores } from "./scores.js";

const SCORES_PAUSE_MS = 1500;
const CONTESTS_MS = 10000; // No event tells of a contest that has no games yet

/**
 * A function that asks for the task to be run. However many games end, runs are a pause apart.
 * @param {() => Promise<unknown>} task
 */
function paced(task) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    for (isRunning = true; isWanted; await sleep(SCORES_PAUSE_MS)) {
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
  const controls = {
    size: choice([["", translate("All boards")], ...sizeChoices()],
      tabMemory.get("size") ?? ""),
    steps: choice([
      ["", translate("All step rules")],
      ["any", translate("Any direction")],
      ["forward", translate("Forward only")],
    ], tabMemory.get("steps") ?? ""),
  };
  const labels = { size: translate("Board"), steps: translate("Steps") };

  for (const name of /** @type {const} */ (["size", "steps"])) {
    const control = controls[name];
    filter[name] = control.value;
    control.setAttribute("aria-label", labels[name]);
    control.addEventListener("change", () => {
      filter[name] = control.value;
      tabMemory.set(name, control.value);
      onChange();
    });
  }
  return element("div", { class: "filters" }, controls.size, controls.steps);
}

/** @param {Client} client */
function newGameButton(client) {
  const dialog = newGameDialog(client);
  return iconButton("add", translate("New Game"), () => dialog.showModal(), "suggested labelled");
}

/** For a reader who has only the watch key. */
function keyButton() {
  const unlock = async (/** @type {string} */ key) => {
    if (!(await checkKey(key)).may_play) {
      throw new Problem(403, { message: translate("That key is only for watching.") });
    }
    if (tabMemory.set("key", key)) location.reload();
    else location.replace(dashboardLink(key));
  };
  const title = translate("Enter the Access Key");
  const dialog = page.makeDialog(title, accessKeyForm(translate("Open"), unlock,
    translate("With it you can start games and contests.")));
  return iconButton("key", title, () => dialog.showModal(), "flat labelled");
}

/**
 * @param {Client} client
 * @param {About} about
 */
function showDashboard(client, about) {
  const watchKey = about.watch_key ?? "";
  const filter = { size: "", steps: "" };
  const live = new LiveGames(about, filter);
  const scores = new Scores(client, watchKey, filter);
  const recent = new GameList(client, watchKey, filter);
  const contests = new Contests(client, about);
  const loadScores = () => Promise.all([scores.load(), recent.load(), contests.load()]);
  const wantScores = paced(loadScores);
  const wantContests = paced(() => contests.load());

  live.element.firstElementChild?.append(filterControls(filter, () => {
    recent.restart();
    recent.clear();
    scores.clear();
    live.schedule();
    loadScores().catch(page.showFailure);
  }));
  page.setHeader(null,
    about.may_play ? newGameButton(client) : keyButton(),
    live.guide.opener, rulebookButton(client), page.fullScreenButton());
  page.setContent("dashboard", live.element,
    element("div", { class: "side" },
      element("div", { class: "scores" }, contests.element, scores.standings, scores.career),
      element("section", { class: "recent" },
        element("header", {}, element("h2", {}, translate("Recent Games"))),
        element("div", { class: "card area" }, recent.element))));

  checkSeats();
  setInterval(() => document.hidden || wantContests(), CONTESTS_MS);
  follow(client, live, wantScores,
    (problem) => showRefusal(problem, translate("The key is no longer valid.")));
}

/**
 * The address is left with the watch key, since it may be seen on a projector or passed on.
 * @param {string} key
 * @param {About} about
 */
function enter(key, about) {
  const watchKey = about.watch_key ?? "";

  if (tabMemory.set("key", key) && tabMemory.set("watch-key", watchKey)) {
    history.replaceState(null, "", dashboardLink(watchKey));
  }
  showDashboard(new Client(key), about);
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

/** Links to the reader's unfinished games, which need no key. */
function ownGames() {
  const list = element("nav", { class: "own-games" });
  checkSeats().then((games) => list.append(...games.map((game) => button(
    `${translate("Return to Your Seat")}: ${gameTitle(game)}`,
    () => location.assign(boardLink(game.id, ...rememberedSeats().get(game.id) ?? [])),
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
  const submit = async () => enter(key.value.trim(), await checkKey(key.value.trim()));
  page.showNotice(translate("This Dashboard Needs a Key"),
    translate("Ask whoever runs this server for a link, or enter its access key or watch key."),
    fault && element("p", { class: "fault", role: "alert" }, fault),
    form(translate("Open"), submit, field(translate("Key"), key)), ownGames());
  key.focus();
}

page.start(async () => {
  const given = keyInLink();
  const isFamiliar = given === "" || given === tabMemory.get("watch-key");
  const kept = isFamiliar && tabMemory.get("key");
  const fault = kept
    ? translate("The key is no longer valid.")
    : given && translate("The key in this link is incomplete or out of date.");
  document.title = translate("Dashboard") + " · Surakarta";
  page.setHeader(null);
  await new Client(kept || given).read("/").then((about) => enter(kept || given, about),
    (error) => showRefusal(asProblem(error), fault));
});
