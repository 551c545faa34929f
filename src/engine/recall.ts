// What one run of a procedure knows: the dice and finished parts of its earlier runs, and what it adds to them.
import type { Suspended } from './battle.js';

export type Memory = Suspended['memory'];

/** A `once` that is under way. Most finish in the same run, so whole keys are made only when they are asked for. */
interface Scope {
  name: string;
  prefix: string;
  steps: string[];
  learnt: { name: string; value: unknown; finished: boolean }[];
  outer?: Scope;
}

export class Recall {
  private scope: Scope = { name: '', prefix: '', steps: [], learnt: [] };

  constructor(private readonly earlier?: Memory) {}

  /** Keys say what a roll is for, not when it came, so they outlast a change to the rule. */
  keyOf(name: string): string {
    return this.scope.prefix + name;
  }

  /** Each step of a run is named once, so a run never needs to read what it has learnt itself. */
  claim(name: string): string {
    const { steps } = this.scope;
    if (steps.includes(name)) throw new Error(`Two steps of one procedure are both called "${this.keyOf(name)}"`);
    steps.push(name);
    return name;
  }

  known(name: string): unknown {
    return this.earlier?.[this.keyOf(name)];
  }

  learn(name: string, value: unknown): void {
    this.scope.learnt.push({ name, value, finished: false });
  }

  enter(name: string): void {
    this.scope = { name, prefix: `${this.keyOf(name)}/`, steps: [], learnt: [], outer: this.scope };
  }

  /** A finished part's result takes the place of all that was kept within it. */
  leave(value: unknown): void {
    const { name, outer } = this.scope;
    this.scope = outer as Scope;
    this.scope.learnt.push({ name, value: { value }, finished: true });
  }

  /** All that the next run needs. */
  memory(): Memory {
    const open: Scope[] = [];
    for (let scope: Scope | undefined = this.scope; scope; scope = scope.outer) open.unshift(scope);
    const memory: Memory = {};
    const done = open.flatMap(({ prefix, learnt }) =>
      learnt.filter(({ finished }) => finished).map(({ name }) => `${prefix}${name}/`),
    );
    for (const [key, value] of Object.entries(this.earlier ?? {})) {
      if (!done.some((prefix) => key.startsWith(prefix))) memory[key] = value;
    }
    for (const { prefix, learnt } of open) for (const { name, value } of learnt) memory[prefix + name] = value;
    return memory;
  }
}
