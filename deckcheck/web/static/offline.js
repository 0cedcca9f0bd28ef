// The service worker. It keeps one whole build, so the page works with no network and never mixes
// two builds' files. The build puts SITE, with its id and its files, above this text.
const PREFIX = `deckcheck ${registration.scope} `;
const CACHE = PREFIX + SITE.build;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropEarlierBuilds() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

async function kept(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === registration.scope ? "index.html" : address;
  const reply = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html, and a browser refuses a redirected reply for a page.
  return reply?.redirected ? new Response(reply.body, reply) : (reply ?? fetch(request));
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropEarlierBuilds()));
addEventListener("fetch", (event) => event.respondWith(kept(event.request)));
