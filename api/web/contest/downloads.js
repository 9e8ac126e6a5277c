/* The buttons that download a contest's standings and games. */
import { saveFile } from "../common/api.js";
import { element, iconButton } from "../common/dom.js";
import { translate } from "../common/language.js";
import { showFailure } from "../common/page.js";
import { unreachable } from "../common/problem.js";
import { saveStandings } from "../common/standings-csv.js";

/** @param {ContestModel} model */
export function downloads({ client, path, contest: { id } }) {
  const csv = `${path}?format=csv`;
  const offer = (/** @type {string} */ label, /** @type {() => Promise<void>} */ save) =>
    iconButton("download", label, () => save().catch(showFailure), "labelled always");

  async function saveGames() {
    // The record is empty if nobody came to play, so its content type is checked instead.
    const parse = (/** @type {Blob | null} */ body) => (body?.type ? body : unreachable());
    saveFile(await client.request(`${path}/record`, {}, parse), `contest-${id}.surakarta`);
  }

  return element("div", { class: "downloads" },
    offer(translate("Standings (CSV)"), () => saveStandings(client, csv, `contest-${id}.csv`)),
    offer(translate("All Games"), saveGames),
    offer(translate("Standings (CSV, Decimal Comma)"),
      () => saveStandings(client, csv, `contest-${id}-decimal-comma.csv`, ",")),
    element("small", {},
      translate("For a spreadsheet that writes 2,5 and not 2.5, such as one set to Indonesian.")));
}
