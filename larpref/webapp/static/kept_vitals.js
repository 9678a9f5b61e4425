// Where the vitals are kept: twice, and the later copy counts. A killed browser loses its last writes to
// localStorage, and a suspended one its last to IndexedDB. This runs first, so that the reading starts at once.
const keptVitals = (() => {
  const KEY = `larpref:${new URL(".", location.href).pathname}:vitals`;
  let serial = 0;

  const parsed = (read) => {
    try {
      const copy = JSON.parse(read() ?? '{"serial":0,"record":null}');
      return Number.isSafeInteger(copy.serial) ? copy : null;
    } catch {
      return null;
    }
  };
  const local = () => parsed(() => localStorage.getItem(KEY));

  const inDatabase = (mode, ask) => new Promise((resolve, reject) => {
    const opening = indexedDB.open(KEY, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const request = ask(opening.result.transaction("kept", mode).objectStore("kept"));
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
      opening.result.close();
    };
  });

  function keep(record) {
    const last = local();
    if (!record && last?.record === null && last.serial >= serial) return;
    serial = Math.max(serial + 1, (last?.serial ?? 0) + 1, Date.now());
    const text = JSON.stringify({ serial, record });
    inDatabase("readwrite", (table) => table.put(text, "copy")).catch(console.warn);
    try {
      localStorage.setItem(KEY, text);
    } catch {
      localStorage.removeItem(KEY);
    }
  }

  async function read() {
    const text = await inDatabase("readonly", (table) => table.get("copy")).catch(() => "");
    const copies = [local(), parsed(() => text)];
    const [latest] = copies.filter(Boolean).sort((one, other) => other.serial - one.serial);
    serial = Math.max(serial, latest?.serial ?? 0);
    return copies.includes(null) ? null : latest.record;
  }

  const first = read();
  // The chart is not laid out for nothing.
  document.documentElement.classList.toggle("vitals", Boolean(local()?.record));
  return { KEY, first, read, keep };
})();
