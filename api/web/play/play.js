/* The page /play/{id}: a board for a player, two players or a spectator. */
import { Board } from "../board/board.js";
import { MoveList } from "../board/move-list.js";
import { rulebookButton } from "../board/rulebook.js";
import { moveField } from "../board/typed-move.js";
import { ButtonRow } from "../common/button-row.js";
import { Confirmation } from "../common/confirm-dialog.js";
import { element, iconButton, isPageKey, setText } from "../common/dom.js";
import { translate } from "../common/language.js";
import { credentialsInLink, homeLink } from "../common/links.js";
import { SIDES, piecesOf } from "../common/notation.js";
import * as page from "../common/page.js";
import { asProblem } from "../common/problem.js";
import { savedSeats } from "../common/saved-seats.js";
import { sleep } from "../common/sleep.js";
import { tabStore } from "../common/storage.js";
import { wakeLock } from "../common/wake-lock.js";
import { gameTitle, moveSpeech } from "../common/wording.js";
import { actionsOf, endActions, withReview } from "./action-buttons.js";
import { changeNotice, isOverruled, isSameState } from "./change-notices.js";
import { ContestReturn } from "./contest-return.js";
import { deadlineText } from "./deadline.js";
import { InvitePanel, joinDialog } from "./invitation.js";
import { MoveDetails } from "./move-times-and-remarks.js";
import { PlayerCard } from "./player-card.js";
import { Premove } from "./premove.js";
import { ratingChange } from "./rating-change.js";
import { ReviewFigures } from "./review-figures.js";
import { Review } from "./review-model.js";
import { rematchDetail, statusOf } from "./status.js";
import { Table } from "./table-model.js";

const CLOCK_TICK_MS = 200;
const REPLAY_PAUSE_MS = 700;

class PlayView {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {{ply: number, frame: Frame} | null} Null while the latest position is shown */
    this.past = null;
    /** @type {number | null} The requested ply, while its position loads */
    this.wantedPly = null;
    /** @type {symbol | null} Identifies the replay in progress */
    this.replaying = null;
    /** Why the user's last action failed. It is cleared when the game changes. */
    this.feedback = "";
    /** A change that the game's state no longer shows, such as a declined offer. */
    this.notice = "";
    this.shownGame = table.game;
    this.premove = new Premove(table);

    this.board = new Board(table.frame, {
      onMove: (from, to) => this.move(`${from}-${to}`, to),
      onMiss: (point) => this.showFeedback(this.premove.move ? "" : this.whyNotMovable(point)),
      onSelection: () => this.showFeedback(""),
    });
    this.cards = SIDES.map((side) => new PlayerCard(side, table.ownSide));
    this.replayButton = iconButton("play", translate("Replay Moves"),
      () => (this.replaying ? this.browse(this.moves.ply) : this.replay()));
    this.moves = new MoveList((ply) => this.browse(ply), this.replayButton);
    this.field = moveField((text) => this.move(text));
    this.review = new Review(table, this);
    this.figures = new ReviewFigures(this.review);
    this.moveDetails = new MoveDetails(table, () => this.render());
    const isStudying = () => this.review.isOpen || !!this.past;
    const { contest } = table.game;
    this.contestReturn = contest ? new ContestReturn(table, contest, isStudying) : null;
    this.caption = element("small");
    this.headline = element("h2");
    this.progress = element("progress", { "aria-label": translate("Reviewing the game…") });
    this.rating = element("small", { class: "rating" });
    this.details = element("p", { class: "details" });
    this.warning = element("p", { class: "caution" });
    this.deadline = element("small", { role: "timer" });
    this.speech = element("p", { class: "unseen" });
    this.buttons = new ButtonRow();
    this.endButton = new ButtonRow();
    this.confirmation = new Confirmation(() => this.catchFocus());
    this.invite = table.invite ? new InvitePanel(table, table.invite) : null;
    this.greeting = table.ownSide && table.mayJoin ? joinDialog(table, table.ownSide) : null;
    this.greeting?.addEventListener("close", () => this.catchFocus());
    const status = element("div", { class: "status", role: "status" },
      this.speech, this.caption, this.headline, this.progress, this.details, this.rating,
      this.warning, this.deadline);
    this.prompt = element("section", {}, status, this.invite && this.invite.element,
      this.buttons.element,
      iconButton("close", translate("Close Review"), () => this.closeReview(), "flat close"));
    this.panel = element("div", { class: "panel" },
      this.prompt, this.figures.element, this.moves.element, this.moveDetails.element,
      element("footer", { class: "buttons" }, this.field, this.endButton.element));
  }

  present() {
    const { client, game, key, ownSide } = this.table;
    const download = () => client.downloadRecord(game.id).catch(page.showFailure);
    const flip = () => this.setFlipped(!this.board.geometry.flipped);
    const unsent = this.table.unsentMove();

    // A contest's game has a button back to the contest in place of the link home.
    page.setHeader(game.contest ? null : homeLink(key ?? ""),
      rulebookButton(client),
      iconButton("flip", translate("Flip the board"), flip),
      iconButton("download", translate("Save the Game"), download));
    page.setContent("play", this.board.element, this.panel);
    this.setFlipped(ownSide === "black");
    if (unsent) this.move(unsent);
    this.render();
    this.readRating();
    this.greeting?.showModal();
    setInterval(() => this.renderClocks(), CLOCK_TICK_MS);
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && isPageKey(event)) this.closeReview();
    });
  }

  catchFocus() {
    (this.buttons.slots[0] ? this.buttons : this.endButton).catchFocus();
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    this.board.setFlipped(flipped);
    const [near, far] = flipped ? [...this.cards].reverse() : this.cards;
    this.panel.prepend(far.element);
    this.panel.lastElementChild?.before(near.element);
  }

  /**
   * Also cancels a premove, as any touch of the board or refused move does.
   * @param {string} feedback
   */
  showFeedback(feedback) {
    this.premove.clear();
    this.feedback = feedback;
    this.render();
  }

  /** @param {string} point */
  whyNotMovable(point) {
    const { table } = this;
    if (this.past || table.game.status !== "playing") return "";
    if (table.seats.size === 0) return translate("You are watching this game.");
    if (table.unconfirmed) return "";
    if (!table.mayMove) return translate("It is not your turn.");
    return piecesOf(table.game.position).has(point)
      ? translate("The piece on %s belongs to the other side.", point)
      : translate("There is no piece on %s.", point);
  }

  /**
   * @param {string} text
   * @param {string} [target]
   * @returns {Promise<boolean>} Whether it was played, or stored as a premove
   */
  async move(text, target) {
    if (this.past) {
      this.showFeedback(translate("Go to the latest move before you play."));
      return false;
    }
    if (this.premove.isPossible && this.premove.set(text)) {
      this.board.selected = null;
      this.feedback = "";
      this.render();
      return true;
    }
    // A second move would compete with the first for the same ply.
    if (this.table.unconfirmed) return false;
    this.feedback = "";
    try {
      await this.table.move(text);
      return true;
    } catch (error) {
      const { status, message, body } = asProblem(error);
      const atFault = body.blocker ?? target;
      if (status === 422 && atFault) this.board.showRefusal(atFault, body.route);
      this.showFeedback(message);
      return false;
    }
  }

  /** @param {number} ply */
  async goTo(ply) {
    this.wantedPly = ply;
    // Update the list at once, so that the next press steps from this ply.
    this.moves.show(this.table.game, ply);
    const frame = ply < this.table.game.ply ? await this.table.frameAt(ply) : null;
    if (ply !== this.wantedPly) return;
    this.wantedPly = null;
    this.past = frame ? { ply, frame } : null;
    this.review.overlay = null;
    this.feedback = "";
    this.render();
  }

  /**
   * @param {number} ply
   * @param {Review["card"]} card
   */
  browse(ply, card = "move") {
    this.review.card = card;
    this.replaying = null;
    this.goTo(ply).catch(page.showFailure);
  }

  /** Waits between two moves of a replay, until the animation has finished. */
  async pause() {
    do await sleep(REPLAY_PAUSE_MS); while (this.board.animator.queue.length > 0);
  }

  closeReview() {
    if (!this.review.isOpen) return;
    this.review.close();
    this.browse(this.table.game.ply);
    this.buttons.slots.slice(-1)[0]?.element.focus({ preventScroll: true });
  }

  /** Replays a finished game, from the current ply or else from the start. */
  async replay() {
    const replay = Symbol();
    this.replaying = replay;
    this.review.card = "move";
    try {
      for (let ply = this.past ? this.past.ply + 1 : 0; this.replaying === replay; ply++) {
        if (ply >= this.table.game.ply) this.replaying = null;
        await this.goTo(ply);
        await this.pause();
      }
    } catch (error) {
      this.replaying = null;
      page.showFailure(error);
    }
  }

  /** @param {Parameters<Confirmation["ask"]>[0]} makeQuestion */
  ask(makeQuestion) {
    // Otherwise a double tap on one of the dialog's buttons could move the selected piece.
    this.board.select(null);
    this.confirmation.ask(makeQuestion);
  }

  /** @returns {Action[]} */
  currentActions() {
    const { table, past, review } = this;
    const { status, ply } = table.game;
    if (past && status === "playing") {
      return [{ label: translate("Latest Move"), run: () => this.browse(ply), style: "suggested" }];
    }
    const actions = this.contestReturn?.actions ??
      actionsOf(table, (makeQuestion) => this.ask(makeQuestion), () => this.greeting?.showModal());
    if (review.isOpen) return review.actionsAt(past?.ply ?? ply, actions);
    return withReview(table, actions, () => review.open());
  }

  async readRating() {
    setText(this.rating, "");
    setText(this.rating, await ratingChange(this.table).catch(() => ""));
  }

  /** Reacts to whatever has changed since the game was last rendered. */
  noteChanges() {
    const [before, { game }] = [this.shownGame, this.table];
    this.shownGame = game;
    const notice = changeNotice(before, this.table);
    if (!notice && isSameState(before, game)) return;

    this.notice = notice;
    this.feedback = "";
    this.board.refused = null;
    if (game.status !== before.status) this.readRating();
    if (game.ply !== before.ply) setText(this.speech, moveSpeech(game, game.ply));
    // Return to the latest position, so that a player does not miss a turn, an offer or the end.
    // After a take-back or a ruling, which also outdates the review, do so for spectators too.
    const isOver = before.status === "over" && game.status === "over";
    const isUndone = game.ply < before.ply || isOverruled(before, game);
    if ((this.table.seats.size === 0 || isOver) && !isUndone) return;
    this.past = this.replaying = this.wantedPly = null;
    this.review.close();
  }

  render() {
    this.noteChanges();
    this.contestReturn?.adjust();
    const { move, feedback } = this.premove.take();
    // Play it after this render, so that the opponent's move is shown first.
    if (move) queueMicrotask(() => this.move(move));
    if (feedback) this.feedback = feedback;
    const { table, past } = this;
    const { game } = table;
    const ply = past?.ply ?? game.ply;
    const { frame, notes, isVariation = false } = this.review.sceneAt(ply) ??
      { frame: past?.frame ?? table.frame, notes: { plan: past ? null : this.premove.move } };

    page.setNeedsServer(game.status !== "over");
    wakeLock.setWanted(this, table.seats.size > 0 && !!game.clock &&
      (game.status === "playing" || this.contestReturn?.state === "leaving"));
    this.board.element.classList.toggle("unsent", !!table.unconfirmed?.delayed);
    this.board.element.classList.toggle("variation", isVariation);
    const choices = table.mayMove ? game : this.premove.choices;
    this.board.show(frame, past ? null : choices, notes);
    this.cards.forEach((card) => card.show(game, ply, frame.position));
    if (!table.mayJoin) this.greeting?.close();
    this.confirmation.refresh();
    const hadFocus = this.panel.contains(document.activeElement);
    this.buttons.show(this.currentActions());
    this.endButton.show(endActions(table, (makeQuestion) => this.ask(makeQuestion)));
    this.field.hidden = game.status !== "playing" || table.seats.size === 0;
    if (hadFocus) this.catchFocus();
    this.replayButton.hidden = game.status !== "over";
    this.replayButton.setAttribute("aria-pressed", String(!!this.replaying));
    this.moveDetails.show(ply);
    this.renderStatus();
    this.renderClocks();
    this.panel.parentElement?.classList.toggle("reviewing", this.review.isOpen);
    this.figures.show(ply);
    this.moves.show(game, this.wantedPly ?? ply);
    this.moves.annotate(this.moveDetails.replay, this.review.findings?.moves);
  }

  /** @returns {Status} */
  currentStatus() {
    const { table, past, review } = this;
    const ruling = this.contestReturn?.ruling.text;
    if (review.isOpen) return review.statusAt(past?.ply ?? table.game.ply, ruling);
    if (!past) return statusOf(table, ruling);
    return { headline: translate("Looking back"), details: [moveSpeech(table.game, past.ply)] };
  }

  renderStatus() {
    const { table, past, board, review: { progress } } = this;
    const { headline, details, caption = "", tone = "" } = this.currentStatus();
    const targets = board.targetsOf(board.selected).join(", ");
    const captures = targets && translate("%s can capture %s.", board.selected ?? "", targets);
    const isBrowsing = !!past || this.review.isOpen;
    const notice = isBrowsing ? table.game.rematch_offer && rematchDetail(table) : this.notice;
    const lead = this.feedback || captures || this.premove.notice || notice;
    const lines = [lead, ...details, this.contestReturn?.notice];

    this.prompt.className = `card prompt ${tone}`;
    this.rating.hidden = isBrowsing || !table.game.result;
    this.progress.hidden = !progress;
    if (progress) this.progress.value = progress.done / progress.total;
    setText(this.caption, caption);
    setText(this.headline, headline);
    setText(this.details, lines.filter((line) => line).join("\n"));
    setText(this.warning, this.contestReturn?.warning ?? "");
    document.title = `${headline} · ${gameTitle(table.game)} · Surakarta`;
  }

  renderClocks() {
    const { table, past, moveDetails } = this;
    const isKnown = table.connected || table.game.status === "over";
    this.invite?.show(table.game);
    setText(this.deadline, deadlineText(table));
    this.deadline.classList.toggle("caution", table.game.deadline?.reason === "no-show");
    for (const card of this.cards) {
      const then = past && moveDetails.replay;
      card.showTime(then ? moveDetails.timeLeft(card.side, past.ply) : table.timeLeft(card.side),
        isKnown);
    }
  }
}

/**
 * The server does not say whether a token is wrong or its game is gone.
 * @param {Problem} problem
 */
function showRefusal({ isAboutCredential, message }) {
  page.showDeadEnd(translate("This Game Cannot Be Opened"), isAboutCredential
    ? translate("The link is incomplete or out of date, or the host has deleted the game. Check that you have all of the link.")
    : message);
}

/**
 * Explains a refusal that comes while the game is on show.
 * @param {Table} table
 * @param {Problem} problem
 */
function showLoss({ game, seats }, problem) {
  // A key can be changed, but only a contest's organiser can replace a seat's token.
  const isGone = problem.status === 404 || (problem.isAboutCredential && seats.size > 0);
  if (!isGone) {
    showRefusal(problem);
  } else if (game.contest) {
    page.showDeadEnd(translate("This Game Cannot Be Opened"),
      translate("The host has deleted its contest, or the organiser has replaced your link."));
  } else {
    page.showDeadEnd(translate("This Game Is Gone"), translate("The host has deleted it."));
  }
}

/**
 * If a link with no credential is refused, tries the credentials saved in this browser.
 * @param {string} id
 */
function load(id) {
  const given = credentialsInLink();
  const saved = savedSeats().get(id) ?? [tabStore.get("watch-key") ?? ""];
  return Table.load(id, given).catch((error) => {
    if (given.length > 0 || !saved[0]) throw error;
    return Table.load(id, saved);
  });
}

page.start(async () => {
  try {
    const table = await load(location.pathname.split("/")[2]);
    const view = new PlayView(table);
    view.present();
    table.follow(() => view.render(), (problem) => showLoss(table, problem));
  } catch (error) {
    showRefusal(asProblem(error));
  }
});
