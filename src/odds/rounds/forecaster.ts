// Keeps the work off the event loop: one worker thread, started when first needed, and a short queue before it.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { OnApplicationShutdown } from '@nestjs/common';
import { say } from '../../engine/text.js';
import { Problem } from '../../platform/http/problem.js';
import type { Forecast } from '../../rules/sixth-edition/odds/round/forecast.js';
import type { Job } from './worker.js';

/** A thread runs compiled code, even when this file is run from source. */
const SCRIPT = new URL('../../../dist/odds/rounds/worker.js', import.meta.url);

type Limits = Record<'seconds' | 'mostSeconds' | 'waiting' | 'megabytes', number>;

const busy = (): Problem =>
  new Problem(
    429,
    'odds-busy',
    say(
      'Too many questions about rounds are waiting. Try again in a few seconds.',
      'Hay demasiadas preguntas sobre rondas en espera. Inténtalo de nuevo en unos segundos.',
    ),
  );

const tooHeavy = (): Problem =>
  new Problem(
    422,
    'odds-too-heavy',
    say(
      'That combat is too much to work out. Ask about fewer units, attacks or rounds.',
      'Ese combate es demasiado grande para calcularlo. Pregunta por menos unidades, ataques o rondas.',
    ),
  );

export class Forecaster implements OnApplicationShutdown {
  private worker?: Worker;
  private last: Promise<unknown> = Promise.resolve();
  private pending = 0;

  constructor(private readonly limits: Limits) {}

  async forecast(job: Omit<Job, 'seconds'>): Promise<Forecast> {
    if (this.pending > this.limits.waiting) throw busy();
    this.pending += 1;
    const answer = this.last.then(() => this.run({ ...job, seconds: this.limits.seconds }));
    this.last = answer.catch(() => undefined);
    try {
      return await answer;
    } finally {
      this.pending -= 1;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.last;
    await this.dismiss();
  }

  private async run(job: Job): Promise<Forecast> {
    const signal = AbortSignal.timeout(this.limits.mostSeconds * 1000);
    this.worker ??= new Worker(SCRIPT, { resourceLimits: { maxOldGenerationSizeMb: this.limits.megabytes } });
    this.worker.postMessage(job);
    try {
      const [forecast] = (await once(this.worker, 'message', { signal })) as [Forecast];
      return forecast;
    } catch (error) {
      await this.dismiss();
      throw signal.aborted || (error as { code?: string }).code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooHeavy() : error;
    }
  }

  private async dismiss(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    // An error that comes while it is being stopped has nobody waiting for it.
    await worker?.on('error', () => undefined).terminate();
  }
}
