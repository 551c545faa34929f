// The worker thread: it answers one question about a round at a time.
import { parentPort } from 'node:worker_threads';
import { forecastRound } from '../../rules/sixth-edition/odds/round/forecast.js';
import type { RoundQuestion } from '../../rules/sixth-edition/odds/round/question.js';
import { rulebookOf } from './rulebook.js';

export interface Job {
  ruleset: string;
  question: RoundQuestion;
  samples: number;
  seed: string;
  seconds: number;
}

parentPort?.on('message', ({ ruleset, question, samples, seed, seconds }: Job) => {
  // From the first sample, so that an exact attempt that gave up does not use the simulation's time.
  let deadline: number | undefined;
  const mustStop = (): boolean => {
    const now = performance.now();
    return now >= (deadline ??= now + seconds * 1000);
  };
  parentPort?.postMessage(forecastRound(rulebookOf(ruleset), question, { samples, seed, mustStop }));
});
