/* The dashboard, which shows live games, contests, standings and recent games. */
import { choice, element } from "../common/dom.js";
import { translate } from "../common/language.js";
import { showFailure } from "../common/page.js";
import { asProblem } from "../common/problem.js";
import { sleep } from "../common/sleep.js";
import { tabStore } from "../common/storage.js";
import { ContestList } from "./contest-list.js";
import { Deletion } from "./deletion.js";
import { GameList } from "./finished-games.js";
import { LiveGames } from "./live-games.js";
import { sizeChoices, stepChoices } from "./new-game.js";
import { Standings } from "./standings-and-career.js";

/** @typedef {{size: string, steps: string}} Filter An empty string matches every game */

/**
 * @typedef {object} Dashboard What its parts share
 * @property {Client} client
 * @property {string} watchKey For the links
 * @property {Filter} filter
 * @property {Deletion | null} deletion Null unless the user may delete
 */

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

/**
 * @param {Client} client
 * @param {About} about
 * @param {() => void} onDeleted
 * @param {(problem: Problem) => void} onRefusal
 */
export function dashboardView(client, about, onDeleted, onRefusal) {
  const filter = { size: "", steps: "" };
  const deletion = about.may_delete ? new Deletion(client, () => {
    refreshResults();
    onDeleted();
  }) : null;
  const shared = { client, watchKey: about.watch_key ?? "", filter, deletion };
  const live = new LiveGames(shared, about);
  const standings = new Standings(shared);
  const recent = new GameList(shared);
  const contests = new ContestList(shared);
  const loadResults = () => Promise.all([standings.load(), recent.load(), contests.load()]);
  const refreshResults = throttled(loadResults);
  const refreshContests = throttled(() => contests.load());

  live.element.firstElementChild?.append(filterControls(filter, () => {
    recent.restart();
    recent.clear();
    standings.clear();
    live.schedule();
    loadResults().catch(showFailure);
  }));
  setInterval(() => document.hidden || refreshContests(), CONTESTS_MS);
  live.follow(client, refreshResults, onRefusal);
  return {
    guideButton: live.guide.opener,
    element: element("div", { class: "dashboard" }, live.element,
      element("div", { class: "side" },
        element("div", { class: "scores" }, contests.element, standings.element, standings.career),
        element("section", { class: "recent" },
          element("header", {}, element("h2", {}, translate("Recent Games"))),
          element("div", { class: "card area" }, recent.element)))),
  };
}
