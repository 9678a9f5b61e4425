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

// `more` are promises of other files, and `options` go to Pyodide.
export async function loadRuntime({ archives, native, runtime }, more, options = {}) {
  self.larprefNative = Object.keys(native).join(" ");
  const files = Promise.all([
    ...["packages", "app"].map(async (name) => [`${name}.zip`, await bytesOf(await getArchive(archives[name]))]),
    ...more,
    get("python/boot.py").then(async (response) => ["boot.py", await bytesOf(response)]),
  ]);
  const stdLibURL = URL.createObjectURL(await (await getArchive(archives.stdlib)).blob());
  const [pyodide, contents] = await Promise.all([
    loadPyodide({
      indexURL: new URL("pyodide/", BASE).href,
      lockFileContents: { info: runtime, packages: {} },
      stdLibURL,
      ...options,
    }),
    files,
  ]).finally(() => URL.revokeObjectURL(stdLibURL));
  pyodide.FS.mkdir("/app");
  contents.forEach((file) => write(pyodide, file));
  return pyodide;
}
