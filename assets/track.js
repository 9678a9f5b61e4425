// The bell's track: a WAV file that holds the wait and every bell.
window.larpref.track = (() => {
  const RATE = 8000;
  const BYTES = 2;
  const BELL_MS = 1800;
  const STRIKE_S = 0.6;
  const LONGEST_MS = 3600_000;
  // Android gives no lock-screen controls to a sound under five seconds.
  const SHORTEST_MS = 6000;
  let sounds = null;

  const samples = (ms) => Math.round((ms * RATE) / 1000);
  const sine = (hertz, time) => Math.sin(2 * Math.PI * hertz * time);
  const record = (ms, wave) =>
    new Blob([new Int16Array(samples(ms)).map((_, index) => Math.round(32767 * wave(index / RATE)))]);
  const repeat = (sound, times) => new Blob(Array(times).fill(sound));

  // Chromium takes anything under -72 dBFS for silence. This is -63, and too low for a phone's speaker.
  const hum = (time) => 0.001 * sine(40, time);

  function strike(time) {
    const since = time % STRIKE_S;
    const envelope = Math.min(1, since / 0.003, (STRIKE_S - since) / 0.02) * Math.exp(-3 * since);
    return envelope * (0.5 * sine(1047, since) + 0.3 * sine(2094, since) + 0.18 * sine(2890, since));
  }

  function header(size) {
    const text = (letters) => new TextEncoder().encode(letters);
    return [
      text("RIFF"), Uint32Array.of(36 + size), text("WAVEfmt "), Uint32Array.of(16), Uint16Array.of(1, 1),
      Uint32Array.of(RATE, RATE * BYTES), Uint16Array.of(BYTES, 8 * BYTES), text("data"), Uint32Array.of(size),
    ];
  }

  /**
   * `bells` are milliseconds from the start, in order; a bell cuts short the one before. The file is a list of
   * references to two sounds made once, so no sample is written again when a deadline moves.
   */
  function make(bells) {
    sounds ??= { wait: repeat(repeat(record(1000, hum), 20), 15), bell: record(BELL_MS, strike) };
    const held = bells.filter((at) => at <= LONGEST_MS);
    const last = held.length < bells.length ? LONGEST_MS : held.at(-1);
    const end = Math.max(SHORTEST_MS, last + BELL_MS);
    const parts = [];
    let written = 0;
    const fill = (sound, until) => {
      for (const stop = samples(until) * BYTES; written < stop; written += parts.at(-1).size) {
        parts.push(stop - written < sound.size ? sound.slice(0, stop - written) : sound);
      }
    };
    held.forEach((at, index) => {
      fill(sounds.wait, at);
      fill(sounds.bell, Math.min(at + BELL_MS, held[index + 1] ?? Infinity));
    });
    fill(sounds.wait, end);
    return new Blob([...header(written), ...parts], { type: "audio/wav" });
  }

  return { make, BELL_MS, LONGEST_MS };
})();
