// When to make Python's snapshot, and whether to trust it. What ends the tab cannot be caught, so each
// attempt is noted in localStorage before it begins.
const snapshots = (() => {
  const NAME = `larpref:${larpref.base}:snapshot`;
  const IDLE_MS = 5000;
  const HUNG_MS = 30_000;
  const MAKING_MS = 300_000;
  const TRIES_A_DAY = 3;
  const { archives, native, runtime, snapshot } = BUILD;
  const build = { archives, native, runtime, snapshot };
  const key = snapshot && larpref.handlers.status().secure && `${snapshot.key}-${archives.app.key}`;
  let restored = false;
  let watchdog;
  let held;

  function noted() {
    try {
      const notes = JSON.parse(localStorage.getItem(NAME));
      return notes?.key === key ? notes : {};
    } catch {
      return {};
    }
  }

  function note(changes) {
    try {
      localStorage.setItem(NAME, JSON.stringify({ ...noted(), ...changes, key }));
      return true;
    } catch {
      return false;
    }
  }

  const drop = () => caches.delete(NAME).catch(() => {});

  // The snapshot to start from, if any. It is `trusted` again only once this start has shown its screen.
  function begin() {
    restored = Boolean(key && noted().trusted && note({ trusted: false }));
    if (restored) watch();
    return restored ? key : null;
  }

  // Counts ticks, as a page that was suspended has not hung.
  function watch() {
    let left = HUNG_MS / 1000;
    watchdog = setInterval(() => document.hidden || --left || crashed(), 1000);
  }

  function started(fromSnapshot) {
    restored = fromSnapshot;
    clearInterval(watchdog);
  }

  function crashed() {
    if (note({ trusted: false }) && loading.page.isConnected) location.reload();
  }

  function shown() {
    if (restored) note({ trusted: true, tries: 0 });
    else if (key) whenIdle(make);
  }

  function whenIdle(work) {
    const done = new AbortController();
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => (document.hidden ? wait() : (done.abort(), work())), IDLE_MS);
    };
    for (const input of ["pointerdown", "keydown"]) addEventListener(input, wait, { capture: true, signal: done.signal });
    wait();
  }

  function runMaker() {
    const maker = new Worker("maker.js", { type: "module" });
    maker.postMessage({ build, key });
    return new Promise((done, fail) => {
      maker.onmessage = ({ data }) => (data ? fail(data) : done());
      maker.onerror = () => fail("maker.js");
      setTimeout(fail, MAKING_MS, "too slow");
    }).finally(() => maker.terminate());
  }

  // Resolves with whether the next start has a snapshot.
  async function make() {
    try {
      return await navigator.locks.request(NAME, async () => {
        const notes = noted();
        if (notes.trusted) return true;
        if (!(await install.isCurrent())) return false;
        await drop();
        const day = new Date().toDateString();
        const tries = notes.day === day ? notes.tries : 0;
        if (tries >= TRIES_A_DAY || !note({ day, tries: tries + 1 })) return false;
        // WebKit may empty a cache when the last handle on it goes, as the maker's will.
        held = await caches.open(NAME);
        await runMaker();
        // Another tab may have taken an update meanwhile, and the files with it.
        if ((await held.keys()).length && (await install.isCurrent()) && note({ trusted: true })) return true;
        await drop();
        return false;
      });
    } catch (error) {
      console.warn(`No snapshot: ${String(error).trim().split("\n").pop()}`);
      return false;
    }
  }

  Object.assign(larpref.handlers, {
    snapshot: () => ({ restored, ready: Boolean(noted().trusted) }),
    make_snapshot: () => Boolean(key) && make(),
  });
  return { build, begin, started, crashed, shown, drop };
})();
