// The page's half of larpref/ui/browser: what a worker cannot reach.
(() => {
  const { handlers } = window.larpref;
  const emit = (name, value) => window.larpref.emit(name, value);
  const base = new URL(".", document.baseURI).pathname;
  const visible = () => document.visibilityState === "visible";

  handlers.keep_loading = (page) => localStorage.setItem(`larpref:${base}:loading`, JSON.stringify(page));

  document.addEventListener("visibilitychange", () => emit("visible", visible()));
  addEventListener("online", () => emit("online"));

  // Storage and installation

  let installed = matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;

  addEventListener("appinstalled", async () => {
    installed = true;
    larpref.installPrompt = null;
    await handlers.persist();
    emit("status", null);
  });

  handlers.install = () => {
    // A prompt serves once, and its answer is not awaited, so that the app goes on meanwhile.
    larpref.installPrompt?.prompt().catch(() => {});
    larpref.installPrompt = null;
  };

  handlers.persist = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

  handlers.device = async () => {
    const room = await navigator.storage?.estimate?.().catch(() => null);
    return {
      installed,
      in_app: larpref.inApp,
      installable: Boolean(larpref.installPrompt),
      apple: navigator.vendor.startsWith("Apple"),
      persisted: (await navigator.storage?.persisted?.().catch(() => false)) ?? false,
      megabytes: room ? { used: Math.round(room.usage / 1e6), quota: Math.round(room.quota / 1e6) } : null,
    };
  };

  // The camera and the moving code, whose scripts are loaded on first use. `stop_scan` ends whichever is on.

  const CAMERA_FAULTS = { NotAllowedError: "denied", SecurityError: "denied", NotFoundError: "missing" };
  let session = new AbortController();

  const using = (script, name) => async (value) => {
    const { signal } = session;
    try {
      const answer = await (await import(script))[name](signal, value);
      return signal.aborted ? null : answer;
    } catch (error) {
      if (signal.aborted) return null;
      console.warn(error);
      handlers.stop_scan();
      return { fault: CAMERA_FAULTS[error.name] ?? "failed" };
    }
  };

  handlers.scan = using("./camera.js", "scan");
  handlers.read_moving = using("./moving.js", "read");
  handlers.show_moving = using("./moving.js", "show");

  handlers.stop_scan = () => {
    session.abort();
    session = new AbortController();
  };
})();
