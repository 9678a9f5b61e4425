// Where the vitals are kept: twice, and the later copy counts. A killed browser loses its last writes to
// localStorage, and a suspended one its last to the cache.
const keptVitals = (() => {
  const KEY = `larpref:${new URL(".", location.href).pathname}:vitals`;
  const ENTRY = new URL("stored/vitals", location.href);
  const AFTER_FRAME_MS = 60;
  let serial = 0;
  let delayed;
  let writing = Promise.resolve();
  // WebKit may empty a cache when the last handle on it goes.
  let cache;

  const parsed = (read) => {
    try {
      const copy = JSON.parse(read() ?? '{"serial":0,"record":null}');
      return Number.isSafeInteger(copy.serial) ? copy : null;
    } catch {
      return null;
    }
  };
  const local = () => parsed(() => localStorage.getItem(KEY));
  const cached = async () => (await window.caches?.match(ENTRY, { cacheName: KEY }))?.text();

  function toCache(text, Serial) {
    const copy = new Response(text, { headers: { Serial } });
    writing = writing.then(async () => (cache ??= await window.caches?.open(KEY))?.put(ENTRY, copy)).catch(console.warn);
  }

  function keep(record) {
    const last = local();
    if (!record && last?.record === null && last.serial >= serial) return;
    serial = Math.max(serial + 1, (last?.serial ?? 0) + 1, Date.now());
    const text = JSON.stringify({ serial, record });
    clearTimeout(delayed);
    // The figures are withdrawn by a tap, whose frame a write to the cache would hold up.
    if (record || document.hidden) toCache(text, serial);
    else delayed = setTimeout(toCache, AFTER_FRAME_MS, text, serial);
    try {
      localStorage.setItem(KEY, text);
    } catch {
      localStorage.removeItem(KEY);
    }
  }

  async function read() {
    const text = await cached().catch(() => "");
    const copies = [local(), parsed(() => text)];
    const [latest] = copies.filter(Boolean).sort((one, other) => other.serial - one.serial);
    serial = Math.max(serial, latest?.serial ?? 0);
    return copies.includes(null) ? null : latest.record;
  }

  // sw.js gives the serial of the cache's copy with the page. Unless it is later, the first frame need not wait for it.
  const told = performance.getEntriesByType("navigation")[0]?.serverTiming?.find(({ name }) => name === "vitals");
  const here = local();
  const first = here && told && here.serial >= Number(told.description) ? Promise.resolve(here.record) : read();
  // The chart is not laid out for nothing.
  document.documentElement.classList.toggle("vitals", Boolean(here?.record));
  return { KEY, first, read, keep };
})();
