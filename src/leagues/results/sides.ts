// A game's sides as they are given, by call or by file: their checks, and their stored form.
import { createHash } from 'node:crypto';
import { foldName } from '../../clubs/players.service.js';
import { illegal, type Refusal } from '../../engine/refusal.js';
import { say } from '../../engine/text.js';
import type { Member } from '../league.entity.js';
import { placesBy } from '../scoring.js';
import type { ResultSide } from './result.entity.js';
import type { NewResultSideDto } from './results.dto.js';

/** An army may be missing for some of a team. */
export type GivenSide = Omit<NewResultSideDto, 'armies'> & { armies?: (string | undefined)[] };

const refuse = (code: string, field: string, en: string, es: string): Refusal => illegal(code, say(en, es), { field });

export function requireDistinct(names: string[], field: string): void {
  const folded = names.map(foldName);
  const twice = names.find((_, at) => folded.indexOf(folded[at] ?? '') < at);
  if (twice !== undefined)
    throw refuse('player-seated-twice', field, `${twice} is named twice.`, `${twice} aparece dos veces.`);
}

function checkSide({ players, place, points, army, armies }: GivenSide, at: number, all: GivenSide[]): void {
  const [field, who, most] = [`sides.${at}`, players.join(' + '), all.length];
  const byPlace = all.some((side) => side.place !== undefined);
  if (byPlace && place === undefined)
    throw refuse(
      'invalid-result',
      `${field}.place`,
      `There is no place for ${who}; give one for every side, or for none.`,
      `Falta el puesto de ${who}; indica el de todos los bandos, o el de ninguno.`,
    );
  if (!byPlace && points === undefined)
    throw refuse(
      'invalid-result',
      `${field}.points`,
      `There are no points for ${who}; give points, or a place for every side.`,
      `Faltan los puntos de ${who}; indica los puntos, o el puesto de todos los bandos.`,
    );
  if (place !== undefined && place > most)
    throw refuse(
      'invalid-result',
      `${field}.place`,
      `A game of ${most} sides has no place ${place}.`,
      `En una partida de ${most} bandos no hay puesto ${place}.`,
    );
  if (armies && (army !== undefined || armies.length !== players.length))
    throw refuse(
      'invalid-result',
      `${field}.armies`,
      `Give one army for all of ${who}, or one for each player.`,
      `Indica un solo ejército para ${who}, o uno por jugador.`,
    );
}

export function checkSides(sides: GivenSide[]): void {
  requireDistinct(namesIn(sides), 'sides');
  sides.forEach(checkSide);
}

export const namesIn = (sides: GivenSide[]): string[] => sides.flatMap(({ players }) => players);

export function storedSides(sides: GivenSide[], playerNamed: (name: string) => Member): ResultSide[] {
  const places = placesBy(sides.map(({ place, points = 0 }) => (place === undefined ? points : -place)));
  return sides.map(({ name, players, points, army, armies }, at) => ({
    name,
    players: players.map((player, seat) => ({ ...playerNamed(player), army: (armies?.[seat] ?? army)?.trim() })),
    points,
    place: places[at] as number,
  }));
}

/** The same for one game however its sides and players are listed or spelt. */
export function fingerprintOf({ playedAt, sides }: { playedAt: Date; sides: ResultSide[] }): string {
  const parts = sides.map(({ players, place, points }) =>
    JSON.stringify([players.map(({ name }) => foldName(name)).sort(), place, points]),
  );
  return createHash('sha256')
    .update(JSON.stringify([playedAt, parts.sort()]))
    .digest('base64url')
    .slice(0, 22);
}

export const teamName = ({ players }: ResultSide): string => players.map(({ name }) => name).join(' + ');
