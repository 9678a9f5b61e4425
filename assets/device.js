// The page's half of larpref/ui/browser: what a worker cannot reach.
(() => {
  const { handlers } = window.larpref;
  const emit = (name, value) => window.larpref.emit(name, value);
  const base = new URL(".", document.baseURI).pathname;
  const visible = () => document.visibilityState === "visible";

  handlers.keep_loading = (page) => localStorage.setItem(`larpref:${base}:loading`, JSON.stringify(page));

  document.addEventListener("visibilitychange", () => emit("visible", visible()));
  addEventListener("online", () => emit("online"));

  // Storage and installation

  let installPrompt = null;
  let installed = matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    emit("status", null);
  });

  addEventListener("appinstalled", async () => {
    installed = true;
    installPrompt = null;
    await handlers.persist();
    emit("status", null);
  });

  handlers.install = () => {
    // A prompt serves once, and its answer is not awaited, so that the app goes on meanwhile.
    installPrompt?.prompt().catch(() => {});
    installPrompt = null;
  };

  handlers.persist = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

  handlers.device = async () => {
    const room = await navigator.storage?.estimate?.().catch(() => null);
    return {
      installed,
      in_app: larpref.inApp,
      installable: installPrompt !== null,
      apple: navigator.vendor.startsWith("Apple"),
      persisted: (await navigator.storage?.persisted?.().catch(() => false)) ?? false,
      megabytes: room ? { used: Math.round(room.usage / 1e6), quota: Math.round(room.quota / 1e6) } : null,
    };
  };

  // Scanning. The picture lies over a gap that the scan screen leaves, and takes no touch.

  const SCAN_SIDES = [720, 480];
  const SCAN_PAUSE_MS = 80;
  const CAMERA_FAULTS = { NotAllowedError: "denied", SecurityError: "denied", NotFoundError: "missing" };
  let decoder = null;
  let scanner = null;

  function loadDecoder() {
    decoder ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: "vendor/jsQR.js", onload: resolve });
      script.onerror = () => { decoder = null; reject(new Error("jsQR did not load")); };
      document.head.appendChild(script);
    });
    return decoder;
  }

  function newScanner() {
    const video = Object.assign(document.createElement("video"), { id: "viewfinder", muted: true, playsInline: true });
    const side = "max(96px, min(100vw - 24px, 100vh - 340px, 436px))";
    video.style.cssText = `position:fixed;z-index:9999;top:60px;left:50%;transform:translateX(-50%);
      width:${side};height:${side};object-fit:cover;background:#000;pointer-events:none`;
    document.body.appendChild(video);
    const pad = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    return { video, pad, last: null };
  }

  function releaseCamera({ video }) {
    video.srcObject?.getTracks().forEach((track) => track.stop());
    video.srcObject = null;
  }

  async function openCamera({ video }) {
    const wanted = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wanted });
    video.play().catch(() => {});
  }

  /** Reads the square in view. A smaller copy often gets through the moiré of a filmed screen. */
  function decodeFrame({ video, pad }, most) {
    const seen = Math.min(video.videoWidth, video.videoHeight);
    if (!seen || video.readyState < video.HAVE_CURRENT_DATA) return null;
    const side = (pad.canvas.width = pad.canvas.height = Math.min(seen, most));
    pad.drawImage(video, (video.videoWidth - seen) / 2, (video.videoHeight - seen) / 2, seen, seen, 0, 0, side, side);
    return jsQR(pad.getImageData(0, 0, side, side).data, side, side, { inversionAttempts: "dontInvert" })?.data;
  }

  /** Gives the next text that differs from the last one, or a fault, or null once stopped. */
  handlers.scan = async () => {
    if (!navigator.mediaDevices?.getUserMedia) return { fault: isSecureContext ? "missing" : "insecure" };
    const mine = (scanner ??= newScanner());
    try {
      await loadDecoder();
      for (let attempt = 0; scanner === mine; attempt++) {
        if (!visible()) releaseCamera(mine);
        else if (!mine.video.srcObject?.active) await openCamera(mine);
        else {
          const text = decodeFrame(mine, SCAN_SIDES[attempt % SCAN_SIDES.length]);
          if (text && text !== mine.last) return { text: (mine.last = text) };
        }
        if (scanner === mine) await new Promise((resolve) => setTimeout(resolve, SCAN_PAUSE_MS));
      }
      releaseCamera(mine);
      return null;
    } catch (error) {
      if (scanner !== mine) return null;
      handlers.stop_scan();
      return { fault: CAMERA_FAULTS[error.name] ?? "failed" };
    }
  };

  handlers.stop_scan = () => {
    if (!scanner) return;
    releaseCamera(scanner);
    scanner.video.remove();
    scanner = null;
  };
})();
