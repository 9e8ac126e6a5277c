/* A contest's standings and games, to keep. */
import { saveFile } from "../common/api.js";
import { element, iconButton } from "../common/dom.js";
import { translate } from "../common/language.js";
import { showFailure } from "../common/page.js";
import { unreachable } from "../common/problem.js";

/** A row's rank and name, and then its figures. */
const ROW = /^(\w+),("(?:[^"]|"")*"|[^,]*)(.*)/gm;

/**
 * Where the decimal mark is a comma, a spreadsheet splits rows at semicolons, and does not take 2.5
 * for a number.
 * @param {string} csv
 */
function withDecimalCommas(csv) {
  return csv.replace(ROW, (_, rank, name, figures) =>
    `${rank};${name}${figures.replaceAll(",", ";").replaceAll(".", ",")}`);
}

/** @param {import("./feed.js").Feed} feed */
export function downloads({ client, path, contest: { id } }) {
  const csv = `${path}?format=csv`;
  const offer = (/** @type {string} */ label, /** @type {() => Promise<void>} */ save) =>
    iconButton("download", label, () => save().catch(showFailure), "labelled always");

  async function saveWithDecimalCommas() {
    const text = await (await client.readFile(csv)).text();
    // Reading took off the mark by which a spreadsheet knows UTF-8.
    const file = new Blob(["\ufeff", withDecimalCommas(text)], { type: "text/csv" });
    saveFile(file, `contest-${id}-decimal-comma.csv`);
  }

  async function saveGames() {
    // It is empty if nobody came to play, but still has a type.
    const parse = (/** @type {Blob | null} */ body) => (body?.type ? body : unreachable());
    saveFile(await client.request(`${path}/record`, {}, parse), `contest-${id}.surakarta`);
  }

  return element("div", { class: "downloads" },
    offer(translate("Standings (CSV)"), () => client.download(csv, `contest-${id}.csv`)),
    offer(translate("All Games"), saveGames),
    offer(translate("Standings (CSV, Decimal Comma)"), saveWithDecimalCommas),
    element("small", {},
      translate("For a spreadsheet that writes 2,5 and not 2.5, such as one set to Indonesian.")));
}
