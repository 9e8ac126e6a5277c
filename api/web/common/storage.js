/* What the browser remembers. It may refuse to, and the pages then go on without. */

export class Store {
  /** @param {() => Storage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @param {string} name */
  get(name) {
    try {
      return this.storage().getItem(`surakarta-${name}`);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {string | null} value Null forgets it
   * @returns {boolean} Whether it was kept
   */
  set(name, value) {
    try {
      if (value === null) this.storage().removeItem(`surakarta-${name}`);
      else this.storage().setItem(`surakarta-${name}`, value);
      return true;
    } catch {
      return false;
    }
  }
}

export const localStore = new Store(() => localStorage);

/** Lasts as long as the tab, which suits a key. */
export const tabStore = new Store(() => sessionStorage);
