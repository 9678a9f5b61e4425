// The phone's own sheet on the loading page, from the frames that ui/browser/outlook.py worked out ahead.
// It is kept twice and the later copy counts: a killed browser loses its last writes to localStorage,
// and a suspended one its last to IndexedDB.
(() => {
  const KEY = `larpref:${larpref.base}:vitals`;
  const PATIENCE_MS = 1000;
  const section = document.getElementById("vitals");
  const chart = loading.page.querySelector("main");
  let serial = 0;
  let timer = null;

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

  larpref.handlers.keep_vitals = (record) => {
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
  };

  const must = (fits, value) => {
    if (!fits) throw new TypeError("The stored vitals are garbled");
    return value;
  };
  const words = (value) => must(typeof value === "string", value);
  const whole = (value) => must(Number.isSafeInteger(value), value);
  const element = (tag, className, ...children) => {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  };

  function clockText(milliseconds) {
    const seconds = Math.ceil(milliseconds / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const two = (figure) => String(figure).padStart(2, "0");
    return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }

  function gauge({ label, value, most, colour }) {
    const outOf = element("span", "most", most === null ? "" : `/${whole(most)}`);
    const figure = element("div", "figure", `${whole(value)}`, outOf);
    const box = element("div", "gauge", element("div", "label", words(label)), " ", figure);
    box.style.color = `var(--${words(colour)})`;
    return box;
  }

  function draw(record, now) {
    must(record.format === 1 && (record.until === null || now < whole(record.until)));
    const { state, gauges, rows } = record.frames.findLast(({ at }) => whole(at) <= now);
    const time = ({ ends, still }) => {
      if (ends === undefined) return words(still ?? "");
      return clockText(must(whole(ends) > now, ends - now));
    };
    section.replaceChildren(
      element("h1", "", words(record.name)),
      element("p", "", BUILD.texts[record.language].read_only),
      element("h2", "", words(state)),
      element("div", "main", ...gauges.filter(({ main }) => main).map(gauge)),
      element("div", "others", ...gauges.filter(({ main }) => !main).map(gauge)),
      ...rows.map((row) =>
        element("div", "row", element("span", "", words(row.label)), " ", element("b", "", time(row)))),
    );
    section.style.setProperty("--scale", must(record.scale >= 1 && record.scale <= 2, record.scale));
    return Math.min(1000, ...rows.filter(({ ends }) => ends).map(({ ends }) => (ends - now) % 1000 || 1000));
  }

  // As in journal/clock.py, time flows on from the last instant seen if the clock is set back.
  function show(record, seen = record?.seen, offset = record?.offset) {
    clearTimeout(timer);
    if (!loading.page.isConnected) return;
    try {
      const wall = Date.now();
      const now = Math.max(whole(seen), wall + whole(offset));
      timer = setTimeout(show, draw(record, now), record, now, now - wall);
      if (section.hidden) loading.wear(record);
      section.hidden = false;
    } catch {
      section.hidden = true;
      section.replaceChildren();
    }
    chart.hidden = !section.hidden;
  }

  async function read() {
    const text = await inDatabase("readonly", (table) => table.get("copy")).catch(() => "");
    const copies = [local(), parsed(() => text)];
    const [latest] = copies.filter(Boolean).sort((one, other) => other.serial - one.serial);
    serial = Math.max(serial, latest?.serial ?? 0);
    show(copies.includes(null) ? null : latest.record);
  }

  // The chart is not laid out for nothing, unless the database keeps the page waiting.
  chart.hidden = Boolean(local()?.record);
  timer = setTimeout(show, PATIENCE_MS, null);
  read();
  addEventListener("storage", ({ key }) => key === KEY && loading.page.isConnected && read());
})();
