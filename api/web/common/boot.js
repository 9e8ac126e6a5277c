/* Shows a notice in a browser that is too old, and reloads the page if its files stop arriving.
 * This classic script runs before the modules, so it cannot use their retry policy. */
(() => {
  const CHECK_MS = 1500;
  const POOL_SIZE = 6;

  if (!("HTMLDialogElement" in window)) {
    document.querySelectorAll("body > section").forEach((part) => part.toggleAttribute("hidden"));
    return;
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
  const countFiles = () => performance.getEntriesByType("resource")
    .filter(({ name }) => /\.(js|css)$/.test(name)).length;

  /**
   * Whether the server answers at once.
   * @param {RequestCredentials} credentials Picks a connection pool, as in connection-monitor.js
   */
  function probe(credentials) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), CHECK_MS);
    return fetch(location.pathname, { cache: "no-store", credentials, signal: controller.signal })
      .then(({ status }) => status < 500, () => false);
  }

  async function watch() {
    // A quick response while no file arrives shows that the network is not merely slow.
    for (let isStuck = false; !isStuck;) {
      const files = countFiles();
      await pause();
      const isStill = () => !isLoaded() && countFiles() === files;
      isStuck = isStill() && await probe("omit") && isStill();
      if (isLoaded()) return;
    }
    // The reload would hang on a dead connection, so probes use up the pool's connections first.
    stop();
    const probes = () => Array.from({ length: POOL_SIZE }, () => probe("same-origin"));
    while ((await Promise.all(probes())).includes(false)) await pause();
    location.reload();
  }

  watch();
})();
