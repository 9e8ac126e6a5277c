/* The card for an entrant. A person waits here for each game, and a bot's author gets its
 * command. */
import { Confirmation } from "../common/confirm-dialog.js";
import { playerKind, setPlayerKind } from "../common/contest-tokens.js";
import { interruptionText, pointsText, withdrawalText } from "../common/contest-wording.js";
import { button, element, setText } from "../common/dom.js";
import { botSteps } from "../common/forms.js";
import { translate, translatePlural } from "../common/language.js";
import { contestLink } from "../common/links.js";
import { lossesText, unseenLosses } from "../common/missed-games.js";
import { NextGame } from "../common/next-game.js";
import { showFailure } from "../common/page.js";
import { clockText, displayName, durationText } from "../common/wording.js";

/**
 * Says why the entrant has no game in this round of a Swiss, or returns "".
 * @param {Placing} row
 */
function restText({ outcomes }) {
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    bye: translate("You rest this round, and it counts as a win."),
    late: translate("This round began before you entered."),
    absent: translate("You sit this round out, since you were away when it began."),
  };
  return sentences[outcomes?.slice(-1)[0] ?? ""] ?? "";
}

/**
 * @param {Placing} row
 * @param {Contest} contest
 */
function botStatus({ state }, { status }) {
  if (state === "playing") return [translate("A game is being played"), ""];
  if (state === "waiting") {
    const awaited = status === "open"
      ? translate("It is waiting for the start.")
      : translate("It is waiting for its next game.");
    return [translate("Your bot is connected"), awaited];
  }
  const advice = state === "absent"
    ? translate("You count as absent. Come back to play what is left.")
    : translate("Play here yourself, or start your bot.");
  return [translate("Not connected"), advice];
}

/**
 * @param {Placing} row
 * @param {Contest} contest
 */
function hasNoneLeft({ remaining, game, outcomes }, { status }) {
  return status === "playing" && !remaining && !game && outcomes?.slice(-1)[0] !== "pending";
}

export class EntrantCard {
  /**
   * @param {ContestModel} model
   * @param {string} name
   */
  constructor(model, name) {
    const { contest: { id }, client: { credential: token } } = model;
    this.model = model;
    this.name = name;
    this.player = playerKind(id, token);
    this.nextGame = new NextGame(id, token);
    this.confirmation = new Confirmation();

    const become = (/** @type {string} */ player) => {
      this.player = player;
      setPlayerKind(id, token, player);
      this.show();
      (player === "person" ? this.toBot : this.toPerson).focus();
    };
    this.headline = element("h3");
    this.advice = element("p");
    this.course = element("p", { class: "caution", role: "status" });
    this.countdown = element("p", { class: "caution", role: "timer" });
    this.absence = element("p", { class: "caution", role: "status" });
    this.stayAwake = element("p", { class: "caution awake" },
      translate("Keep the screen on: tap it now and then. While it sleeps you count as absent, and can lose a game."),
    );
    this.standing = element("p");
    this.steps = botSteps(translate("Run it. Keep this command to yourself: it plays as you."),
      `"${location.origin}${contestLink(id, token)}"`);
    this.toPerson = button(translate("Play Here Myself"), () => become("person"),
      this.player ? "" : "suggested");
    this.toBot = button(translate("Let a bot play"), () => become("bot"), "link");
    this.footer = element("footer", {}, this.toBot,
      button(translate("Withdraw…"), () => this.confirmation.ask(() => this.question()), "link"));
    this.element = element("section", { class: "card own" },
      element("b", {}, displayName(name)),
      element("div", { role: "status" }, this.headline, this.advice),
      this.countdown, this.toPerson, this.course, this.absence, this.standing, this.stayAwake,
      this.steps, this.footer);
  }

  question() {
    const { model } = this;
    return !model.isIn(this.name) ? null : {
      title: translate("Withdraw from the Contest?"),
      text: withdrawalText(model.contest),
      label: translate("Withdraw"),
      run: () => model.act("withdrawals").then(() => location.reload(), showFailure),
      isDestructive: true,
    };
  }

  /** @param {Placing | undefined} row */
  statusOf(row) {
    const { contest } = this.model;
    if (contest.winners.includes(this.name)) {
      return [contest.winners.length > 1
        ? translate("You are a joint winner!")
        : translate("You have won the contest!")];
    }
    if (!row || row.state === "withdrawn") return [translate("You are out of the contest.")];
    if (contest.status === "over") return [translate("The contest is over.")];
    const rest = restText(row);
    if (hasNoneLeft(row, contest)) return [translate("No game is left for you."), rest];
    if (this.player === "person") {
      const stay = translate("Keep this page open: games open by themselves. Begin each within %s.",
        durationText(contest.start_within_ms));
      if (contest.status === "open") return [translate("You are in. Wait for the start."), stay];
      return [rest || translate("Waiting for your next game…"), stay];
    }
    const isBot = this.player || row.connected;
    return [...isBot ? botStatus(row, contest) : [translate("Ready to play?")], rest];
  }

  absenceText() {
    const { model, model: { games }, name } = this;
    const losses = model.isIn(name) ? unseenLosses(model.contest.id, name, games.values()) : [];
    const advice = model.absentees.includes(name)
      ? translate("If you missed a game because your screen slept, ask the organiser for a replay.")
      : "";
    return `${lossesText(losses, name)} ${advice}`.trim();
  }

  show() {
    const { model } = this;
    const [isPerson, isBot] = [this.player === "person", this.player === "bot"];
    const { status, entrants } = model.contest;
    const row = model.placingOf(this.name);
    const isIn = !!row && model.isIn(this.name);
    const [headline, ...advice] = this.statusOf(row);
    const waitMs = isIn && !row.connected && row.wait_left_ms;
    const facts = row && status !== "open" ? [
      translate("Place %d of %d", row.rank, entrants),
      translate("Points: %s", pointsText(row.points)),
      row.remaining > 0 && translatePlural("%d game to come", "%d games to come", row.remaining),
    ] : [];

    setText(this.headline, headline);
    setText(this.advice, advice.join(" ").trim());
    setText(this.course, interruptionText(model.contest));
    setText(this.countdown, waitMs
      ? translate("You are waited for. Join within %s, or you lose the point.", clockText(waitMs))
      : "");
    setText(this.absence, isBot ? "" : this.absenceText());
    setText(this.standing, facts.filter((fact) => fact).join(" · "));
    this.element.classList.toggle("ready", isIn && (isPerson || row.connected));
    this.stayAwake.hidden = !isIn || !isPerson || hasNoneLeft(row, model.contest);
    this.footer.hidden = !isIn;
    this.steps.hidden = !isIn || !isBot;
    this.toPerson.hidden = !isIn || isPerson || row.state === "waiting";
    this.toBot.hidden = isBot;
    this.confirmation.refresh();
    this.nextGame.setWanted(isIn && isPerson);
  }
}
