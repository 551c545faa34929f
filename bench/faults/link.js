// A client that behaves as docs/api.md asks: every write has a key, and is repeated until it gets a firm answer.
import assert from 'node:assert/strict';
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { send } from '../client.js';

const RETRY_MS = 100;
const PATIENCE_MS = 120_000;

export const anyOf = (list) => list[randomInt(list.length)];

export class Link {
  counts = { acknowledged: 0, cut: 0, unavailable: 0, replayed: 0 };
  /** The longest wait for any one answer. */
  slowestMs = 0;
  /** The first breach that any client met. It stops them all. */
  breach;

  /** `pick` gives the service for a request. A connection that fails is a breach, unless the service `mayDie`. */
  constructor(pick, { mayDie = false } = {}) {
    Object.assign(this, { pick, mayDie });
  }

  get(path, token) {
    return this.persist(path, { token });
  }

  /** The answer has `again`, which sends the same request under the same key. */
  async post(path, token, body) {
    const request = { token, body, key: randomUUID() };
    const answer = await this.persist(path, request);
    if (answer.status < 300) this.counts.acknowledged++;
    if (answer.headers['idempotent-replayed']) this.counts.replayed++;
    return { ...answer, again: () => this.persist(path, request) };
  }

  /** For work in the background: its failure is thrown by the next `until`. */
  watch(work) {
    return work.catch((error) => (this.breach ??= error));
  }

  async until(what, holds, everyMs = 5) {
    for (const giveUp = Date.now() + PATIENCE_MS; ; await sleep(everyMs)) {
      if (this.breach) throw this.breach;
      if (await holds()) return;
      assert.ok(Date.now() < giveUp, `Waited in vain for ${what}.`);
    }
  }

  untilMore(counted, more) {
    const target = this.counts[counted] + more;
    return this.until(`${more} more requests ${counted}`, () => this.counts[counted] >= target);
  }

  async persist(path, request) {
    for (; ; await sleep(RETRY_MS)) {
      if (this.breach) throw this.breach;
      const { url } = await this.pick();
      const start = Date.now();
      const answer = await send(url + path, request).catch((error) => {
        if (!this.mayDie || !/^(ECONNRESET|ECONNREFUSED|EPIPE)$/.test(error.code)) throw error;
        if (request.key && error.code !== 'ECONNREFUSED') this.counts.cut++;
      });
      if (!answer) continue;
      this.slowestMs = Math.max(this.slowestMs, Date.now() - start);
      if (answer.status < 500) return answer;
      assert.equal(answer.status, 503, `${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
      assert.match(answer.headers['retry-after'] ?? '', /^\d+$/, `A 503 from ${path} has no Retry-After.`);
      this.counts.unavailable++;
    }
  }
}
