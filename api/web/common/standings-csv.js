/* Saves the API's standings as a CSV file for a spreadsheet, in the user's language. */
import { saveFile } from "./api.js";
import { translate } from "./language.js";
import { displayName } from "./wording.js";

const CELL = /("(?:[^"]|"")*"|[^,]*),/g;

/** @returns {Record<string, string | undefined>} */
function headings() {
  return {
    rank: translate("Rank"),
    name: translate("Name"),
    points: translate("Points"),
    games: translate("Games"),
    wins: translate("Wins"),
    draws: translate("Draws"),
    losses: translate("Losses"),
    forfeits: translate("Forfeits"),
    byes: translate("Byes"),
    head_to_head: translate("Head to head"),
    buchholz: "Buchholz",
    sonneborn_berger: "Sonneborn–Berger",
    piece_difference: translate("Piece difference"),
    rating: translate("Rating"),
    rating_deviation: translate("Rating deviation"),
  };
}

/**
 * @param {Client} client
 * @param {string} path
 * @param {string} fileName
 * @param {string} mark The decimal mark. With a comma, cells are separated by semicolons.
 */
export async function saveStandings(client, path, fileName, mark = ".") {
  const text = await (await client.readFile(path)).text();
  // Cells keep their quotes, and the prefix that stops a name from being read as a formula.
  const [keys, ...rows] = text.trimEnd().split("\r\n")
    .map((line) => [...`${line},`.matchAll(CELL)].map((match) => match[1]));
  const word = (/** @type {string} */ cell, /** @type {number} */ index) => {
    if (keys[index] !== "name") return cell.replace(".", mark);
    return /^[\w ]+$/.test(cell) ? displayName(cell) : cell;
  };
  const lines = [keys.map((key) => headings()[key] ?? key), ...rows.map((row) => row.map(word))]
    .map((cells) => `${cells.join(mark === "," ? ";" : ",")}\r\n`);
  // The byte order mark makes a spreadsheet read the file as UTF-8.
  saveFile(new Blob(["\ufeff", ...lines], { type: "text/csv" }), fileName);
}
