// Sends exactly the bytes that it is given, which bench/client.js would not.
import { Buffer } from 'node:buffer';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';

/** Stands for a raw NUL byte in a path or a header, where node:http refuses to write one. */
export const NUL = '~NUL~';
const OVERSIZE_BYTES = 64 * 1024 * 1024;
const SILENCE_MS = 120_000;
const agent = new Agent({ keepAlive: true, timeout: 30_000 });

function connectWithNul({ host, port }) {
  const socket = connect(port, host);
  const write = socket.write.bind(socket);
  socket.write = (chunk, ...rest) => write(typeof chunk === 'string' ? chunk.replaceAll(NUL, '\0') : chunk, ...rest);
  return socket;
}

/** An `oversize` request declares 64 MiB and sends only its body, so its answer must come before the rest is read. */
export function exchange(origin, { method, path, headers = {}, bytes, oversize }) {
  const hasNul = [path, ...Object.values(headers)].some((text) => text.includes(NUL));
  const length = bytes && { 'content-length': oversize ? OVERSIZE_BYTES : bytes.length };
  const options = { method, path, headers: { ...headers, ...length }, timeout: SILENCE_MS };
  return new Promise((resolve, reject) => {
    const sent = request(origin, { ...options, ...(hasNul ? { createConnection: connectWithNul } : { agent }) });
    sent.on('timeout', () => sent.destroy(new Error(`No answer in ${SILENCE_MS / 1000} s`)));
    sent.on('error', reject).on('response', (response) => {
      const type = response.headers['content-type']?.replace(/;.*/, '') ?? '';
      const parts = [];
      const finish = () => {
        const text = Buffer.concat(parts).toString();
        resolve({ status: response.statusCode, headers: response.headers, type, text });
        // The service drops a connection whose request it could not read.
        if (oversize || type === 'text/event-stream' || response.headers.connection === 'close') sent.destroy();
      };
      response.on('error', reject).on('data', (part) => parts.push(part));
      if (type === 'text/event-stream') finish();
      else response.on('end', finish);
    });
    if (oversize) sent.write(bytes);
    else sent.end(bytes);
  });
}
