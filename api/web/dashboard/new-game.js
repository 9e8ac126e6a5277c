/* The dashboard's New Game dialog. */
import { newToken } from "../common/api.js";
import { choice, element } from "../common/dom.js";
import { NameFields, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { makeDialog } from "../common/page.js";
import { localStore } from "../common/storage.js";
import tables from "../common/tables.js";
import { sizeChoices, timeControlText } from "../common/wording.js";

const CLOCKS = [[3, 2], [5, 3], [10, 5], [15, 10], [30, 0]]; // Minutes, and seconds a move

/**
 * @param {string} name
 * @param {string[][]} options
 */
function savedChoice(name, options, usual = "") {
  const select = choice(options, localStore.get(name) ?? usual);
  select.name = name;
  select.addEventListener("change", () => localStore.set(name, select.value));
  return select;
}

/** The controls for a game's rules, and their fields. */
export function ruleChoices() {
  const size = savedChoice("size", sizeChoices());
  const steps = savedChoice("steps",
    [["any", translate("Any direction")], ["forward", translate("Forward only")]]);
  const count = element("input", {
    name: "count", type: "number", required: true,
    min: 0, max: tables.max_count, value: tables.default_count,
  });
  const fields = [
    field(translate("Board"), size),
    field(translate("Steps"), steps),
    field(translate("Automatic count"), count,
      translate("After this many moves each with no capture, more pieces wins; 0 is never")),
  ];
  return { size, steps, count, fields };
}

/** @param {ReturnType<ruleChoices>} choices */
export function rulesOf({ size, steps, count }) {
  return { size: Number(size.value), steps: steps.value, count_after: count.valueAsNumber };
}

function makeChoices() {
  const clocks = CLOCKS.map(([minutes, seconds]) =>
    [`${minutes}+${seconds}`, timeControlText(60000 * minutes, 1000 * seconds)]);
  return {
    opponent: savedChoice("opponent", [
      ["computer", translate("The computer")],
      ["shared", translate("Friend on this device")],
      ["invite", translate("Friend online")],
    ]),
    level: savedChoice("level", tables.levels.map((name, index) =>
      [String(index + 1), `${index + 1} · ${translate(name)}`]), "3"),
    side: savedChoice("side", [
      ["white", translate("White")], ["black", translate("Black")], ["random", translate("Random")],
    ]),
    rules: ruleChoices(),
    clock: savedChoice("clock", [["", translate("Off")], ...clocks]),
  };
}

/** @param {ReturnType<makeChoices>} choices */
function requestOf({ opponent, level, side, rules, clock }) {
  const [minutes, seconds] = clock.value.split("+").map(Number);
  return {
    person: true,
    opponent: opponent.value,
    level: opponent.value === "computer" ? Number(level.value) : null,
    side: side.value,
    rules: rulesOf(rules),
    clock: minutes ? { initial_ms: minutes * 60000, increment_ms: seconds * 1000 } : null,
  };
}

/** @param {Client} client */
export function newGameDialog(client) {
  const choices = makeChoices();
  const player = new NameFields(translate("Your name"), "name");
  const friend = new NameFields(translate("Your friend’s name"), "friend");
  const level = field(translate("Level"), choices.level);
  let [token, unanswered] = ["", ""];

  function updateOpponent() {
    level.hidden = choices.opponent.value !== "computer";
    friend.element.hidden = friend.element.disabled = choices.opponent.value !== "shared";
  }

  async function begin() {
    const other = friend.element.disabled ? null : friend.take();
    const body = {
      ...requestOf(choices),
      ...player.take(),
      opponent_name: other?.name,
      opponent_secret: other?.secret,
    };
    // Unchanged choices reuse the token, so that a second press finds the game that the first made.
    if (JSON.stringify(body) !== unanswered) token = newToken();
    unanswered = JSON.stringify(body);
    /** @type {Seat} */
    const { game, opponent_token: otherToken } =
      await client.post("/games", { ...body, token }, { once: false });
    unanswered = "";
    dialog.close();
    location.assign(boardLink(game.id, ...(otherToken ? [token, otherToken] : [token])));
  }

  choices.opponent.addEventListener("change", updateOpponent);
  updateOpponent();
  player.name.autofocus = true;
  const dialog = makeDialog(translate("New Game"), form(translate("Start"), begin,
    player,
    field(translate("Opponent"), choices.opponent),
    friend,
    level,
    field(translate("Your side"), choices.side),
    ...choices.rules.fields,
    field(translate("Clock"), choices.clock)));
  return dialog;
}
