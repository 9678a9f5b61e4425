// The phone's own sheet on the loading page, from the frames that ui/browser/outlook.py worked out ahead.
(() => {
  const PATIENCE_MS = 1000;
  const section = document.getElementById("vitals");
  let timer = null;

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
    document.documentElement.classList.toggle("vitals", !section.hidden);
  }

  larpref.handlers.keep_vitals = keptVitals.keep;
  timer = setTimeout(show, PATIENCE_MS, null);
  keptVitals.first.then(show);
  addEventListener("storage", ({ key }) => {
    if (key === keptVitals.KEY && loading.page.isConnected) keptVitals.read().then(show);
  });
})();
