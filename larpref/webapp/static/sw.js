// Serves the accepted build from the cache that the page fills. This file is the same for every build, so the
// browser's own way of replacing it never changes the version that the user runs.
const BASE = new URL(registration.scope);
const stored = (name, cache = "files") =>
  caches.match(new URL(`stored/${name}`, BASE).href, { cacheName: `larpref:${BASE.pathname}:${cache}` });

// Read again for each page: a page that accepts another build then reloads.
let accepted;

async function answer(request, path) {
  try {
    if (request.mode === "navigate" || !accepted) accepted = await (await stored("accepted"))?.json();
    const file = accepted?.files[path];
    const response = file && (await stored(file.hash));
    if (response) return response;
  } catch (error) {
    console.error(error);
  }
  return fetch(request);
}

// For kept_vitals.js. This is the only header that a page can read of itself.
async function withVitalsSerial(page) {
  const serial = stored("vitals", "vitals").then((copy) => Number(copy?.headers.get("Serial") ?? 0), () => NaN);
  const response = await page;
  if (response.type !== "default") return response;
  return new Response(response.body, { headers: [...response.headers, ["Server-Timing", `vitals;desc=${await serial}`]] });
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(BASE.href) || url.search === "?fresh") return;
  const path = url.pathname.slice(BASE.pathname.length) || "index.html";
  const response = answer(event.request, path);
  event.respondWith(path === "index.html" ? withVitalsSerial(response) : response);
});
