/* Keeps a phone's screen on. That needs a secure context, so over plain HTTP this does nothing. */
import { onVisible } from "./visibility.js";

class WakeLock {
  constructor() {
    /** @type {Set<object>} */
    this.holders = new Set();
    /** @type {{released: boolean, release: () => void} | undefined} */
    this.lock = undefined;
    this.isRequesting = false;
    /** Safari grants the lock only after a tap on this very page. */
    this.needsTap = false;
    onVisible(() => this.adjust());
    // No click follows a drag on the board, so pointerup is needed too.
    for (const type of ["pointerup", "click"]) addEventListener(type, () => this.adjust(), true);
  }

  /**
   * @param {object} holder
   * @param {boolean} isWanted
   */
  setWanted(holder, isWanted) {
    if (isWanted === this.holders.has(holder)) return;
    if (isWanted) this.holders.add(holder);
    else this.holders.delete(holder);
    this.adjust();
  }

  async adjust() {
    const isHeld = this.lock && !this.lock.released;
    if (this.holders.size > 0 && !isHeld && !this.isRequesting && !document.hidden) {
      this.isRequesting = true;
      try {
        this.lock = await /** @type {any} */ (navigator).wakeLock?.request("screen");
      } catch {
        this.needsTap = true;
      }
      this.isRequesting = false;
    }
    if (this.holders.size > 0) return;
    this.lock?.release();
    this.lock = undefined;
  }
}

export const wakeLock = new WakeLock();
