import { performance } from 'node:perf_hooks';
import { quantile } from '../figures.js';

export const CLIENTS = 32;

export const eachClient = (make) => Promise.all(Array.from({ length: CLIENTS }, (_, index) => make(index)));

/** Each step is one client's next request, sent as soon as its last is answered. */
export async function drive(steps, seconds) {
  const times = [];
  const start = performance.now();
  await Promise.all(
    steps.map(async (step) => {
      for (let sent = start; sent < start + seconds * 1000;) {
        await step();
        const answered = performance.now();
        times.push(answered - sent);
        sent = answered;
      }
    }),
  );
  const perSecond = (times.length * 1000) / (performance.now() - start);
  return { perSecond, p50: quantile(times, 0.5), p99: quantile(times, 0.99) };
}
