// Runs before the page. It notes, in ms since the navigation began, what the browser benchmark measures.
(() => {
  const probe = (window.probe = { vitals: [], usable: null, packets: [], frames: [], released: null });
  const now = () => performance.now();

  // The browser says when it put each of the loading page's figures on screen, and what it read.
  new PerformanceObserver((entries) => {
    probe.vitals.push(...entries.getEntries().map(({ identifier, renderTime }) => ({ text: identifier, at: renderTime })));
  }).observe({ type: "element", buffered: true });

  let lifted;
  probe.lifted = new Promise((resolve) => { lifted = resolve; });
  new MutationObserver((changes, observer) => {
    for (const figure of document.querySelectorAll("#vitals .figure, #vitals .row b")) {
      figure.setAttribute("elementtiming", figure.parentNode.textContent);
    }
    if (!changes.some(({ removedNodes }) => [...removedNodes].some((node) => node.id === "loading"))) return;
    lifted(probe.usable = now());
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });

  addEventListener("pointerup", (event) => { probe.released = event.timeStamp; }, true);

  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        if (data instanceof Uint8Array) probe.packets.push({ at: now(), text: new TextDecoder().decode(data) });
      });
    }
  };

  // Flutter builds a frame in an animation callback, and ends it by handing a bitmap to its canvas.
  // The page may replace the function that asks for one.
  let begun = 0;
  const timed = (ask) => (callback) => ask((time) => { begun = now(); callback(time); });
  let request = timed(requestAnimationFrame.bind(window));
  Object.defineProperty(window, "requestAnimationFrame", { get: () => request, set(ask) { request = timed(ask); } });
  const { transferFromImageBitmap } = ImageBitmapRenderingContext.prototype;
  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
    transferFromImageBitmap.call(this, bitmap);
    probe.frames.push({ begun, ended: now() });
  };

  const has = (packet, text) => packet.text.toLowerCase().includes(text.toLowerCase());

  // The end of the first frame begun after Python sent `text`.
  probe.drawn = (text, since = 0) => {
    const sent = probe.packets.find((packet) => packet.at > since && has(packet, text));
    return sent && probe.frames.find(({ begun }) => begun > sent.at)?.ended;
  };
  probe.tap = (text) => probe.drawn(text, probe.released) - probe.released;
})();
