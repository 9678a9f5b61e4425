// Keeps the screen on, dimmed. Touches go through the veil, so the first one both lifts it and counts.
(() => {
  const { handlers } = window.larpref;
  const DIM_AFTER_MS = 15000;
  const options = { awake: false, dims: true, exchanging: false };
  const veil = document.createElement("div");
  veil.id = "veil";
  veil.style.cssText = "position:fixed;inset:0;z-index:99999;background:#000;opacity:.6;pointer-events:none";
  let request = null;
  let held = false;
  let refused = false;
  let warned = false;
  let dimTimer = 0;

  /** Before iOS 18.4, a home-screen app may be granted the lock, but the screen goes off all the same. */
  function inability() {
    const [, major, minor] = navigator.userAgent.match(/(?:OS |Version\/)(\d+)[._](\d+)/) ?? [];
    if (navigator.standalone && major * 100 + Number(minor) < 1804) return "awake.old_ios";
    return navigator.wakeLock ? null : "awake.missing";
  }

  function warn(name) {
    if (!options.awake) return;
    if (!warned) larpref.emit("warning", name);
    warned = true;
  }

  function planDimming() {
    veil.remove();
    clearTimeout(dimTimer);
    if (held && options.dims) dimTimer = setTimeout(() => document.body.appendChild(veil), DIM_AFTER_MS);
  }

  function forget() {
    request = null;
    held = false;
    planDimming();
  }

  /** The browser drops the lock whenever the page is hidden, and may refuse it to save the battery. */
  function review() {
    if (!(options.awake || options.exchanging) || document.visibilityState !== "visible") {
      request?.then((lock) => lock?.release());
      return forget();
    }
    planDimming();
    if (request) return;
    if (inability()) return warn(inability());
    const mine = navigator.wakeLock.request("screen").then((lock) => {
      lock.addEventListener("release", () => request === mine && forget());
      refused = false;
      if (request === mine) held = true;
      planDimming();
      return lock;
    }, () => {
      if (request !== mine) return;
      forget();
      // Safari refuses until the first tap, which asks again.
      refused = navigator.userActivation?.isActive ?? true;
      if (refused) warn("awake.refused");
    });
    request = mine;
  }

  document.addEventListener("visibilitychange", review);
  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(type, review, { capture: true, passive: true });
  }

  handlers.awake = (wanted) => {
    Object.assign(options, wanted);
    review();
  };

  handlers.awake_fault = () => inability() ?? (refused ? "awake.refused" : null);
})();
