// A message as a moving QR code, and back. Frames are RaptorQ packets: any will do, once there are enough.
// docs/nearby.md has their format, and larpref/sync/moving_format.py that of the message.
import { SIDE, lay, pause, scan } from "./camera.js";
import startRaptor, { Decoder, Encoder } from "./vendor/raptorq.js";
import { encode } from "./vendor/uqr.js";

const PREFIX = "LARPNEAR1-";
const ANY_FORMAT = /^LARPNEAR\d+-/;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const MAX_BYTES = 64000;
/** The largest makes a code 77 squares wide. */
const SYMBOL = { least: 64, most: 448 };
const HEAD = 12;
const PACKET_HEAD = 4;
const FRAME_MS = 100;
const LOOK_MS = 15;
const QUIET_ZONE = 4;
let raptor = null;

function loadRaptor() {
  raptor ??= startRaptor().catch((error) => {
    raptor = null;
    throw error;
  });
  return raptor;
}

/** The same bits in groups of another width. What is left over is padded, or else dropped. */
function regrouped(values, from, to, padded) {
  const groups = [];
  let held = 0;
  let bits = 0;
  for (const value of values) {
    held = ((held << from) | value) & 0xffff;
    for (bits += from; bits >= to; bits -= to) groups.push((held >> (bits - to)) & ((1 << to) - 1));
  }
  if (padded && bits) groups.push((held << (to - bits)) & ((1 << to) - 1));
  return groups;
}

function symbolSize(length) {
  const even = length / Math.ceil(length / SYMBOL.most);
  return Math.max(SYMBOL.least, 8 * Math.ceil(even / 8));
}

/** Gives the text of a message's nth frame, shown `age` ms after the message was written. */
export async function framer({ message, id }) {
  await loadRaptor();
  const bytes = Uint8Array.from(atob(message), (char) => char.charCodeAt(0));
  const size = symbolSize(bytes.length);
  const encoder = Encoder.with_defaults(bytes, size);
  const packets = encoder.encode(3 * Math.ceil(bytes.length / size) + 8);
  encoder.free();
  return (n, age) => {
    const head = new DataView(new ArrayBuffer(HEAD));
    [id, bytes.length, Math.min(age, 2 ** 32 - 1)].forEach((field, place) => head.setUint32(4 * place, field));
    const frame = [...new Uint8Array(head.buffer), ...packets[n % packets.length]];
    return PREFIX + regrouped(frame, 8, 5, true).map((value) => LETTERS[value]).join("");
  };
}

function parsed(text) {
  if (!ANY_FORMAT.test(text)) return { refused: "foreign" };
  if (!text.startsWith(PREFIX)) return { refused: "newer" };
  const values = Array.from(text.slice(PREFIX.length), (letter) => LETTERS.indexOf(letter));
  const bytes = Uint8Array.from(regrouped(values, 5, 8, false));
  if (values.includes(-1) || bytes.length < HEAD) return { refused: "damaged" };
  const [id, length, age] = [0, 4, 8].map((place) => new DataView(bytes.buffer).getUint32(place));
  if (length > MAX_BYTES) return { refused: "too_large" };
  const packet = bytes.slice(HEAD);
  // The decoder trusts its packets: they must be of its size, and of the only block.
  const sound = length > 0 && packet.length === PACKET_HEAD + symbolSize(length) && packet[0] === 0;
  return sound ? { id, length, age, packet } : { refused: "damaged" };
}

/** Gives a function that takes a frame's text, and tells the `progress`, the `message`, or why it is `refused`. */
export async function collector(skip) {
  await loadRaptor();
  let held = null;
  return (text) => {
    const { refused, id, length, age, packet } = parsed(text);
    if (refused) return { refused };
    if (id === skip) return {};
    const size = symbolSize(length);
    if (held?.id !== id || held.length !== length) {
      held?.decoder.free();
      held = { id, length, seen: new Set(), decoder: Decoder.with_defaults(BigInt(length), size) };
    }
    const number = packet.slice(0, PACKET_HEAD).join();
    if (held.seen.has(number)) return {};
    held.seen.add(number);
    let bytes;
    try {
      bytes = held.decoder.decode(packet);
    } catch {
      held = null;
      return { refused: "damaged" };
    }
    if (!bytes) return { progress: Math.min(0.99, held.seen.size / Math.ceil(length / size)) };
    held.decoder.free();
    held = null;
    return { progress: 1, id, age, message: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  };
}

function stayAwake(signal) {
  if (signal.aborted) return;
  larpref.handlers.awake({ exchanging: true });
  signal.addEventListener("abort", () => larpref.handlers.awake({ exchanging: false }));
}

/** Any mask suits compressed bytes, and choosing the best is most of the work. */
export function draw(canvas, text, maskPattern) {
  const { size, data } = encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE, maskPattern });
  const image = new ImageData(size, size);
  image.data.fill(255);
  data.flat().forEach((dark, place) => dark && image.data.fill(0, 4 * place, 4 * place + 3));
  if (canvas.width !== size) canvas.width = canvas.height = size;
  canvas.getContext("2d").putImageData(image, 0, 0);
}

/** Until `signal` aborts. */
export async function show(signal, { label, age, ...sealed }) {
  const written = performance.now() - age;
  const frame = await framer(sealed);
  const canvas = Object.assign(document.createElement("canvas"), { id: "moving-code" });
  lay(signal, canvas, "image-rendering:pixelated");
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", label);
  stayAwake(signal);
  for (let n = 0; !signal.aborted; n++) {
    const start = performance.now();
    if (!document.hidden) draw(canvas, frame(n, start - written), n % 8);
    await pause(FRAME_MS - (performance.now() - start));
  }
  return null;
}

function progressBar(signal, { label, colour, track }) {
  const bar = Object.assign(document.createElement("div"), { id: "moving-progress" });
  lay(signal, bar, `top:calc(64px + ${SIDE});height:14px`);
  bar.setAttribute("role", "progressbar");
  bar.setAttribute("aria-label", label);
  const set = (share) => {
    const percent = Math.round(100 * share);
    bar.setAttribute("aria-valuenow", percent);
    bar.style.background = `linear-gradient(to right, ${colour} ${percent}%, ${track} 0)`;
  };
  set(0);
  return set;
}

const readers = new WeakMap();

/** Gives a whole message, or a frame's refusal, after which it can go on. The message `skip` is read already. */
export async function read(signal, { skip, ...look }) {
  if (!readers.has(signal)) {
    readers.set(signal, { take: await collector(skip), setBar: progressBar(signal, look) });
    stayAwake(signal);
  }
  const reader = readers.get(signal);
  for (;;) {
    const seen = await scan(signal, LOOK_MS);
    if (!seen?.text) return seen;
    const { progress, ...answer } = reader.take(seen.text);
    if (progress) reader.setBar(progress);
    if (answer.message) return answer;
    if (answer.refused && answer.refused !== reader.refused) return { refused: (reader.refused = answer.refused) };
  }
}
