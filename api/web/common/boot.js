/* A classic script that runs before the modules, and so cannot use their retry policy. It tells a
 * browser that is too old so, and loads the page again if its files stop arriving. */
(() => {
  const CHECK_MS = 2000;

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

  const countFiles = () => performance.getEntriesByType("resource")
    .filter(({ name }) => /\.(js|css)$/.test(name)).length;
  let [files, probes] = [countFiles(), 0];

  const timer = setInterval(() => {
    const before = files;
    files = countFiles();
    if (isLoaded()) clearInterval(timer);
    if (isLoaded() || files > before) return;

    // A quick answer shows that the network is back, and not merely slow. For the two pools of
    // connections, see connection.js.
    const controller = new AbortController();
    const credentials = probes++ % 3 < 2 ? "omit" : "same-origin";
    setTimeout(() => controller.abort(), CHECK_MS / 2);
    fetch(location.pathname, { cache: "no-store", credentials, signal: controller.signal })
      .then(({ ok }) => {
        if (!ok || isLoaded() || countFiles() > files) return;
        clearInterval(timer);
        location.reload();
      }, () => {});
  }, CHECK_MS);
})();
