import { EventEmitter } from 'node:events';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import { applyEvent, fold, isUndo, type Battle } from '../engine/battle.js';
import type { LoggedEvent } from '../engine/events.js';
import type { Decision } from '../engine/referee.js';
import type { RuleSet } from '../engine/rule-set.js';
import { isUniqueViolation } from '../platform/database/errors.js';
import type { IdempotencyRow } from '../platform/idempotency/idempotency.service.js';
import type { Notice } from '../platform/outbox/outbox.service.js';
import { BattleRecord } from './battle.entity.js';
import { firstExpiry, type Clocks } from './dice/clocks.js';
import { snapshotShape } from './snapshot-shape.js';

const CACHED_BATTLES = 500;
const SNAPSHOT_EVERY = 200;

// One statement, so one transaction and one round trip. Nothing is written unless the version is still the one read.
const APPEND = `
  WITH won AS (
    UPDATE battles SET version = $3, status = $4, turn = $5, clocks = $14::json, deadline_at = $15, updated_at = now()
     WHERE id = $1 AND version = $2 RETURNING id, club_id
  ), commit AS (
    INSERT INTO battle_commits SELECT id, $3, $6::json FROM won
  ), snapshot AS (
    INSERT INTO battle_snapshots SELECT id, $3, $7, $8::json FROM won WHERE $8::json IS NOT NULL
    ON CONFLICT (battle_id) DO UPDATE SET version = excluded.version, shape = excluded.shape, state = excluded.state
  ), answer AS (
    INSERT INTO idempotency_records SELECT $9::text, $10, $11, $12, $13 FROM won WHERE $9::text IS NOT NULL
  ), notice AS (
    INSERT INTO outbox (club_id, type, data) SELECT club_id, $16, $17::json FROM won WHERE $16::text IS NOT NULL
  )
  SELECT id FROM won`;

export type BattleHead = Pick<
  BattleRecord,
  'id' | 'clubId' | 'ruleset' | 'name' | 'visibility' | 'version' | 'logFormat' | 'secret' | 'clocks' | 'createdAt'
>;

/** The log in the database, and the states folded from it. Only committed states are ever cached. */
@Injectable()
export class BattleStore {
  /** Emits `commit` with a battle's id and version, for this process's own writes. */
  readonly news = new EventEmitter();
  private readonly cache = new LRUCache<string, Battle>({ max: CACHED_BATTLES });
  private readonly shape = snapshotShape();

  constructor(private readonly database: DataSource) {}

  async head(id: string): Promise<BattleHead | undefined> {
    const [head] = await this.database.query<BattleHead[]>(
      `SELECT id, club_id AS "clubId", ruleset, name, visibility, version, log_format AS "logFormat", secret, clocks,
              created_at AS "createdAt"
         FROM battles WHERE id = $1`,
      [id],
    );
    return head;
  }

  versions(ids: string[]): Promise<{ id: string; version: number }[]> {
    return this.database.query('SELECT id, version FROM battles WHERE id = ANY($1::uuid[])', [ids]);
  }

  async overdue(now: Date, most: number): Promise<string[]> {
    const sql = 'SELECT id FROM battles WHERE deadline_at <= $1 ORDER BY deadline_at LIMIT $2';
    return (await this.database.query<{ id: string }[]>(sql, [now, most])).map(({ id }) => id);
  }

  async postpone(id: string, now: Date, until: Date): Promise<void> {
    await this.database.query('UPDATE battles SET deadline_at = $3 WHERE id = $1 AND deadline_at <= $2', [
      id,
      now,
      until,
    ]);
  }

  /** The battle as of `head`, or later. */
  async load(rules: RuleSet, { id, version }: BattleHead): Promise<Battle> {
    const known = this.cache.get(id) ?? (await this.snapshot(id));
    if (known && known.version >= version) return this.keep(id, known);
    const events = await this.events(id, { after: known?.version });
    if (!known) return this.keep(id, fold(rules, events));
    // An undo changes what came before it, so the whole log is folded again.
    if (events.some(isUndo)) return this.keep(id, fold(rules, await this.events(id)));
    return this.keep(
      id,
      events.reduce((battle, event) => applyEvent(rules, battle, event), known),
    );
  }

  async events(
    id: string,
    { after = 0, upTo = Infinity }: { after?: number; upTo?: number } = {},
  ): Promise<LoggedEvent[]> {
    // A commit is filed under its last event, so the one that holds `upTo` is the first at or past it.
    const commits = await this.database.query<{ events: LoggedEvent[] }[]>(
      `SELECT events FROM battle_commits
        WHERE battle_id = $1 AND version > $2
          AND version <= coalesce((SELECT min(version) FROM battle_commits WHERE battle_id = $1 AND version >= $3), 2147483647)
        ORDER BY version`,
      [id, after, upTo === Infinity ? null : upTo],
    );
    return commits.flatMap(({ events }) => events).filter(({ seq }) => seq > after && seq <= upTo);
  }

  async create(
    manager: EntityManager,
    record: Omit<BattleRecord, 'position' | 'deadlineAt'>,
    events: LoggedEvent[],
  ): Promise<void> {
    const expiry = firstExpiry(record.clocks);
    await manager.insert(BattleRecord, { ...record, deadlineAt: expiry === null ? null : new Date(expiry) });
    await manager.query('INSERT INTO battle_commits VALUES ($1, $2, $3)', [
      record.id,
      record.version,
      JSON.stringify(events),
    ]);
    const players = record.sides.flatMap((side) => side.players.flatMap(({ id }) => id ?? []));
    await manager.query('INSERT INTO battle_players SELECT unnest($1::uuid[]), $2', [players, record.id]);
  }

  /** Commits the events with their clocks and idempotency record. False when another writer got there first. */
  async append(
    id: string,
    rules: RuleSet,
    { battle, events }: Decision,
    clocks: Clocks | null,
    notice?: Notice,
    answer?: IdempotencyRow,
  ): Promise<boolean> {
    const { version, status } = battle;
    const before = version - events.length;
    const snapshotDue =
      events.some(isUndo) || Math.floor(version / SNAPSHOT_EVERY) > Math.floor(before / SNAPSHOT_EVERY);
    const snapshot = snapshotDue ? JSON.stringify(battle) : null;
    const values = [
      id,
      before,
      version,
      status,
      rules.turnOf(battle.game),
      JSON.stringify(events),
      this.shape,
      snapshot,
      ...(answer ?? [null, null, null, null, null]),
      clocks && JSON.stringify(clocks),
      firstExpiry(clocks),
      ...(notice ? [notice.type, JSON.stringify(notice.data)] : [null, null]),
    ];
    let won = false;
    try {
      won = (await this.database.query<unknown[]>(APPEND, values)).length > 0;
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
    } finally {
      // After a failure the commit's fate is unknown, so the database is asked again.
      if (!won) this.cache.delete(id);
    }
    if (won) this.news.emit('commit', id, this.keep(id, battle).version);
    return won;
  }

  private keep(id: string, battle: Battle): Battle {
    if (battle.version > (this.cache.peek(id)?.version ?? 0)) this.cache.set(id, battle);
    return battle;
  }

  private async snapshot(id: string): Promise<Battle | undefined> {
    const sql = 'SELECT state FROM battle_snapshots WHERE battle_id = $1 AND shape = $2';
    const [row] = await this.database.query<{ state: Battle }[]>(sql, [id, this.shape]);
    return row?.state;
  }
}
