// Loads Pyodide with the app's files, for worker.js and maker.js. Archives come from the bytecode cache once
// boot.py has stored them there.
import { loadPyodide } from "./pyodide/pyodide.mjs";

export const BASE = new URL(".", location.href);
export const BYTECODE = `larpref:${BASE.pathname}:bytecode`;
export const bytecodeUrl = (archive) => new URL(`bytecode/${archive.key}`, BASE).href;
export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

export async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

async function getArchive(archive) {
  const compiled = await self.caches?.match(bytecodeUrl(archive), { cacheName: BYTECODE }).catch(() => null);
  return compiled ?? get(archive.path);
}

// `native` tells of each module whether the start needs it.
export const nativeNames = (native, atStart) => Object.keys(native).filter((name) => native[name] === atStart);
export const nativeFile = async (name) => [`${name}.so`, await bytesOf(await get(`python/${name}.wasm`))];
export const write = (pyodide, [name, bytes]) => pyodide.FS.writeFile(`/app/${name}`, bytes, { canOwn: true });

// A start from the snapshot seldom opens an archive, so each is read on first use, or else by `readArchives`.
const unread = [];
export const readArchives = () => Promise.all(unread.splice(0).map((read) => read()));

function writeUnread({ FS }, path, blob) {
  let bytes;
  FS.writeFile(path, "");
  Object.defineProperties(FS.lookupPath(path).node, {
    usedBytes: { value: blob.size },
    contents: { get: () => (bytes ??= new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob))) },
  });
  unread.push(async () => { bytes ??= await bytesOf(blob); });
}

// Chrome keeps the first machine code that it makes of Python, fitted to what ran until then. If that was not a
// start from the snapshot, every such start would throw it away, several times. A copied response has none kept.
function keepNoMachineCode() {
  const { instantiateStreaming } = WebAssembly;
  const copy = (response) => new Response(response.body, response);
  WebAssembly.instantiateStreaming = async (source, imports) => instantiateStreaming(copy(await source), imports);
}

// `more` are promises of other files, and `options` go to Pyodide.
export async function loadRuntime({ archives, native, runtime }, more, options = {}) {
  self.larprefNative = Object.keys(native).join(" ");
  if (!options._loadSnapshot) keepNoMachineCode();
  const blobs = ["stdlib", "packages", "app"].map(async (name) => (await getArchive(archives[name])).blob());
  const files = Promise.all([...more, get("python/boot.py").then(async (file) => ["boot.py", await bytesOf(file)])]);
  const stdLibURL = options.stdLibURL ?? URL.createObjectURL(await blobs[0]);
  const [pyodide, contents, stdlib, packages, app] = await Promise.all([
    loadPyodide({
      indexURL: new URL("pyodide/", BASE).href,
      lockFileContents: { info: runtime, packages: {} },
      stdLibURL,
      ...options,
    }),
    files,
    ...blobs,
  ]).finally(() => URL.revokeObjectURL(stdLibURL));
  pyodide.FS.mkdir("/app");
  contents.forEach((file) => write(pyodide, file));
  writeUnread(pyodide, "/app/packages.zip", packages);
  writeUnread(pyodide, "/app/app.zip", app);
  if (options.stdLibURL) writeUnread(pyodide, `/lib/python${runtime.python.split(".", 2).join("")}.zip`, stdlib);
  return pyodide;
}
