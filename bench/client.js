// HTTP for drills and for spectators, on node:http: it costs a fraction of fetch, and never retries by itself.
import { Agent, request } from 'node:http';

const SILENCE_MS = 60_000;
// Shorter than the service's keep-alive, so that no request meets a connection just being closed.
const agent = new Agent({ keepAlive: true, timeout: 30_000 });

/** A POST when there is a body. Rejects when the connection fails, or stays silent for a minute. */
export function send(url, { token, body, key, headers } = {}) {
  const all = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(key && { 'idempotency-key': key }),
    ...headers,
  };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: body ? 'POST' : 'GET', headers: all, agent, timeout: SILENCE_MS });
    sent.on('timeout', () => sent.destroy(new Error(`No answer from ${url} in ${SILENCE_MS / 1000} s`)));
    sent.on('error', reject).on('response', (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (part) => (text += part));
      response.on('error', reject).on('end', () => {
        resolve({ url, status: response.statusCode, headers: response.headers, body: JSON.parse(text) });
      });
    });
    sent.end(body && JSON.stringify(body));
  });
}

/** The body of an answer that must be a success. */
export function ok({ url, status, body }) {
  if (status >= 300) throw new Error(`${url}: ${status} ${JSON.stringify(body)}`);
  return body;
}

/** Opens an event stream, and calls `hear` with each message's id and its data as text. It never reconnects. */
export function follow(url, token, hear) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { headers: token && { authorization: `Bearer ${token}` }, agent: false });
    sent.on('error', reject).on('response', (response) => {
      if (response.statusCode !== 200) return reject(new Error(`${url}: ${response.resume().statusCode}`));
      const stream = { isOpen: true, close: () => sent.destroy() };
      let rest = '';
      response.setEncoding('utf8').on('data', (part) => {
        const messages = (rest + part).split('\n\n');
        rest = messages.pop();
        for (const message of messages) {
          const start = /^id: (\d+)\ndata: /.exec(message);
          if (start) hear(Number(start[1]), message.slice(start[0].length));
        }
      });
      response.on('error', () => undefined).on('close', () => (stream.isOpen = false));
      resolve(stream);
    });
    sent.end();
  });
}
