// Rings a locked phone. Scripts stop there but audio goes on, so one element plays one track with every bell in it.
window.larpref.bell = (() => {
  const { handlers, track, base } = window.larpref;
  const ON_TIME_MS = 50;
  const ADRIFT_MS = 400;
  const FINE_SEEKS = 4;
  const SEEK_SETTLES_MS = 600;
  const audio = Object.assign(document.createElement("audio"), { id: "bell", preload: "auto" });
  const otherTabs = new BroadcastChannel(`larpref:${base}:bell`);
  const visible = () => document.visibilityState === "visible";
  const rung = new Set();
  /** Where bells come from, each a list of `{at, title, detail}`: the sheets, and the check's trial. */
  const sources = {};
  /** The track in the element: the instant of its first sample, its bells, and since when it has played. */
  let tape = null;
  /** Paused from the lock screen or by another tab: only the user starts it again. */
  let hushed = false;
  let warned = null;
  /** A seek takes time, which `lead` learns and allows for. */
  const seeks = { left: 0, at: 0, lead: 0 };

  const position = () => tape.origin + audio.currentTime * 1000;
  const coming = () => Object.values(sources).flat().filter(({ at }) => at > Date.now()).sort((a, b) => a.at - b.at);
  const sounding = () => tape?.bells.find((at) => rung.has(at) && Date.now() < at + track.BELL_MS);

  function warn(name) {
    if (warned !== name && visible()) larpref.emit("warning", (warned = name));
  }

  /** Goes by the element's position, which stays true when the page was frozen and heard no event. */
  function noteRung() {
    if (!tape?.since) return;
    const reached = position() + (audio.paused ? 0 : ADRIFT_MS);
    for (const at of tape.bells) {
      if (at >= tape.since - ADRIFT_MS && at <= reached && at <= Date.now() + ON_TIME_MS) rung.add(at);
    }
  }

  function review() {
    noteRung();
    const now = Date.now();
    const bells = coming();
    const wanted = [...new Set(bells.map(({ at }) => at))].filter((at) => !rung.has(at));
    const ringing = audio.paused ? undefined : sounding();
    if (!wanted.length && !ringing) return stop();
    const reachable = wanted.filter((at) => at - now <= track.LONGEST_MS - 60_000);
    const held = tape?.bells.filter((at) => at > now && !rung.has(at)) ?? [];
    const same = held.every((at) => wanted.includes(at)) && reachable.every((at) => held.includes(at));
    if (!tape || audio.ended || audio.error || !same) load(ringing ? [ringing, ...wanted] : wanted);
    if (bells.length) describe(bells[0]);
    if (audio.paused && !hushed) play();
  }

  function load(bells) {
    const origin = Math.min(Date.now(), bells[0]);
    const old = audio.src;
    audio.src = URL.createObjectURL(track.make(bells.map((at) => at - origin)));
    if (old) URL.revokeObjectURL(old);
    tape = { origin, bells: bells.filter((at) => at - origin <= track.LONGEST_MS), since: null };
  }

  function stop() {
    if (!tape) return;
    tape = warned = null;
    hushed = false;
    URL.revokeObjectURL(audio.src);
    audio.removeAttribute("src");
    audio.load();
    if (navigator.mediaSession) navigator.mediaSession.metadata = null;
  }

  function play() {
    // Otherwise the iPhone's silent switch mutes the page.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    seek();
    tape.since = null;
    audio.play().catch(({ name }) => {
      if (name !== "AbortError") warn(name === "NotAllowedError" ? "needs_tap" : "unplayable");
    });
  }

  function seek() {
    seeks.at = Date.now();
    audio.currentTime = (seeks.at + seeks.lead - tape.origin) / 1000;
  }

  function resume() {
    hushed = false;
    review();
  }

  function hush() {
    hushed = Boolean(tape);
    audio.pause();
  }

  /** A small drift is left alone around a bell, which a seek would cut or repeat. */
  function keepTime() {
    const now = Date.now();
    if (!tape?.since || audio.paused || audio.seeking || now < seeks.at + SEEK_SETTLES_MS) return;
    const late = now - position();
    if (Math.abs(late) <= (seeks.left ? ON_TIME_MS : ADRIFT_MS)) return;
    noteRung();
    const near = (at) => now > at - SEEK_SETTLES_MS && now < at + track.BELL_MS;
    if (Math.abs(late) <= ADRIFT_MS && tape.bells.some(near)) return;
    // A start is slower than a seek, and less regular: nothing is learnt from it.
    const sought = seeks.left < FINE_SEEKS && Math.abs(late) <= ADRIFT_MS;
    if (sought) seeks.lead = Math.min(ADRIFT_MS, Math.max(0, seeks.lead + late));
    seeks.left = Math.max(0, seeks.left - 1);
    tape.since = now;
    seek();
  }

  function describe({ title, detail }) {
    const session = navigator.mediaSession;
    if (!session || (session.metadata?.title === title && session.metadata.artist === detail)) return;
    const artwork = [{ src: "icons/icon-192.png", sizes: "192x192", type: "image/png" }];
    session.metadata = new MediaMetadata({ title, artist: detail, album: "larpref", artwork });
  }

  audio.addEventListener("play", () => {
    seeks.left = FINE_SEEKS;
    warned = null;
    otherTabs.postMessage(null);
  });
  audio.addEventListener("playing", () => { if (tape) tape.since ??= Date.now(); });
  audio.addEventListener("pause", () => {
    noteRung();
    if (tape && audio.paused && !audio.ended && !hushed) warn("needs_tap");
  });
  audio.addEventListener("timeupdate", () => {
    keepTime();
    if (!audio.paused) review();
  });
  audio.addEventListener("ended", review);
  audio.addEventListener("error", () => tape && warn("unplayable"));
  document.addEventListener("visibilitychange", () => {
    if (!visible()) return;
    review();
    if (hushed) warn("needs_tap");
  });
  otherTabs.onmessage = hush;

  // Safari lets an element play by itself only after a tap has touched it, as `load` does without a sound.
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => (tape ? audio.paused && resume() : audio.load()), { capture: true, passive: true });
  }

  const stayPut = () => {};
  const actions = { play: resume, pause: hush, stop: hush, seekto: stayPut, seekbackward: stayPut, seekforward: stayPut };
  for (const [name, action] of Object.entries(actions)) {
    try {
      navigator.mediaSession.setActionHandler(name, action);
    } catch {
      // This browser has no such button.
    }
  }

  function set(source, bells) {
    sources[source] = bells;
    review();
  }

  function rang(at) {
    noteRung();
    return rung.has(at);
  }

  document.body.appendChild(audio);
  handlers.bells = (bells) => set("sheets", bells);
  return { set, rang };
})();
