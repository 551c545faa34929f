import type { RuleSet } from '../engine/rule-set.js';
import { THREE_WAY } from './three-way/three-way.js';

export const RULE_SETS: RuleSet[] = [THREE_WAY];

export function ruleSetNamed(id: string): RuleSet | undefined {
  return RULE_SETS.find((rules) => rules.id === id);
}
