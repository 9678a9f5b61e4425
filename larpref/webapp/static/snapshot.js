// Python's memory with the app imported: making it, and starting from it. This uses internals of Pyodide.
import { BASE, get, loadRuntime, nativeNames } from "./runtime.js";

const cacheName = `larpref:${BASE.pathname}:snapshot`;
const PAGE = 65536;
const urlOf = (key) => new URL(`snapshot/${key}`, BASE).href;

// Each step is reversible, so a change to any one word always shows.
export function checksum(bytes, sum = 0) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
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

const partsOf = (header, memory, spans) => [header, ...spans.map((span) => memory.subarray(...span))];
const checksumOf = (parts) => parts.reduce((sum, part) => checksum(part, sum), 0);

export async function make(build, key) {
  const stubs = nativeNames(build.native, true).map((name) => [`${name}.so`, new Uint8Array()]);
  const createPyodideModule = linked(build.native, () => {});
  const pyodide = await loadRuntime(build, stubs, { _makeSnapshot: true, createPyodideModule });
  const instance = pyodide._module;
  const before = outside(instance);
  pyodide.runPython(`import sys; sys.path.append('/app'); import boot; boot.prepare('${build.snapshot.preload}')`);
  if (outside(instance) !== before) throw new Error(`Imports went from ${before} to ${outside(instance)}`);
  const whole = pyodide.makeMemorySnapshot();
  const header = whole.subarray(0, whole.length - instance.HEAP8.length);
  const memory = whole.subarray(header.length);
  // The stack is empty between two calls, and nothing lies past the heap's end.
  const spans = [[0, instance._emscripten_stack_get_end()], [instance._emscripten_stack_get_base(), instance._sbrk(0)]];
  const parts = partsOf(header, memory, spans);
  const facts = {
    header: header.length, spans, checksum: checksumOf(parts),
    memory: memory.length, functions: instance.wasmTable.length,
  };
  const cache = await caches.open(cacheName);
  await cache.put(urlOf(key), new Response(new Blob(parts), { headers: { Facts: JSON.stringify(facts) } }));
}

export const stored = (key) => caches.match(urlOf(key), { cacheName });
export const drop = () => caches.delete(cacheName);

// Memory costs most when first touched, so one small buffer is used over and over where the browser allows.
async function* chunksOf({ body }) {
  let reader, buffer;
  try {
    reader = body.getReader({ mode: "byob" });
    buffer = new ArrayBuffer(16 * PAGE);
  } catch {
    reader = body.getReader();
  }
  for (let part; !(part = await reader.read(buffer && new Uint8Array(buffer))).done; ) {
    yield part.value;
    buffer &&= part.value.buffer;
  }
}

async function fill(parts, response, expected) {
  const room = [...parts];
  for await (let chunk of chunksOf(response)) {
    while (chunk.length && room.length) {
      const length = Math.min(chunk.length, room[0].length);
      room[0].set(chunk.subarray(0, length));
      chunk = chunk.subarray(length);
      if (!(room[0] = room[0].subarray(length)).length) room.shift();
    }
  }
  if (room.length || checksumOf(parts) !== expected) throw new Error("The snapshot is damaged");
}

// The bytes go straight to the instance's memory. Pyodide, which would copy them again, gets only their header.
export async function restore(build, response) {
  const facts = JSON.parse(response.headers.get("Facts"));
  const header = new Uint8Array(facts.header);
  const createPyodideModule = linked(build.native, async (instance) => {
    if (instance.wasmTable.length !== facts.functions) throw new Error("The snapshot was linked otherwise");
    if (facts.memory > instance.HEAP8.length && !instance.growMemory(facts.memory)) throw new Error("No memory");
    await fill(partsOf(header, instance.HEAPU8, facts.spans), response, facts.checksum);
  });
  return loadRuntime(build, [], { _loadSnapshot: header, createPyodideModule });
}
