// Runs a procedure as far as it can go: dice from the sitting, answers from the log.
import type { Suspended } from './battle.js';
import { readingOf, type Reading, type Roll, type RollRequest } from './dice.js';
import type { Order, Prompt } from './events.js';
import type { Need, Question } from './procedure.js';
import { Refusal } from './refusal.js';
import type { Sitting } from './sitting.js';

type Dice = Pick<Roll, 'faces' | 'draws'>;
type Unanswered = Omit<Prompt, 'id'>[];

/** A refusal of the answer just sent, as opposed to one that the procedure met on its own. */
class AnswerRefused extends Error {
  constructor(readonly refusal: unknown) {
    super('The answer was refused.');
  }
}

class Run<Game> {
  readonly memory: Record<string, unknown>;
  unanswered: Unanswered = [];
  private readonly path: string[] = [];
  private readonly used = new Set<string>();

  constructor(
    private readonly sitting: Sitting<Game>,
    private readonly order: Order,
    private readonly earlier?: Suspended,
    /** The `seq` of an answer that has not been checked yet. */
    private readonly freshAnswer?: number,
  ) {
    this.memory = { ...earlier?.memory };
  }

  toEnd(): void {
    const command = this.sitting.rules.commands[this.order.type];
    if (!command) throw new Error(`Unknown command ${this.order.type}`);
    const procedure = command.run(this.sitting, this.order as Order<never>);
    let step = procedure.next();
    while (!step.done) {
      const reply = this.meet(step.value);
      if (this.unanswered.length > 0) break;
      step = procedure.next(reply);
    }
  }

  private meet(need: Need): unknown {
    switch (need.kind) {
      case 'roll':
        return this.roll(need.request);
      case 'ask':
        return this.ask(need.questions);
      case 'enter': {
        const done = this.memory[this.keyOf(need.key)];
        if (!done) this.path.push(need.key);
        return done;
      }
      case 'leave':
        this.leave(need.value);
        return undefined;
    }
  }

  /** Keys say what a roll is for, not when it came, so they outlast a change to the rule. */
  private keyOf(...name: string[]): string {
    const key = [...this.path, name.join(' ')].join('/');
    if (this.used.has(key)) throw new Error(`Two steps of one procedure are both called "${key}"`);
    this.used.add(key);
    return key;
  }

  private leave(value: unknown): void {
    const key = this.path.join('/');
    this.path.pop();
    for (const inner of Object.keys(this.memory)) {
      if (inner.startsWith(`${key}/`)) Reflect.deleteProperty(this.memory, inner);
    }
    this.memory[key] = { value };
  }

  private roll({ count, enough, watch, ...request }: RollRequest): Reading {
    const key = this.keyOf(request.rule, request.step, request.subject);
    const kept = (this.memory[key] ?? { faces: [], draws: [] }) as Dice;
    const more = this.sitting.drawDice(Math.max(0, count - kept.faces.length), request.faceCount ?? 6);
    const all = { faces: [...kept.faces, ...more.faces], draws: [...kept.draws, ...more.draws] };
    this.memory[key] = all;
    const faces = all.faces.slice(0, count);
    this.sitting.show({ ...request, faces, draws: all.draws.slice(0, count) });
    return readingOf([...faces], request.need);
  }

  private ask(questions: Question[]): unknown[] {
    const answers = questions.flatMap((question) => {
      const { type, form, rule, side, subject, data, sealed, lapsesTo } = question;
      const key = this.keyOf(rule, type, subject);
      const answer = this.earlier?.answers[key];
      if (!answer) this.unanswered.push({ key, type, form, rule, side, subject, data, sealed, lapsesTo });
      try {
        if (answer && answer.seq === this.freshAnswer) question.check?.(answer.value);
      } catch (refusal) {
        throw new AnswerRefused(refusal);
      }
      return answer ? [answer] : [];
    });
    const events = answers.filter(({ sealed }) => sealed).map(({ seq }) => seq);
    if (this.unanswered.length === 0 && events.length > 0) {
      this.sitting.note('answers.revealed', { procedure: this.earlier?.id, events });
    }
    return answers.map(({ value }) => value);
  }
}

function suspend<Game>(sitting: Sitting<Game>, run: Run<Game>, order: Order, earlier?: Suspended): void {
  const prompts = run.unanswered.map((prompt, index) => ({
    id: earlier?.prompts.find(({ key }) => key === prompt.key)?.id ?? `p${sitting.nextSeq}-${index + 1}`,
    ...prompt,
  }));
  sitting.note(
    'action.suspended',
    { procedure: earlier?.id ?? sitting.nextSeq, prompts },
    { order, memory: run.memory },
  );
}

function cancel<Game>(sitting: Sitting<Game>, procedure: number, { code }: Refusal): void {
  sitting.logUnshownRolls();
  sitting.note('action.cancelled', { procedure, code });
}

export function startProcedure<Game>(sitting: Sitting<Game>, order: Order): void {
  const run = new Run(sitting, order);
  try {
    run.toEnd();
  } catch (error) {
    // A refusal that follows a roll could tell what the unspent dice show. They are spent instead.
    if (!(error instanceof Refusal) || !sitting.hasRolled) throw error;
    cancel(sitting, sitting.nextSeq, error);
    return;
  }
  sitting.logUnshownRolls();
  if (run.unanswered.length > 0) suspend(sitting, run, order);
}

/** Runs a waiting procedure again. Its prompts follow the battle: one to a side that has left is withdrawn. */
export function resumeProcedure<Game>(sitting: Sitting<Game>, earlier: Suspended, freshAnswer?: number): void {
  const run = new Run(sitting, earlier.order, earlier, freshAnswer);
  try {
    run.toEnd();
  } catch (error) {
    if (error instanceof AnswerRefused) throw error.refusal;
    if (!(error instanceof Refusal)) throw error;
    // What happened while it waited has made the rest of it illegal.
    cancel(sitting, earlier.id, error);
    return;
  }
  const progress = (prompts: Unanswered, memory: object): string =>
    JSON.stringify([prompts.map(({ key, data }) => [key, data]), memory]);
  if (run.unanswered.length === 0) {
    sitting.logUnshownRolls();
    sitting.note('action.completed', { procedure: earlier.id });
  } else if (progress(run.unanswered, run.memory) !== progress(earlier.prompts, earlier.memory)) {
    sitting.logUnshownRolls();
    suspend(sitting, run, earlier.order, earlier);
  } else {
    sitting.forgetUnshownRolls();
  }
}
