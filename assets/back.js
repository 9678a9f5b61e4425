// The back button. History holds one entry for each open screen or panel, all at one address, and
// Flutter is not told of them. A change of address is a link, which Flutter passes on to the app.
(() => {
  const levelOf = (state) => state?.larprefLevel ?? 0;
  let level = levelOf(history.state);
  let highest = level;
  let address = location.href;
  let depth = 0;
  let backs = 0;
  let travelling = false;
  // An entry pushed with no tap since the load, or since Back, makes Chrome's Back skip them all.
  // Until the next tap, only the entries that are already there are used.
  let tapped = false;

  /** After a restart, the entries are left as they are until the app has its screens again. */
  function alignHistory() {
    if (travelling || larpref.lastRestart) return;
    address = location.href;
    while (tapped && level < depth) history.pushState({ ...history.state, larprefLevel: (highest = ++level) }, "");
    const goal = Math.min(depth, highest);
    if (level !== goal) {
      travelling = true;
      history.go(goal - level);
    }
  }

  larpref.handlers.depth = (wanted) => {
    if (wanted.backs !== backs) return;
    depth = wanted.depth;
    alignHistory();
  };

  addEventListener("popstate", (event) => {
    const left = level;
    const ours = travelling;
    level = levelOf(event.state);
    travelling = false;
    highest = Math.max(highest, level);
    if (!ours && event.state) tapped = false;
    if (!ours && location.href !== address) {
      address = location.href;
      highest = level;
      return;
    }
    event.stopImmediatePropagation();
    if (!ours && level < left) {
      backs += left - level;
      depth = Math.max(0, depth - (left - level));
      larpref.emit("back", left - level);
    }
    alignHistory();
  }, true);

  for (const type of ["click", "pointerup", "keyup"]) {
    addEventListener(type, (event) => {
      if (tapped || event.key === "Escape") return;
      tapped = true;
      if (level < depth) alignHistory();
    }, true);
  }

  addEventListener("larpref-running", () => {
    if (level && !travelling) history.replaceState({ ...history.state, larprefLevel: level }, "");
    alignHistory();
  });

  alignHistory();
})();
