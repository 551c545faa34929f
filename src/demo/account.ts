import type { EventDto, RollDto } from '../battles/dto/event.dto.js';
import { say, type Language } from '../engine/text.js';
import type { ScoreDto } from '../scoring/scoring.dto.js';

/** How far each kind of event is indented. Those not listed are told only with their dice. */
const DEPTHS: Record<string, number> = {
  'army.entered': 0,
  'zone.picked': 0,
  'turn.began': 0,
  'turn-order.set': 1,
  'side-turn.began': 1,
  'character.moved': 1,
  'charge.declared': 2,
  'charge.failed': 3,
  'volley.shot': 2,
  'spell.attempted': 2,
  'bids.revealed': 3,
  'dispel.attempted': 3,
  'scroll.read': 3,
  'spell.hit': 3,
  'miscast.rolled': 3,
  'combat.resolved': 2,
  'break.tested': 3,
  'unit.fled': 3,
  'unit.pursued': 3,
  'rally.tested': 2,
  'unit.destroyed': 3,
  'standard.moved': 3,
  'points.scored': 3,
};

export function working({ step, faces, need, test }: RollDto): string {
  const target = need === undefined ? '' : test === 'total-at-most' ? ` <=${need}` : ` ${need}+`;
  return `${step}${target} [${faces.join(' ')}]`;
}

export function tell({ type, text, rolls }: EventDto, withDice: boolean): string | undefined {
  const depth = DEPTHS[type] ?? (withDice && rolls ? 2 : undefined);
  if (depth === undefined) return undefined;
  const dice = withDice && rolls ? `  ${rolls.map(working).join(', ')}` : '';
  return `${type === 'turn.began' ? '\n' : ''}${'  '.repeat(depth)}${text}${dice}`;
}

export function scoreboard({ sides }: ScoreDto, language: Language): string {
  const width = Math.max(...sides.map(({ name }) => name.length));
  const ranked = sides.toSorted((a, b) => a.place - b.place);
  const winners = ranked.flatMap(({ place, name }) => (place === 1 ? name : [])).join(', ');
  return [
    `\n${say('Final score', 'Puntuación final')[language]}`,
    ...ranked.map(({ place, name, total }) => `  ${place}. ${name.padEnd(width)}  ${String(total).padStart(7)}`),
    say(`Winner: ${winners}`, `Gana: ${winners}`)[language],
  ].join('\n');
}
