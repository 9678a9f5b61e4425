// How the page tells that a timer has ended, and keeps the screen on until then.
(() => {
  const { handlers } = window.larpref;
  const visible = () => document.visibilityState === "visible";
  const options = { awake: false, sound: false, dims: true };

  handlers.options = (wanted) => {
    Object.assign(options, wanted);
    unlockSound();
    reviewWakeLock();
  };

  document.addEventListener("visibilitychange", () => reviewWakeLock());

  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(type, () => { unlockSound(); reviewWakeLock(); }, { capture: true, passive: true });
  }

  // Vibration and sound

  const SIGNAL_MS = [400, 150, 400, 150, 400];
  let audio = null;

  /** Browsers let sound start only after a tap, and suspend it again when the phone is locked. */
  function unlockSound() {
    if (!options.sound) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }

  function beep() {
    for (const delay of [0, 0.55, 1.1]) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency: 880 });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setTargetAtTime(0.7, start, 0.01);
      volume.gain.setTargetAtTime(0, start + 0.3, 0.02);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.45);
    }
  }

  handlers.pulse = () => void navigator.vibrate?.(40);

  handlers.signal = () => {
    navigator.vibrate?.(SIGNAL_MS);
    if (options.sound && audio?.state === "running") beep();
    reviewWakeLock();
  };

  // Staying awake, dimmed. Touches go through the veil, so the first one both lifts it and counts.

  const DIM_AFTER_MS = 15000;
  const veil = document.createElement("div");
  veil.id = "veil";
  veil.style.cssText = "position:fixed;inset:0;z-index:99999;background:#000;opacity:.6;pointer-events:none";
  let wakeLock = null;
  let dimTimer = 0;

  /** The browser drops the lock whenever the page is hidden, and may refuse it to save the battery. */
  function reviewWakeLock() {
    veil.remove();
    clearTimeout(dimTimer);
    if (!options.awake || !visible()) {
      wakeLock?.then((lock) => lock?.release());
      wakeLock = null;
      return;
    }
    if (options.dims) dimTimer = setTimeout(() => document.body.appendChild(veil), DIM_AFTER_MS);
    if (wakeLock || !navigator.wakeLock) return;
    const forget = () => { if (wakeLock === request) wakeLock = null; };
    const request = navigator.wakeLock.request("screen").then((lock) => {
      lock.addEventListener("release", forget);
      return lock;
    }, forget);
    wakeLock = request;
  }
})();
