import assert from 'node:assert/strict';
import { follow } from '../client.js';
import { publicPart } from './table.js';

/** Follows a table on one connection, never reconnecting. Gives the check that it has heard a whole log, once. */
export async function listen(service, { link, path, organiserToken }) {
  const heard = [];
  const stream = await follow(`${service.url}${path}/stream`, organiserToken, (_, data) => {
    heard.push(publicPart(JSON.parse(data)));
  });
  return async (log) => {
    await link.until("the stream's last event", () => !stream.isOpen || heard.at(-1)?.seq >= log.length);
    assert.ok(stream.isOpen, `The stream ended after ${heard.length} of ${log.length} events.`);
    assert.deepEqual(heard, log, 'The stream did not carry the log.');
    stream.close();
  };
}
