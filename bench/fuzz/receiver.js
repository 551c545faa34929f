// The service connects to the addresses that it is given, so it is given none but this receiver's.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { placesIn } from './spoil.js';

const NOT_URLS = ['', 'not a url', '://', 'http://', 'http://[', 'http://a b/', '\0', '\ud800'];
const PATHS = ['ok', 'ok', 'ok?a=%00#b', 'ñ/ 🎲', 'refuses', 'gone', 'x'.repeat(3000)];
const STATUSES = { '/refuses': 500, '/gone': 410 };

export async function startReceiver({ oneIn, any }) {
  let received = 0;
  const server = createServer((request, response) => {
    received++;
    request.resume().on('end', () => response.writeHead(STATUSES[request.url] ?? 204).end());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    received: () => received,
    /** Replaces every text in a JSON body that is a URL, or stands anywhere under a field for a URL or a host. */
    confine(body) {
      const places = placesIn(body);
      const fields = places.filter(([, key]) => /url|uri$|host$|address/i.test(key));
      const urls = places.filter(([holder, key]) =>
        /^\s*[a-z]+:[/\\]/i.test(typeof holder[key] === 'string' ? holder[key] : ''),
      );
      for (const [holder, key] of [...urls, ...fields, ...fields.flatMap(([parent, name]) => placesIn(parent[name]))]) {
        if (typeof holder[key] === 'string') holder[key] = oneIn(5) ? any(NOT_URLS) : `${origin}/${any(PATHS)}`;
      }
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
