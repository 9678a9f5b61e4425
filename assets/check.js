// The trials of larpref/ui/screens/check. Each gives "ok", or the name of what went wrong.
(() => {
  const { handlers, bell } = window.larpref;
  const NETWORK_MS = 3000;
  const CAMERA_MS = 30_000;
  const PICTURE_MS = 1500;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let trial = null;

  handlers.check_facts = () => ({ browser: navigator.userAgent, vibrates: Boolean(navigator.vibrate) });

  handlers.check_restart = () => location.reload();

  /** The service worker lets `?fresh` through to the host. */
  handlers.check_network = () =>
    fetch("manifest.json?fresh", { cache: "no-store", signal: AbortSignal.timeout(NETWORK_MS) })
      .then(() => "online", () => "ok");

  /** Runs the real scanner until it has shown a picture for a moment. */
  handlers.check_camera = async () => {
    let answer;
    handlers.scan().then((given) => { answer = given; }, () => { answer = { fault: "failed" }; });
    const filming = () => document.getElementById("viewfinder")?.videoWidth > 0;
    for (const end = Date.now() + CAMERA_MS; answer === undefined && !filming() && Date.now() < end; ) await pause(100);
    const worked = filming() || Boolean(answer?.text);
    if (worked) await pause(PICTURE_MS);
    if (answer !== null) handlers.stop_scan();
    return worked ? "ok" : (answer?.fault ?? "failed");
  };

  /** Adds one bell to the real track. */
  handlers.check_bell = (wanted) => {
    trial = { at: wanted.at, locked: false };
    bell.set("trial", [wanted]);
  };

  handlers.check_stop = () => {
    handlers.stop_scan();
    bell.set("trial", []);
  };

  document.addEventListener("visibilitychange", () => {
    if (trial && Date.now() < trial.at) trial.locked = document.visibilityState === "hidden";
  });

  handlers.check_rang = () => (!trial || !bell.rang(trial.at) ? "stopped" : trial.locked ? "ok" : "unlocked");
})();
