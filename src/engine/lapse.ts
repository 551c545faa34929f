// A question that usually has a dull answer ("nobody is near") must not cost a call: playing on gives that answer.
import type { Battle } from './battle.js';
import type { Prompt } from './events.js';
import { refusalFrom } from './refusal.js';
import type { Sitting } from './sitting.js';

/** The first of these prompts, if every one of them can lapse. */
export function nextToLapse(prompts: Prompt[]): Prompt | undefined {
  return prompts.every(({ lapsesTo }) => lapsesTo) ? prompts[0] : undefined;
}

interface PlayingOn<Game> {
  /** The prompts that keep the command waiting. */
  inTheWay(): Prompt[];
  /** Answers one with its default. */
  lapse(prompt: Prompt): void;
  /** Throws if the command would be refused on this battle, were no prompt in its way. */
  judge(battle: Battle<Game>): void;
  carryOut(): void;
}

/**
 * No refusal may depend on the dice rolled on the way, or it would give them away. So the command is judged on the
 * battle as it stood before the first die; if it is the dice that then rule it out, they stand and it is dropped.
 */
export function playOn<Game>(sitting: Sitting<Game>, steps: PlayingOn<Game>): void {
  for (let prompt = nextToLapse(steps.inTheWay()); prompt; prompt = nextToLapse(steps.inTheWay())) steps.lapse(prompt);
  const { beforeFirstDie } = sitting;
  if (!beforeFirstDie) {
    steps.carryOut();
    return;
  }
  steps.judge(beforeFirstDie);
  const rewind = sitting.checkpoint();
  const refusal = refusalFrom(() => steps.carryOut());
  if (!refusal) return;
  rewind();
  sitting.note('action.cancelled', { procedure: sitting.nextSeq, code: refusal.code });
}
