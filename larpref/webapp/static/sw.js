// Serves the accepted build from the cache that the page fills. This file is the same for every build, so the
// browser's own way of replacing it never changes the version that the user runs.
const BASE = new URL(registration.scope);
const cacheName = `larpref:${BASE.pathname}:files`;
const stored = (name) => caches.match(new URL(`stored/${name}`, BASE).href, { cacheName });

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

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(BASE.href) || url.search === "?fresh") return;
  event.respondWith(answer(event.request, url.pathname.slice(BASE.pathname.length) || "index.html"));
});
