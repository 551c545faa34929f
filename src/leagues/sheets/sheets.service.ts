import { Injectable } from '@nestjs/common';
import { Any, DataSource, Raw, type EntityManager } from 'typeorm';
import { foldName, PlayersService } from '../../clubs/players.service.js';
import { fileOf, type Upload } from '../../platform/files/upload.js';
import type { Call } from '../../platform/http/call.js';
import type { League } from '../league.entity.js';
import { LeagueStore } from '../league.store.js';
import { enter, requireRoom, type Draft } from '../results/book.js';
import { LeagueResult } from '../results/result.entity.js';
import { fingerprintOf, namesIn, storedSides } from '../results/sides.js';
import { ALL_SEASONS, seasonAsked, seasonIdOf, seasonOf } from '../seasons.js';
import { entryIn } from '../standings/table.js';
import { readGames, type SheetGame } from './read-games.js';
import type { ResultsCsvQuery, ResultsImportDto, ResultsImportQuery } from './sheets.dto.js';
import { resultsCsv } from './write.js';

const dayOf = (at: Date): string => at.toISOString().slice(0, 10);

/**
 * The dated games that the league already has, as first entered or as since corrected, so that a growing sheet can be
 * sent again. Each result answers for one row: two like games on a day are two games. A row with no time answers to
 * any time of its day.
 */
async function knownAmong(manager: EntityManager, league: League, games: SheetGame[]): Promise<Set<SheetGame>> {
  const prints = new Map<SheetGame, string>();
  for (const game of games) {
    const { playedAt, sides } = game;
    if (playedAt)
      prints.set(game, fingerprintOf({ playedAt, sides: storedSides(sides, (name) => ({ id: '', name })) }));
  }
  const days = [...new Set(games.flatMap(({ playedAt }) => (playedAt ? dayOf(playedAt) : [])))];
  const results = await manager.findBy(LeagueResult, [
    { leagueId: league.id, origin: Any([...prints.values()]) },
    { leagueId: league.id, playedAt: Raw((at) => `(${at} AT TIME ZONE 'UTC')::date = ANY(:days)`, { days }) },
  ]);
  const rows = new Map<string, SheetGame[]>();
  for (const [game, print] of prints) entryIn(rows, print, () => []).push(game);
  const known = new Set<SheetGame>();
  const answers = (print: string): boolean => {
    const game = rows.get(print)?.shift();
    return game !== undefined && Boolean(known.add(game));
  };
  const others = results.filter((old) => !answers(fingerprintOf(old)) && !answers(old.origin));
  for (const { playedAt, sides } of others) answers(fingerprintOf({ playedAt: new Date(dayOf(playedAt)), sides }));
  return known;
}

@Injectable()
export class SheetsService {
  constructor(
    private readonly database: DataSource,
    private readonly store: LeagueStore,
    private readonly players: PlayersService,
  ) {}

  async import(call: Call, id: string, upload: Upload, query: ResultsImportQuery): Promise<ResultsImportDto> {
    const seen = await this.store.own(call, id);
    const file = await fileOf(upload);
    const wholeNames = await this.players.teamLikeNames(seen.clubId);
    const { games, ignoredColumns } = readGames(file, seen, { ...query, wholeNames });
    const seasonId = seasonIdOf(seen, query.season);
    if (query.dryRun === 'true') {
      const { fresh, ...report } = await this.compare(this.database.manager, seen, games);
      return { dryRun: true, ...report, ignoredColumns };
    }
    const request = Buffer.concat([Buffer.from(JSON.stringify(query)), file]);
    return this.store.write(call, id, request, async (write) => {
      const { manager, league } = write;
      const { fresh, ...report } = await this.compare(manager, league, games);
      const names = fresh.flatMap(({ sides }) => namesIn(sides));
      const [playerNamed, now] = [await this.players.enrolAll(manager, league.clubId, names), new Date()];
      const drafts = fresh.map((game): Draft => ({
        battleId: null,
        seasonId: game.seasonId ?? seasonId,
        status: 'counted',
        playedAt: game.playedAt ?? now,
        sides: storedSides(game.sides, playerNamed),
        note: game.note,
      }));
      await enter(write, drafts, 'imported');
      return { dryRun: false, ...report, ignoredColumns };
    });
  }

  async export(call: Call, id: string, query: ResultsCsvQuery): Promise<string> {
    const league = await this.store.read(call, id);
    const season = seasonAsked(league, query.season ?? ALL_SEASONS);
    const all = await this.database.manager.find(LeagueResult, {
      where: { leagueId: league.id, status: 'counted' },
      order: { playedAt: 'ASC', position: 'ASC' },
    });
    const results = all.filter(({ seasonId, playedAt }) => !season || seasonOf(league, seasonId, playedAt) === season);
    return resultsCsv(league, results, call.language, query.separator ?? 'comma');
  }

  private async compare(
    manager: EntityManager,
    league: League,
    games: SheetGame[],
  ): Promise<{ fresh: SheetGame[] } & Pick<ResultsImportDto, 'imported' | 'skippedRows' | 'newPlayers'>> {
    const known = await knownAmong(manager, league, games);
    const fresh = games.filter((game) => !known.has(game));
    requireRoom(league, fresh.length);
    const names = fresh.flatMap(({ sides }) => namesIn(sides));
    const met = new Set((await this.players.named(manager, league.clubId, names)).map(({ foldedName }) => foldedName));
    const newPlayers = names.filter((name) => !met.has(foldName(name)) && met.add(foldName(name)));
    const skippedRows = games.filter((game) => known.has(game)).map(({ row }) => row);
    return { fresh, imported: fresh.length, skippedRows, newPlayers };
  }
}
