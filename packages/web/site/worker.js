// Keeps the site for when there is no network. The build puts the version of the page in front of this, as VERSION.
//
// A new version is fetched beside the old one, and takes over only once every window of the old one has been closed.
// So it never comes in the middle of play. The tables are in IndexedDB, which no update touches.

const PREFIX = `castlog ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const FILES = ["./", "manifest.json", "icon.png"];

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
}

async function dropOlder() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

async function answer(request) {
  const url = request.url.replace(/index\.html(?=\?|$)/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
