// Vibration, and the beeps of a phone whose screen is on.
(() => {
  const { handlers, bell } = window.larpref;
  let wanted = false;
  let audio = null;

  /** Browsers let sound start only after a tap, and suspend it again when the phone is locked. */
  function unlockSound() {
    if (!wanted) return;
    // Otherwise the iPhone's silent switch mutes the page.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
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

  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(type, unlockSound, { capture: true, passive: true });
  }

  handlers.sound = (on) => {
    wanted = on;
    if (on) unlockSound();
    else audio?.suspend().catch(() => {});
  };

  handlers.vibrate = (pattern) => void navigator.vibrate?.(pattern);

  /** Tells whether the deadline had a sound: the bell's, or else beeps. */
  handlers.signal = (deadline) => {
    handlers.awake({});
    if (bell.rang(deadline)) return true;
    const able = wanted && audio?.state === "running";
    if (able) beep();
    return able;
  };
})();
