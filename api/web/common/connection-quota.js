/* A browser allows a server six connections, shared among all its tabs. So that some are always
 * free for moves, only the few pages that came into use last hold one open. */

const MAX_HELD = 3;

/** A page's claim to hold a connection. */
export class ConnectionQuota {
  /** @param {() => void} onChange Another page has taken the line, or given it back */
  constructor(onChange) {
    this.id = String(Math.random());
    this.channel = "BroadcastChannel" in window ? new BroadcastChannel("surakarta-lines") : null;
    this.isWanted = false;
    /** @type {Set<string>} The pages that have claimed a line since this one did */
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
