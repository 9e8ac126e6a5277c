/* Shows a link as a QR code and as text. */
import { Client } from "../common/api.js";
import { element } from "../common/dom.js";
import { translate } from "../common/language.js";
import { reachOf } from "../common/links.js";
import { asProblem } from "../common/problem.js";

/**
 * @param {string} path The contest's
 * @param {string} link
 */
export function linkCard(path, link) {
  const code = element("div", { class: "qr", role: "img", "aria-label": translate("QR code") });
  const text = element("code", {}, link);
  const warning = reachOf(link) === "computer" && element("small", { class: "fault" },
    translate("Only this computer can open this link. Switch on “Open to Other Devices” in the window’s Preferences, or give the server --listen 0.0.0.0."),
  );

  // An <img> could not send the token, so the SVG is fetched and inserted into the page.
  new Client(new URL(link).hash.slice(1)).readFile(`${path}/qr`).then(async (file) => {
    const svg = new DOMParser().parseFromString(await file.text(), "image/svg+xml");
    code.append(svg.documentElement);
  }, asProblem);
  return { text, element: element("div", { class: "link-card" }, code, text, warning) };
}
