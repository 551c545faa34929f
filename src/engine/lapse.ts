// A question that usually has a dull answer ("nobody is near") must not cost a call: playing on gives that answer.
import { openPrompts, type Battle } from './battle.js';
import type { Prompt } from './events.js';
import { refusalFrom, type Refusal } from './refusal.js';
import type { Sitting } from './sitting.js';

/** The open prompts, if every one of them can lapse. */
export function lapsing(battle: Battle): Prompt[] {
  const prompts = openPrompts(battle);
  return prompts.every(({ lapsesTo }) => lapsesTo) ? prompts : [];
}

interface PlayingOn {
  /** Answers one prompt with its default. */
  lapse(prompt: Prompt): void;
  /** Whether the command has what it waited for, so that no more need lapse. */
  isReady(): boolean;
  carryOut(): void;
  /** The refusal to give for this one, if it owes nothing to the dice rolled on the way. */
  plainly(refusal: Refusal): Refusal | undefined;
}

/** Where the dice rolled on the way are what rule the command out, a refusal would give them away: it is dropped. */
export function playOn<Game>(sitting: Sitting<Game>, steps: PlayingOn): void {
  for (let [prompt] = lapsing(sitting.battle); prompt && !steps.isReady(); [prompt] = lapsing(sitting.battle)) {
    steps.lapse(prompt);
  }
  const rewind = sitting.checkpoint();
  const refusal = refusalFrom(() => steps.carryOut());
  if (!refusal) return;
  const plain = steps.plainly(refusal);
  if (plain || !sitting.hasRolled) throw plain ?? refusal;
  rewind();
  sitting.note('action.cancelled', { procedure: sitting.nextSeq, code: refusal.code });
}
