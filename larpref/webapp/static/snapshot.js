// Python's memory with the app imported: making it, and starting from it. This uses internals of Pyodide.
import { BASE, get, loadRuntime, nativeNames } from "./runtime.js";

const cacheName = `larpref:${BASE.pathname}:snapshot`;
const PAGE = 65536;
const urlOf = (key) => new URL(`snapshot/${key}`, BASE).href;

// Each step is reversible, so a change to any one word always shows.
export function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = bytes.length;
  for (let start = 0; start < words.length; start += PAGE) sum = mixed(sum, words.subarray(start, start + PAGE));
  return sum;
}

function mixed(sum, words) {
  for (let i = 0; i < words.length; i++) sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ words[i], 0x9e3779b1);
  return sum;
}

// The memory points into the native modules' data and functions, so they must lie where they did. Linked in
// one order before anything else is allocated, they do. `ready` sees the instance before Python does.
function linked(native, ready) {
  const names = nativeNames(native, true);
  const compiled = Promise.all(names.map((name) => WebAssembly.compileStreaming(get(`python/${name}.wasm`))));
  const script = import("./pyodide/pyodide.asm.mjs");
  return async (settings) => {
    const [{ default: create }, modules] = await Promise.all([script, compiled]);
    const link = (instance) => names.forEach((name, i) => {
      const file = `/app/${name}.so`;
      instance.preloadedWasm[file] = instance.loadWebAssemblyModule(modules[i], { nodelete: true }, file, {});
    });
    const instance = await create({ ...settings, preRun: [...settings.preRun, link] });
    await ready(instance);
    return instance;
  };
}

// What the memory refers to, but does not hold.
const outside = (instance) => `${instance.wasmTable.length} functions, ${instance._hiwire_num_refs()} objects`;

export async function make(build, key) {
  const stubs = nativeNames(build.native, true).map((name) => [`${name}.so`, new Uint8Array()]);
  const createPyodideModule = linked(build.native, () => {});
  const pyodide = await loadRuntime(build, stubs, { _makeSnapshot: true, createPyodideModule });
  const instance = pyodide._module;
  const before = outside(instance);
  pyodide.runPython(`import sys; sys.path.append('/app'); import boot; boot.prepare('${build.snapshot.preload}')`);
  if (outside(instance) !== before) throw new Error(`Imports went from ${before} to ${outside(instance)}`);
  const whole = pyodide.makeMemorySnapshot();
  const unused = Math.floor((instance.HEAP8.length - instance._sbrk(0)) / PAGE) * PAGE;
  const bytes = whole.subarray(0, whole.length - unused);
  const facts = {
    length: bytes.length, checksum: checksum(bytes),
    memory: instance.HEAP8.length, functions: instance.wasmTable.length,
  };
  const cache = await caches.open(cacheName);
  await cache.put(urlOf(key), new Response(bytes, { headers: { Facts: JSON.stringify(facts) } }));
}

export const stored = (key) => caches.match(urlOf(key), { cacheName });
export const drop = () => caches.delete(cacheName);

async function fill(bytes, response, expected) {
  let length = 0;
  for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; ) {
    bytes.set(part.value, length);
    length += part.value.length;
  }
  if (length !== bytes.length || checksum(bytes) !== expected) throw new Error("The snapshot is damaged");
}

// Pyodide would wait for the bytes before it compiles anything, so it is given them empty.
export async function restore(build, response) {
  const facts = JSON.parse(response.headers.get("Facts"));
  const _loadSnapshot = new Uint8Array(facts.length);
  const filled = fill(_loadSnapshot, response, facts.checksum);
  const createPyodideModule = linked(build.native, async (instance) => {
    if (instance.wasmTable.length !== facts.functions) throw new Error("The snapshot was linked otherwise");
    if (facts.memory > instance.HEAP8.length && !instance.growMemory(facts.memory)) throw new Error("No memory");
    await filled;
  });
  const [pyodide] = await Promise.all([loadRuntime(build, [], { _loadSnapshot, createPyodideModule }), filled]);
  // The settings would keep these bytes for as long as Python runs.
  delete pyodide._api.config._loadSnapshot;
  return pyodide;
}
