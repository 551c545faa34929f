// The encodings are public: see docs/fairness.md.
import { createHash, createHmac } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { BattleEvent } from './events.js';

/** What the service keeps to itself for one battle. Seeds and salts are derived from it, and do not give it away. */
export interface BattleSecret {
  key: string;
  /** A practice battle's dice follow from this text, so that they can be had again. */
  practiceSeed?: string;
}

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
const derive = (key: string, purpose: string): string => createHmac('sha256', key).update(purpose).digest('hex');

/** A battle's first seed is number 0; each reopening takes the next. */
export function seedOf({ key, practiceSeed }: BattleSecret, number: number): string {
  return derive(practiceSeed ?? key, `seed:${number}`);
}

/** Without a salt, the few possible bids could be tried against the public head. */
export function saltOf({ key }: BattleSecret, seq: number): string {
  return derive(key, `salt:${seq}`);
}

export function digestOf(event: BattleEvent, salt: string): string {
  return sha256(`${salt}${canonicalize(event) ?? ''}`);
}

export function nextHead(head: string, digest: string): string {
  return sha256(`${head}${digest}`);
}
