/* The dashboard's New Game dialog. */
import { newToken } from "../common/api.js";
import constants from "../common/constants.js";
import { choice, element, iconButton } from "../common/dom.js";
import { NameFields, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { boardLink } from "../common/links.js";
import { makeDialog } from "../common/page.js";
import { localStore } from "../common/storage.js";
import { timeControlText } from "../common/wording.js";

const CLOCKS = [[3, 2], [5, 3], [10, 5], [15, 10], [30, 0]]; // Minutes, and seconds a move

export const sizeChoices = () => constants.sizes.map((size) => [String(size), `${size}×${size}`]);
export const stepChoices = () =>
  [["any", translate("Any direction")], ["forward", translate("Forward only")]];

/**
 * @param {string} name
 * @param {string[][]} options
 */
function savedChoice(name, options, usual = "") {
  const select = choice(options, localStore.get(name) ?? usual, { name });
  select.addEventListener("change", () => localStore.set(name, select.value));
  return select;
}

/** Returns the fields for a game's rules, and a function that reads them. */
export function ruleChoices() {
  const size = savedChoice("size", sizeChoices());
  const steps = savedChoice("steps", stepChoices());
  const count = element("input", {
    name: "count", type: "number", required: true,
    min: 0, max: constants.max_count, value: constants.default_count,
  });
  const fields = [
    field(translate("Board"), size),
    field(translate("Steps"), steps),
    field(translate("Automatic count"), count,
      translate("After this many moves each with no capture, more pieces wins; 0 is never")),
  ];
  const read = () =>
    ({ size: Number(size.value), steps: steps.value, count_after: count.valueAsNumber });
  return { fields, read };
}

/** @param {Client} client */
export function newGameButton(client) {
  const opponent = savedChoice("opponent", [
    ["computer", translate("The computer")],
    ["shared", translate("Friend on this device")],
    ["invite", translate("Friend online")],
  ]);
  const level = savedChoice("level", constants.levels.map((name, index) =>
    [String(index + 1), `${index + 1} · ${translate(name)}`]), "3");
  const side = savedChoice("side", [
    ["white", translate("White")], ["black", translate("Black")], ["random", translate("Random")],
  ]);
  const clocks = CLOCKS.map(([minutes, seconds]) =>
    [`${minutes}+${seconds}`, timeControlText(60000 * minutes, 1000 * seconds)]);
  const clock = savedChoice("clock", [["", translate("Off")], ...clocks]);
  const rules = ruleChoices();
  const player = new NameFields(translate("Your name"), "name");
  const friend = new NameFields(translate("Your friend’s name"), "friend");
  const levelField = field(translate("Level"), level);
  let [token, unanswered] = ["", ""];

  function updateOpponent() {
    levelField.hidden = opponent.value !== "computer";
    friend.element.hidden = friend.element.disabled = opponent.value !== "shared";
  }

  async function begin() {
    const other = friend.element.disabled ? null : friend.take();
    const [minutes, seconds] = clock.value.split("+").map(Number);
    const body = {
      person: true,
      opponent: opponent.value,
      level: opponent.value === "computer" ? Number(level.value) : null,
      side: side.value,
      rules: rules.read(),
      clock: minutes ? { initial_ms: minutes * 60000, increment_ms: seconds * 1000 } : null,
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

  opponent.addEventListener("change", updateOpponent);
  updateOpponent();
  player.name.autofocus = true;
  const dialog = makeDialog(translate("New Game"), form(translate("Start"), begin,
    player,
    field(translate("Opponent"), opponent),
    friend,
    levelField,
    field(translate("Your side"), side),
    ...rules.fields,
    field(translate("Clock"), clock)));
  return iconButton("add", translate("New Game"), () => dialog.showModal(), "suggested labelled");
}
