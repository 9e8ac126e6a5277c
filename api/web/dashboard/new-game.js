/* The dialogs that start a game: a short one for a friend, and one with every choice. */
import constants from "../common/constants.js";
import { choice, element } from "../common/dom.js";
import { NameFields, field, form } from "../common/forms.js";
import { translate } from "../common/language.js";
import { showDialog } from "../common/page.js";
import { localStore } from "../common/storage.js";
import { reachSentence, timeControlText } from "../common/wording.js";

/** @typedef {(terms: {opponent: string} & Record<string, unknown>) => Promise<void>} Start */

const CLOCKS = [[3, 2], [5, 3], [10, 5], [15, 10], [30, 0]]; // Minutes, and seconds a move

export const sizeChoices = () => constants.sizes.map((size) => [String(size), `${size}×${size}`]);
export const stepChoices = () =>
  [["any", translate("Any direction")], ["forward", translate("Forward only")]];

/**
 * @param {string} name
 * @param {string[][]} options
 */
function savedChoice(name, options) {
  const select = choice(options, localStore.get(name) ?? "", { name });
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

/** @param {About} about */
function isGuest({ guests, watch_key: key }) {
  return guests && !key;
}

/**
 * @param {About} about
 * @param {Start} start
 */
export function friendDialog(about, start) {
  const player = new NameFields(translate("Your name"), "name", !isGuest(about));
  const here = form(translate("Play on This Device"), () => start({ opponent: "shared" }),
    element("p", {}, translate("Take turns, side by side.")));
  const lead = `${translate("Or send a link.")} ${reachSentence(about.url)}`;
  const away = form(translate("Invite by Link"),
    () => start({ opponent: "invite", ...player.take() }), element("p", {}, lead), player);
  showDialog(translate("Play a Friend"), element("div", { class: "ways" }, here, away));
}

/**
 * @param {About} about
 * @param {Start} start
 */
export function newGameDialog(about, start) {
  const opponent = savedChoice("opponent", [
    ["computer", translate("The computer")],
    ["shared", translate("Friend on this device")],
    ["invite", translate("Friend online")],
  ]);
  const levels = constants.levels.map((name, index) =>
    [String(index + 1), `${index + 1} · ${translate(name)}`]);
  const level = savedChoice("level", [["", translate("Your Match")], ...levels]);
  const side = savedChoice("side", [
    ["white", translate("White")], ["black", translate("Black")], ["random", translate("Random")],
  ]);
  const clocks = CLOCKS.map(([minutes, seconds]) =>
    [`${minutes}+${seconds}`, timeControlText(60000 * minutes, 1000 * seconds)]);
  const clock = savedChoice("clock", [["", translate("Off")], ...clocks]);
  const rules = ruleChoices();
  const player = new NameFields(translate("Your name"), "name", !isGuest(about));
  const levelField = field(translate("Level"), level);

  // A name is for a friend to see, or for the standings where the game would count.
  function updateOpponent() {
    const isRated = opponent.value === "computer" && !isGuest(about);
    levelField.hidden = opponent.value !== "computer";
    player.name.required = opponent.value === "invite";
    player.name.placeholder = isRated ? translate("Only to be rated") : "";
    player.element.hidden = !player.name.required && !isRated;
  }

  function begin() {
    const [minutes, seconds] = clock.value.split("+").map(Number);
    return start({
      opponent: opponent.value,
      level: !levelField.hidden && Number(level.value) || undefined,
      side: side.value,
      rules: rules.read(),
      clock: minutes ? { initial_ms: minutes * 60000, increment_ms: seconds * 1000 } : null,
      ...player.element.hidden ? {} : player.take(),
    });
  }

  opponent.addEventListener("change", updateOpponent);
  updateOpponent();
  showDialog(translate("New Game"), form(translate("Start"), begin,
    field(translate("Opponent"), opponent),
    levelField,
    player,
    field(translate("Your side"), side),
    ...rules.fields,
    field(translate("Clock"), clock)));
}
