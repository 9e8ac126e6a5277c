/* Translates text into the user's language, with the same catalogue as the rest of the program. */
import constants from "./constants.js";
import { localStore } from "./storage.js";

const candidates = [
  new URLSearchParams(location.search).get("lang"),
  localStore.get("language"),
  ...navigator.languages.map((tag) => tag.split("-")[0]),
];

export const language =
  candidates.find((candidate) => constants.languages.some(([code]) => code === candidate)) ?? "en";

const catalogue = new Map(Object.entries(constants.catalogues[language]));

/**
 * Saves the choice and reloads the page, which restores its own state.
 * @param {string} code
 */
export function switchLanguage(code) {
  const address = new URL(location.href);
  address.search = localStore.set("language", code) ? "" : `lang=${code}`;
  history.replaceState(null, "", address);
  location.reload();
}

/**
 * @param {string} pattern With %s, %d or %2$s, as for printf
 * @param {(string | number)[]} values
 */
function format(pattern, values) {
  let next = 0;
  const texts = values.map((value) =>
    (typeof value === "number" ? value.toLocaleString(language, { useGrouping: false }) : value));
  return pattern.replace(/%(?:(\d)\$)?[sd]/g, (_, at) => texts[at ? at - 1 : next++]);
}

/**
 * @param {string} msgid
 * @param {(string | number)[]} values
 */
export function translate(msgid, ...values) {
  return format(catalogue.get(msgid) ?? msgid, values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 */
export function translatePlural(singular, plural, count) {
  const msgid = count === 1 ? singular : plural;
  // A language with one form for every count has only the singular.
  return format(catalogue.get(msgid) ?? catalogue.get(singular) ?? msgid, [count]);
}
