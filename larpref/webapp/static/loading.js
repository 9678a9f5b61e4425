// The loading page: the bypass chart as the app last stored it, and how far the start has come.
const loading = (() => {
  const page = document.getElementById("loading");
  const [header, line, detail, bar, retry] =
    ["header", "[role=status]", "small", "progress", "button"].map((part) => page.querySelector(part));
  let stored = {};
  try {
    stored = JSON.parse(localStorage.getItem(`larpref:${larpref.base}:loading`)) ?? {};
  } catch {
    // Storage is refused or garbled: the default chart stands.
  }
  let texts = null;

  function wear(look) {
    const language = Object.hasOwn(BUILD.texts, look.language) ? look.language : "fr";
    const theme = BUILD.themes[look.theme] ?? Object.values(BUILD.themes)[0];
    if (!texts || line.textContent === texts.starting) line.textContent = BUILD.texts[language].starting;
    texts = BUILD.texts[language];
    document.documentElement.lang = language;
    document.querySelector("meta[name=theme-color]").content = theme.ground;
    for (const [name, colour] of Object.entries(theme)) {
      document.documentElement.style.setProperty(`--${name}`, colour);
    }
  }

  // It then comes while the vitals are being read.
  document.fonts.load("bold 1em Display").catch(() => {});
  wear(stored);
  if (typeof stored.html === "string" && stored.html) page.querySelector("main").innerHTML = stored.html;
  retry.textContent = texts.retry;
  retry.onclick = () => location.reload();

  return {
    page,
    wear,
    downloading(share) {
      if (!retry.hidden) return;
      const percent = texts.percent.replace("#", Math.floor(share * 100));
      line.textContent = share < 1 ? `${texts.downloading} ${percent}` : texts.starting;
      bar.value = share;
      bar.hidden = share === 1;
    },
    offerUpdate(apply) {
      retry.textContent = texts.take_update;
      retry.onclick = apply;
    },
    fail(cause) {
      console.error(cause);
      header.className = "failed";
      line.textContent = texts.start_failed;
      detail.textContent = String(cause).trim().split("\n").pop();
      bar.remove();
      retry.hidden = false;
      page.scrollTop = 0;
    },
  };
})();
