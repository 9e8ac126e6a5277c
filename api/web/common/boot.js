/* A classic script that runs before the modules, and so cannot use their retry policy. It tells a
 * browser that is too old so, and loads the page again if its files stop arriving. */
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
      return false; // A sheet that failed cannot be read
    }
  }

  const pause = () => new Promise((resolve) => setTimeout(resolve, CHECK_MS));
  const countFiles = () => performance.getEntriesByType("resource")
    .filter(({ name }) => /\.(js|css)$/.test(name)).length;

  /**
   * Whether the server answers at once.
   * @param {RequestCredentials} credentials Picks a pool of connections, as in connection.js
   */
  function probe(credentials) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), CHECK_MS);
    return fetch(location.pathname, { cache: "no-store", credentials, signal: controller.signal })
      .then(({ status }) => status < 500, () => false);
  }

  async function watch() {
    // A quick answer, while no file comes, shows that the network is not merely slow.
    for (let isStuck = false; !isStuck;) {
      const files = countFiles();
      await pause();
      const isStill = () => !isLoaded() && countFiles() === files;
      isStuck = isStill() && await probe("omit") && isStill();
      if (isLoaded()) return;
    }
    // The reload would hang on a dead connection, so those of its pool are used up first.
    stop();
    const probes = () => Array.from({ length: POOL_SIZE }, () => probe("same-origin"));
    while ((await Promise.all(probes())).includes(false)) await pause();
    location.reload();
  }

  watch();
})();
