/* The card that shows a contest's progress and, at the end, its winners. */
import {
  interruptionText, entrantName, missingText, pointsText, stageText,
} from "../common/contest-wording.js";
import { element, icon, refill, setText } from "../common/dom.js";
import { translate } from "../common/language.js";

/** @param {Contest} contest */
function podium({ table, winners }) {
  if (winners.length === 0) return [element("p", {}, translate("Nobody has won."))];
  const places = [1, 2, 3].map((rank) => table.filter((row) => row.rank === rank))
    .filter((rows) => rows.length > 0);
  const wasTied = table.some(({ rank, points }) => rank > 1 && points === table[0].points);
  const list = element("ol", {}, ...places.map((rows) => {
    const [{ rank, points }] = rows;
    return element("li", { class: rank === 1 && "first" },
      element("span", {}, (rank === 1 ? "" : `${rank}. `) + rows.map(entrantName).join(", ")),
      element("small", {}, translate("Points: %s", pointsText(points))));
  }));
  // The font shrinks as the text grows. A winner's name counts three times, as it is larger.
  const letters = list.innerText.length + 2 * winners.join(", ").length;
  list.style.setProperty("--fit", `${20 / Math.sqrt(letters)}rem`);
  return [
    icon("trophy"),
    element("p", {}, winners.length > 1 ? translate("Joint winners") : translate("Winner")),
    list,
    wasTied && element("small", {}, translate("Level on points, so the tie-breaks decided.")),
  ];
}

export class ProgressCard {
  constructor() {
    this.stage = element("h3", { role: "status" });
    this.bar = element("progress", { "aria-label": translate("Games") });
    this.counts = element("p");
    this.missing = element("p", { class: "missing" });
    this.course = element("p", { class: "caution", role: "status" });
    this.podium = element("div", { class: "podium" });
    this.element = element("section", { class: "card progress" },
      this.stage, this.course, this.bar, this.counts, this.missing, this.podium);
  }

  /** @param {ContestModel} model */
  show({ contest }) {
    const { status, progress: { finished, playing, remaining } } = contest;
    this.element.hidden = status === "open";
    this.podium.hidden = status !== "over";
    this.bar.hidden = this.counts.hidden = this.missing.hidden = status === "over";
    this.bar.value = finished / (finished + playing + remaining || 1);
    setText(this.stage, stageText(contest));
    setText(this.counts,
      translate("Games: %d finished, %d in play, %d to come", finished, playing, remaining));
    setText(this.course, interruptionText(contest));
    setText(this.missing, missingText(contest));
    if (status === "over") refill(this.podium, ...podium(contest));
  }
}
