// What every rule set's battles show, as one viewer may see it.
import type { LoggedEvent } from '../engine/events.js';
import { narrate } from '../engine/narration.js';
import { awaitedSides } from '../engine/offers.js';
import { eventFor } from '../engine/secrecy.js';
import type { Language } from '../engine/text.js';
import type { OpenBattle } from './access.service.js';
import type { EventDto } from './dto/event.dto.js';

/** In `waitingFor`; no seat can have this id. */
export const ORGANISER = 'organiser';

export function waitingFor({ rules, battle }: Pick<OpenBattle, 'rules' | 'battle'>): string[] {
  const sides = awaitedSides(rules, battle);
  if (sides.length === 0 && battle.status === 'active') return [ORGANISER];
  return battle.seats.filter(({ side }) => sides.includes(side)).map(({ id }) => id);
}

export function eventView(
  { rules, battle, viewer }: Omit<OpenBattle, 'head'>,
  logged: LoggedEvent,
  language: Language,
): EventDto {
  const event = eventFor(viewer, logged);
  return { ...event, text: narrate(rules, battle.game, event)[language] };
}
