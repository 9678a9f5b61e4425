// Reads QR codes with the camera. Its picture lies over a gap that the screen leaves, and takes no touch.
const SIDES = [720, 480];
const PAUSE_MS = 80;
const OPTIONS = { formats: ["QRCode"], maxNumberOfSymbols: 1, tryInvert: false, tryDownscale: false };
/** `gap` in screens/codes/camera.py leaves as much. */
export const SIDE = "max(96px, min(100vw - 24px, 100vh - 340px, 436px))";
const scanners = new WeakMap();
let decoder = null;

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Shows an element in the gap until `signal` aborts. */
export function lay(signal, element, style) {
  element.style.cssText = `position:fixed;z-index:9999;top:60px;left:50%;transform:translateX(-50%);
    width:${SIDE};height:${SIDE};pointer-events:none;${style}`;
  if (!signal.aborted) document.body.appendChild(element);
  signal.addEventListener("abort", () => element.remove());
  return element;
}

function loadDecoder() {
  decoder ??= new Promise((onload, onerror) => {
    const src = new URL("vendor/zxing.js", import.meta.url);
    document.head.appendChild(Object.assign(document.createElement("script"), { src, onload, onerror }));
  })
    .then(() => {
      // Left to itself, it would fetch its other half from the internet.
      const locateFile = (name) => new URL(`vendor/${name}`, import.meta.url).href;
      return ZXingWASM.prepareZXingModule({ overrides: { locateFile }, fireImmediately: true });
    })
    .catch((error) => {
      decoder = null;
      throw error;
    });
  return decoder;
}

export async function textIn(image) {
  await loadDecoder();
  return (await ZXingWASM.readBarcodes(image, OPTIONS))[0]?.text;
}

function newScanner(signal) {
  const video = Object.assign(document.createElement("video"), { id: "viewfinder", muted: true, playsInline: true });
  lay(signal, video, "object-fit:cover;background:#000");
  signal.addEventListener("abort", () => release(video));
  const pad = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return { video, pad, last: null, misses: 0 };
}

function release(video) {
  video.srcObject?.getTracks().forEach((track) => track.stop());
  video.srcObject = null;
}

async function open(video) {
  const wanted = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wanted });
  video.play().catch(() => {});
}

/** Reads the square in view. After a miss it tries another size, which often gets through a screen's moiré. */
async function decode(scanner) {
  const { video, pad } = scanner;
  const seen = Math.min(video.videoWidth, video.videoHeight);
  if (!seen || video.readyState < video.HAVE_CURRENT_DATA) return null;
  const side = (pad.canvas.width = pad.canvas.height = Math.min(seen, SIDES[scanner.misses % SIDES.length]));
  pad.drawImage(video, (video.videoWidth - seen) / 2, (video.videoHeight - seen) / 2, seen, seen, 0, 0, side, side);
  const text = await textIn(pad.getImageData(0, 0, side, side));
  if (!text) scanner.misses++;
  return text;
}

/** Gives the next text that differs from the last one, or a fault, or null once `signal` aborts. */
export async function scan(signal, rest) {
  if (!navigator.mediaDevices?.getUserMedia) return { fault: isSecureContext ? "missing" : "insecure" };
  if (!scanners.has(signal)) scanners.set(signal, newScanner(signal));
  const scanner = scanners.get(signal);
  await loadDecoder();
  while (!signal.aborted) {
    if (document.visibilityState !== "visible") release(scanner.video);
    else if (!scanner.video.srcObject?.active) await open(scanner.video);
    else {
      const text = await decode(scanner);
      if (text && text !== scanner.last) return { text: (scanner.last = text) };
    }
    if (!signal.aborted) await pause(document.hidden ? PAUSE_MS : (rest ?? PAUSE_MS));
  }
  release(scanner.video);
  return null;
}
