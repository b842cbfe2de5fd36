// A service worker that answers with the page and its game when there is no network.
const FILES = ['index.html', 'theme.css', 'post.js', 'standalone/snake.js'];

self.addEventListener('install', (event) => {
  event.waitUntil(caches.open('offline').then((cache) => cache.addAll(FILES)));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const cached = () => caches.match(request.mode === 'navigate' ? 'index.html' : request);
  event.respondWith(fetch(request).catch(cached));
});
