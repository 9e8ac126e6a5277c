/* The New Contest dialog. */
import constants from "../common/constants.js";
import { choice, element } from "../common/dom.js";
import { field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { showDialog } from "../common/page.js";
import { durationText, timeControlText } from "../common/wording.js";
import { ruleChoices } from "./new-game.js";

const CLOCKS = [[10, 1], [60, 1], [180, 2], [300, 3], [600, 5], [900, 10]]; // In seconds
const WAITS = [30, 60, 120, 300, 900];

const PRESETS = {
  people: { format: "swiss", games: "1", openings: "none", clock: "300+3", wait: "120" },
  bots: { format: "round-robin", games: "2", openings: "varied", clock: "60+1", wait: "60" },
};

function makeChoices() {
  const clocks = CLOCKS.map(([initial, increment]) =>
    [`${initial}+${increment}`, timeControlText(1000 * initial, 1000 * increment)]);
  return {
    format: choice([["swiss", translate("Swiss")], ["round-robin", translate("Round-robin")]]),
    rounds: element("input", {
      type: "number", min: 1, max: constants.max_rounds,
      placeholder: translate("To suit the field"),
    }),
    games: element("input",
      { type: "number", min: 1, max: constants.max_games_per_pair, required: true }),
    openings: choice([["none", translate("The usual start")], ["varied", translate("Varied")]]),
    clock: choice(clocks),
    wait: choice(WAITS.map((seconds) => [String(seconds), durationText(1000 * seconds)])),
  };
}

/** @param {ReturnType<makeChoices>} choices */
function termsOf({ format, rounds, games, openings, clock, wait }) {
  const [initial, increment] = clock.value.split("+").map(Number);
  return {
    format: format.value,
    rounds: rounds.value && !rounds.disabled ? rounds.valueAsNumber : null,
    games_per_pair: games.valueAsNumber,
    openings: openings.value,
    clock: { initial_ms: 1000 * initial, increment_ms: 1000 * increment },
    start_within_ms: 1000 * Number(wait.value),
  };
}

/** @param {Client} client */
export function newContestDialog(client) {
  const name = element("input", { name: "contest", required: true, autofocus: true });
  const who = choice([["people", translate("People")], ["bots", translate("Bots")]], "people");
  const [choices, rules] = [makeChoices(), ruleChoices()];
  const rounds = field(translate("Rounds"), choices.rounds);
  const summary = element("p", { class: "terms-in-brief" });
  /** @type {Set<string>} The fields that the user has set, which presets leave alone */
  const chosen = new Set();

  function updateFormat() {
    rounds.hidden = choices.rounds.disabled = choices.format.value !== "swiss";
    summary.textContent = rounds.hidden
      ? translate("Round-robin: everybody meets everybody.")
      : translate("Swiss: a few rounds, each against somebody with a like score.");
  }

  function applyPreset() {
    const preset = PRESETS[/** @type {keyof PRESETS} */ (who.value)];
    for (const [term, value] of Object.entries(preset)) {
      if (!chosen.has(term)) choices[/** @type {keyof preset} */ (term)].value = value;
    }
    updateFormat();
  }

  async function create() {
    const { contest, organiser_token: token } = await client.post("/contests",
      { name: name.value, ...termsOf(choices), rules: rules.read() });
    dialog.close();
    location.assign(contestLink(contest.id, token));
  }

  for (const [term, control] of Object.entries({ who, ...choices })) {
    control.name = term;
    control.addEventListener("change", () => chosen.add(term));
  }
  who.addEventListener("change", applyPreset);
  choices.format.addEventListener("change", updateFormat);
  applyPreset();
  const dialog = showDialog(translate("New Contest"), form(translate("Create"), create,
    field(translate("Its name"), name),
    field(translate("Who plays"), who),
    field(translate("Clock"), choices.clock),
    summary,
    element("details", {}, element("summary", {}, translate("More Options")),
      element("fieldset", {},
        field(translate("Format"), choices.format),
        rounds,
        field(translate("Games a pair"), choices.games),
        field(translate("Openings"), choices.openings),
        field(translate("Wait for an absentee"), choices.wait),
        ...rules.fields))));
}
