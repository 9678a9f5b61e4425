// Starts Python and Flutter side by side, and lifts the loading page when the app says it is up.
window.flet = {
  pyodide: true, multiView: false, noCdn: true, routeUrlStrategy: "hash",
  entrypointBaseUrl: larpref.base, assetBase: larpref.base,
};
flet.flutterAppLoaded = new Promise((resolve) => { flet.flutterAppResolve = resolve; });

// Flet's client adds a script from a CDN for Rive, which this app never uses.
document.body.append = (...nodes) =>
  Element.prototype.append.apply(document.body, nodes.filter((node) => !node.src?.includes("@rive-app")));

// Flutter asks for a fallback font again and again until it gets one, even one without the glyph.
const plainFetch = window.fetch.bind(window);
window.fetch = (resource, options) => {
  const font = String(resource).match(/assets\/fonts\/(noto.*)/)?.[1];
  if (font) resource = /emoji|symbols/.test(font) ? BUILD.emojiFont : BUILD.textFont;
  return plainFetch(resource, options);
};

let sayShown;
const appShown = new Promise((resolve) => { sayShown = resolve; });

async function startFlutter() {
  await new Promise((onload, reject) => {
    const onerror = () => reject("flutter.js");
    document.head.append(Object.assign(document.createElement("script"), { src: "flutter.js", onload, onerror }));
  });
  const config = {
    entrypointBaseUrl: larpref.base, assetBase: larpref.base, canvasKitBaseUrl: `${larpref.base}canvaskit/`,
    canvasKitVariant: "full", fontFallbackBaseUrl: "assets/fonts/",
  };
  // Without these, Flutter would pick a heavier skwasm, which is not shipped.
  if (!window.ImageDecoder || !Intl.v8BreakIterator || !Intl.Segmenter) config.renderer = "canvaskit";
  await _flutter.loader.load({
    config,
    async onEntrypointLoaded(initializer) {
      pacing.hold(answered, appShown);
      flet.flutterApp = await (await initializer.initializeEngine(config)).runApp();
      flet.flutterAppResolve(flet.flutterApp);
    },
  });
}

larpref.handlers.shown = () => {
  if (!loading.page.isConnected) return;
  sayShown();
  requestAnimationFrame(() => setTimeout(() => loading.page.remove()));
  snapshots.shown();
  install.check();
  addEventListener("online", () => install.check());
};

// An app that cannot start cannot offer the update that would mend it, so the retry button takes it.
async function failToStart(cause) {
  if (!loading.page.isConnected) return;
  loading.fail(cause);
  if ((await install.check()).update) loading.offerUpdate(larpref.handlers.apply_update);
}

// Starting takes all the processor. The wait has a limit, as a hidden page paints nothing.
const vitalsPainted = () => new Promise((done) => {
  setTimeout(done, 150);
  keptVitals.first.then(() => requestAnimationFrame(() => requestAnimationFrame(done)));
});

async function start() {
  document.body.append(document.importNode(document.getElementById("asset-scripts").content, true));
  const prepared = install.prepare();
  // A phone that has a snapshot has the files too.
  if (!larpref.handlers.snapshot().ready) await prepared;
  await Promise.all([startPython(), startFlutter()]);
}

// For device.js, which may run too late to hear it.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  larpref.installPrompt = event;
  larpref.emit("status");
});
addEventListener("unhandledrejection", (event) => flet.flutterApp || failToStart(event.reason));
addEventListener("error", ({ target }) => target.src?.endsWith(".js") && failToStart(target.src), true);
addEventListener("DOMContentLoaded", () => vitalsPainted().then(start).catch(failToStart));
