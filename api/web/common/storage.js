/* Wraps localStorage and sessionStorage. A browser may block them, and the pages still work. */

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
   * @param {string | null} value Null removes the entry
   * @returns {boolean} Whether it was stored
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

  /**
   * Reads a table, whose cells have no spaces or commas.
   * @param {string} name
   */
  rows(name) {
    return (this.get(name)?.split(" ") ?? []).filter((row) => row).map((row) => row.split(","));
  }

  /**
   * @param {string} name
   * @param {string[][]} rows
   */
  setRows(name, rows) {
    this.set(name, rows.join(" "));
  }
}

/** How long a finished game or contest stays on the front page's list. */
export const RESULT_SECONDS = 7 * 24 * 3600;

export const localStore = new Store(() => localStorage);

/** This store lasts only as long as the tab, so it is the one for keys. */
export const tabStore = new Store(() => sessionStorage);

/** The access key, if this tab has been given it. */
export function savedAccessKey() {
  const key = tabStore.get("key") ?? "";
  return key === tabStore.get("watch-key") ? "" : key;
}
