// Says why the game cannot start, where main.js would never get to say so. It is a plain script
// with nothing new in it, because modules do not load from a disk, nor parse in every browser.

(function () {
  /** The smallest WebAssembly module. */
  const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

  /** @param {string} id */
  function show(id) {
    const message = document.getElementById(id);
    if (message && !document.querySelector("[role=alert]:not([hidden])")) message.hidden = false;
  }

  if (location.protocol === "file:") show("from-disk");
  try {
    // Safari before 16 does not know the words by which the page allows it.
    new WebAssembly.Module(EMPTY_MODULE);
    // eslint-disable-next-line no-unused-vars -- A `catch` without a name is too new here.
  } catch (refusal) {
    show("too-old");
  }
  // The style sheet has come or failed by now, and the other scripts tell of theirs after this one.
  if (getComputedStyle(document.documentElement).overflow !== "hidden") show("no-game");
  addEventListener(
    "error",
    function (event) {
      const isLoading = document.getElementById("loading") !== null;
      if (isLoading && event.target instanceof HTMLScriptElement) show("no-game");
      else if (isLoading && event instanceof ErrorEvent) show("too-old");
    },
    true,
  );
})();
