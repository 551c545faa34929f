import { foldName } from '../clubs/players.service.js';
import { say } from '../engine/text.js';
import { Problem } from '../platform/http/problem.js';
import type { League, Season } from './league.entity.js';
import type { Scoring } from './scoring.js';

/** In place of a season's name: the league's whole history. */
export const ALL_SEASONS = 'all';

type Seasons = Pick<League, 'seasons'>;

export const startOf = ({ startsAt }: Season): number => (startsAt === null ? -Infinity : Date.parse(startsAt));

/** The season that something names, or else the one under way at its time. */
export function seasonOf({ seasons }: Seasons, named: string | null, at: Date): Season | undefined {
  return named ? seasons.find(({ id }) => id === named) : seasons.findLast((each) => startOf(each) <= at.getTime());
}

export function findSeason({ seasons }: Seasons, given: string): Season | undefined {
  return seasons.find(({ id, name }) => id === given.toLowerCase() || foldName(name) === foldName(given));
}

export function seasonNamed(league: Seasons, given: string, status: 404 | 422 = 422): Season {
  const season = findSeason(league, given);
  if (season) return season;
  const text = say(`The league has no season "${given}".`, `La liga no tiene la temporada "${given}".`);
  throw new Problem(status, 'unknown-season', text, {
    errors: [{ field: 'season', message: text }],
    legal: league.seasons.map(({ name }) => name),
  });
}

export const seasonIdOf = (league: Seasons, given?: string | null): string | null =>
  given ? seasonNamed(league, given).id : null;

/** What a reader asks for: by default the season under way. None means all of them. */
export function seasonAsked(league: Seasons, given?: string): Season | undefined {
  if (given === undefined) return seasonOf(league, null, new Date());
  return foldName(given) === ALL_SEASONS ? undefined : seasonNamed(league, given, 404);
}

export function scoringIn(league: Pick<League, 'scoring'>, season?: Season): Scoring {
  return { ...league.scoring, ...season?.scoring };
}
