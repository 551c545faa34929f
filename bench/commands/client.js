import { Buffer } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { Client } from 'undici';

/** One kept-alive connection. Every write has an idempotency key, and every answer is parsed. */
export function connect(url) {
  const client = new Client(url);
  const send = (method, token, path, body) =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${token}` };
      if (body) Object.assign(headers, { 'content-type': 'application/json', 'idempotency-key': randomUUID() });
      const chunks = [];
      let status;
      // Not `request`: its streams would take more of the cores that the client shares with the server.
      client.dispatch(
        { method, path, headers, body: body && JSON.stringify(body) },
        {
          onConnect() {},
          onError: reject,
          onHeaders: (code) => (status = code) > 0,
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete() {
            const text = Buffer.concat(chunks).toString();
            if (status < 300) resolve(JSON.parse(text));
            else reject(new Error(`${method} ${path} answered ${status}: ${text}`));
          },
        },
      );
    });
  return {
    get: (token, path) => send('GET', token, path),
    post: (token, path, body) => send('POST', token, path, body),
    close: () => client.close(),
  };
}
