// The encodings are public: see docs/fairness.md.
import type { BattleEvent } from './events.js';
import { canonical } from './json.js';
import { sha256, signerOf } from './sha256.js';

/** What the service keeps to itself for one battle. Seeds and salts are derived from it, and do not give it away. */
export interface BattleSecret {
  key: string;
  /** A practice battle's dice follow from this text, so that they can be had again. */
  practiceSeed?: string;
}

/** A battle's first seed is number 0; each reopening takes the next. */
export function seedOf({ key, practiceSeed }: BattleSecret, number: number): string {
  return signerOf(Buffer.from(practiceSeed ?? key))(`seed:${number}`);
}

/** Without a salt, the few possible bids could be tried against the public head. */
export function saltsOf({ key }: BattleSecret): (seq: number) => string {
  const sign = signerOf(Buffer.from(key));
  return (seq) => sign(`salt:${seq}`);
}

export function digestOf(event: BattleEvent, salt: string): string {
  return sha256(`${salt}${canonical(event)}`);
}

export function nextHead(head: string, digest: string): string {
  return sha256(`${head}${digest}`);
}
