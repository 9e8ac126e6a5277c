/* Long-polls for a person's next game in a contest, and opens it. An entrant counts as present only
 * while polling, so a hidden page polls too. A page over the connection quota makes short polls. */
import { Client } from "./api.js";
import { ConnectionQuota } from "./connection-quota.js";
import { assetLink, boardLink } from "./links.js";
import { asProblem } from "./problem.js";
import { parseJson } from "./retry.js";
import { sleep } from "./sleep.js";
import { onVisible, sleepOrWake } from "./visibility.js";
import { wakeLock } from "./wake-lock.js";

const LONG_POLL_MS = 30000;
const CHECK_MS = 2000;
const SHORT_POLL_MS = 500;
const PAUSE_MS = 1000;
const OVER_PAUSE_MS = 10000; // A replay reopens a contest that is over
const BELL_MS = 700;

/** Alerts a user who is looking at another tab. */
async function playBell() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.setTargetAtTime(0, 0, BELL_MS / 5000);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  await sleep(BELL_MS);
}

export class NextGame {
  /**
   * @param {string} id
   * @param {string} token The entrant's
   */
  constructor(id, token) {
    this.path = `/contests/${id}/next`;
    this.client = new Client(token);
    this.controller = new AbortController();
    this.quota = new ConnectionQuota(() => this.controller.abort());
    this.isWanted = false;
    this.isRequesting = false;
    this.hasWoken = false;
    addEventListener("pagehide", () => this.quota.setWanted(false));
    // A request from before the phone slept may look alive here although the server has lost it.
    onVisible(() => {
      this.hasWoken = true;
      this.controller.abort();
    });
  }

  /** @param {boolean} isWanted */
  async setWanted(isWanted) {
    this.isWanted = isWanted;
    if (!isWanted) this.controller.abort();
    if (this.isRequesting || !isWanted) return;
    this.isRequesting = true;
    /** @type {Seat | null} */
    let seat = null;
    wakeLock.setWanted(this, true);
    while (this.isWanted && !seat) seat = await this.poll();
    wakeLock.setWanted(this, false);
    this.quota.setWanted(false);
    if (seat && document.hidden) await playBell();
    // The cached copy saves a round trip on the clock. boot.js puts the true address in place.
    if (seat) location.replace(`${assetLink("play.html")}#${boardLink(seat.game.id, seat.token)}`);
    else this.isRequesting = false;
  }

  async poll() {
    this.hasWoken = false;
    this.quota.setWanted(true);
    this.controller = new AbortController();
    const { signal } = this.controller;
    const giveUpMs = this.quota.isHeld ? LONG_POLL_MS : SHORT_POLL_MS;
    try {
      return await this.client.request(this.path, { method: "POST" },
        (body) => body && parseJson(body),
        { signal, giveUpMs, checkMs: CHECK_MS, timeoutMs: LONG_POLL_MS });
    } catch (error) {
      const { isTemporary, body } = asProblem(error);
      const isOver = body.code === "contest-over";
      if (!isTemporary && !isOver) this.isWanted = false;
      // The pause is random, or two entrants with short polls might never be present together.
      const pauseMs = isOver ? OVER_PAUSE_MS : PAUSE_MS * (0.5 + Math.random());
      if (!this.hasWoken) await sleepOrWake(pauseMs);
      return null;
    }
  }
}
