import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A proxy in front of a database of ours. While it is shut, connections stay open and nothing passes either way. */
export async function valveBefore(databaseUrl) {
  const url = new URL(databaseUrl);
  const [port, host] = [Number(url.port), url.hostname];
  const sockets = new Set();
  let held;
  const pass = (deed) => (held ? held.push(deed) : deed());
  function join(from, to) {
    sockets.add(from);
    from.on('data', (bytes) => pass(() => to.write(bytes))).on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      pass(() => to.end());
    });
  }
  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ port, host, noDelay: true });
    join(client, database);
    join(database, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = server.address().port;
  return {
    url: url.href,
    shut: () => (held = []),
    /** What was held arrives late, even if its sender has given up. */
    open() {
      for (const deed of held) deed();
      held = undefined;
    },
    remove() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
