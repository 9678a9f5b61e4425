// Between this page and its Python worker: Flet's packets, calls to `larpref.handlers`, and events.
const BASE = new URL(".", location.href);
let python = null;
let sayAnswered;
const answered = new Promise((resolve) => { sayAnswered = resolve; });

window.larpref = {
  base: BASE.pathname,
  handlers: {},
  emit: (name, value) => python?.postMessage({ event: name, json: JSON.stringify(value ?? null) }),
};

async function answerCall({ id, call, json }) {
  try {
    if (!Object.hasOwn(larpref.handlers, call)) throw new Error(`No handler is named ${call}`);
    const result = await larpref.handlers[call](JSON.parse(json ?? "null"));
    python.postMessage({ id, json: JSON.stringify(result ?? null) });
  } catch (error) {
    python.postMessage({ id, error: String(error) });
  }
}

// Resolves once the app waits for Flutter. Flet's client calls the three globals.
function startPython() {
  let deliver = null;
  python = new Worker("worker.js", { type: "module" });
  // Handed over now, as this thread is too busy with Flutter to answer calls while Python starts.
  const kept = JSON.stringify({ spare: larpref.handlers.read_spare(), restart: larpref.lastRestart });
  python.postMessage({ start: { build: snapshots.build, snapshot: snapshots.begin(), kept, url: document.URL } });
  const started = new Promise((resolve, reject) => {
    python.onerror = (event) => reject(event.message ?? "worker.js");
    python.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) {
        pacing.notePacket();
        sayAnswered(deliver?.(data));
      } else if (data.call) pacing.afterAnswer(() => answerCall(data));
      else if (data.started) resolve();
      else if ("restored" in data) snapshots.started(data.restored);
      else if (data.crashed) snapshots.crashed();
      else reject(data.failed);
    };
  });
  // The worker holds Flutter's first packets until Python is up, which then need not wait for this thread.
  window.jsConnect = async (_app, _args, onMessage) => { deliver = onMessage; };
  window.jsSend = async (_app, packet) => python.postMessage(packet, [packet.buffer]);
  window.jsDisconnect = async () => { deliver = null; };
  return started;
}
