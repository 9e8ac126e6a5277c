/* Shows a notice in a browser that is too old, makes the board's first request, and reloads the
 * page if its files stop arriving. It is part of the HTML, so it runs before they do. */
(() => {
  const CHECK_MS = 1500;
  const POOL_SIZE = 6;
  const PROBES_PER_LOAD = 50; // The page's files are up to this many times the size of a probe

  // See next-game.js.
  if (location.pathname.startsWith("/assets/")) {
    history.replaceState(null, "", location.hash.slice(1));
  }

  if (!("HTMLDialogElement" in window)) {
    document.querySelectorAll("body > section").forEach((part) => part.toggleAttribute("hidden"));
    return;
  }

  /** The reply comes while the board's script loads, and retry.js takes it over. */
  function askForSeat() {
    const link = location.pathname + location.hash;
    const [, id, token] = /^\/play\/(\w+)#([\w.~-]+)(,|$)/.exec(link) ?? [];
    if (!token) return;
    const url = `/api/v1/games/${id}/seat`;
    const build = document.documentElement.dataset.build ?? "";
    const headers = { Authorization: `Bearer ${token}`, "Surakarta-Build": build };
    const controller = new AbortController();
    const response = fetch(url, { headers, cache: "no-store", signal: controller.signal });
    response.catch(() => {});
    window.earlyRequest = { url, response, controller };
  }

  function isLoaded() {
    try {
      const links = /** @type {NodeListOf<HTMLLinkElement>} */
        (document.querySelectorAll("link[rel=stylesheet]"));
      return "started" in document.body.dataset &&
        [...links].every(({ sheet }) => sheet && sheet.cssRules.length > 0);
    } catch (error) {
      return false; // Reading a style sheet that failed to load throws
    }
  }

  const pause = () => new Promise((resolve) => setTimeout(resolve, CHECK_MS));

  /**
   * Whether the server answers at once.
   * @param {RequestCredentials} credentials Picks a connection pool, as in connection-monitor.js
   */
  function probe(credentials) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), CHECK_MS);
    return fetch(location.pathname, { cache: "no-store", credentials, signal: controller.signal })
      .then((response) => response.text().then(() => response.status < 500)).catch(() => false);
  }

  async function watch() {
    // A probe's speed shows whether the files are overdue, or the network is merely slow.
    for (let isStuck = false; !isStuck;) {
      await pause();
      const began = performance.now();
      isStuck = !isLoaded() && await probe("omit") &&
        (performance.now() - began) * PROBES_PER_LOAD < began;
      if (isLoaded()) return;
    }
    // The reload would hang on a dead connection, so probes use up the pool's connections first.
    stop();
    const probes = () => Array.from({ length: POOL_SIZE }, () => probe("same-origin"));
    while ((await Promise.all(probes())).includes(false)) await pause();
    location.reload();
  }

  askForSeat();
  watch();
})();
