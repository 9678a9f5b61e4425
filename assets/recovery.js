// Keeps Flutter drawing, in the served app and the offline one. Only a reload cures a lost WebGL context.
// The server keeps a reloaded tab's screens; the offline app first hands its own to `handlers.restart`.
(() => {
  const KEY = `larpref:${new URL(".", document.baseURI).pathname}:restart`;
  const ANSWER_MS = 8000;
  const app = window.larpref;
  const visible = () => document.visibilityState === "visible";
  const contexts = new Set();
  let last = null;
  let running = false;
  let lost = false;
  let asked = false;
  try {
    last = JSON.parse(sessionStorage.getItem(KEY));
    if (!app) sessionStorage.removeItem(KEY);
  } catch {
    // Without this storage, only a tap reloads.
  }
  // A page that came from such a reload makes no other until the user has done something: never a loop.
  let mayReload = last?.cause !== "display";

  function restart(note, tapped = false) {
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ ...note, places: note.places ?? last?.places }));
    } catch {
      if (!tapped && !note.places) return;
    }
    location.reload();
  }

  function review(tapped = false) {
    if (!lost || !visible() || !mayReload || (asked && !tapped)) return;
    const reload = () => restart({ cause: "display" }, tapped);
    if (!running) return reload();
    asked = true;
    app.emit("display_lost");
    setTimeout(reload, ANSWER_MS);
  }

  /** The cover also keeps blind taps from the buttons under it. */
  function lose() {
    if (lost) return;
    lost = true;
    const cover = Object.assign(document.createElement("button"), { id: "stopped", onclick: () => review(true) });
    cover.innerText = "L’affichage s’est arrêté. Touchez pour le relancer.\n\nThe display stopped. Tap to restart it.";
    cover.style.cssText = `position:fixed;inset:0;width:100%;z-index:99999;border:0;padding:24px;
      background:var(--ground,#0a120e);color:var(--text,#efe6cf);font:20px system-ui,sans-serif`;
    document.body.appendChild(cover);
    review();
  }

  // CanvasKit draws on canvases of either kind. Skwasm draws on an offscreen one, which it would move
  // to a worker, out of sight, on an isolated page. Contexts made with no options are mere probes.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  for (const { prototype } of [HTMLCanvasElement, window.OffscreenCanvas].filter(Boolean)) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (context && options && kind.startsWith("webgl") && !contexts.has(context)) {
        contexts.add(context);
        this.addEventListener("webglcontextlost", (event) => { event.stopImmediatePropagation(); lose(); }, true);
      }
      return context;
    };
  }

  for (const type of ["click", "pointerup", "keydown"]) addEventListener(type, () => { mayReload = true; }, true);

  document.addEventListener("visibilitychange", () => {
    if (!visible()) mayReload = true;
    else if (!lost && [...contexts].some((context) => context.isContextLost())) lose();
    else review();
  });

  // Safari never paints again once it has restored a Flutter page from its back/forward cache.
  addEventListener("pageshow", (event) => {
    if (event.persisted && navigator.vendor.startsWith("Apple")) lose();
  });

  if (!app) return;
  app.lastRestart = last;
  app.handlers.restart = (note) => restart(note, true);
  app.handlers.running = () => {
    running = true;
    last = app.lastRestart = null;
    dispatchEvent(new Event("larpref-running"));
    sessionStorage.removeItem(KEY);
  };
})();
