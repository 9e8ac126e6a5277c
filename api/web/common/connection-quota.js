/* Limits how many tabs hold a long-lived connection. A browser allows six connections to a server
 * across all tabs. To leave some free for moves, only the pages that asked most recently hold
 * one. */

const MAX_HELD = 3;

/** One page's share of the quota. */
export class ConnectionQuota {
  /** @param {() => void} onChange Called when this page loses its share, or gets it back */
  constructor(onChange) {
    this.id = String(Math.random());
    this.channel = "BroadcastChannel" in window ? new BroadcastChannel("surakarta-lines") : null;
    this.isWanted = false;
    /** @type {Set<string>} The pages that have asked for a connection since this one did */
    this.later = new Set();

    this.channel?.addEventListener("message", ({ data: { page, isWanted } }) => {
      const wasHeld = this.isHeld;
      if (isWanted) this.later.add(page);
      else this.later.delete(page);
      if (this.isHeld !== wasHeld) onChange();
    });
  }

  get isHeld() {
    return this.isWanted && this.later.size < MAX_HELD;
  }

  /** @param {boolean} isWanted */
  setWanted(isWanted) {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    this.later.clear();
    this.channel?.postMessage({ page: this.id, isWanted });
  }
}
