import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { pageOf } from '../platform/database/paging.js';
import type { Call } from '../platform/http/call.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import type { NameDto, PlayerDto, PlayerPageDto, PlayerQuery } from './clubs.dto.js';
import { namedView } from './clubs.service.js';
import { Player } from './player.entity.js';

const tidy = (name: string): string => name.normalize('NFC').trim().replace(/\s+/g, ' ');

export function foldName(name: string): string {
  return tidy(name).toLowerCase();
}

@Injectable()
export class PlayersService {
  constructor(
    private readonly database: DataSource,
    private readonly idempotency: IdempotencyService,
  ) {}

  create(call: Call, body: NameDto): Promise<PlayerDto> {
    return this.idempotency.write(call, body, async (manager) => {
      const [player] = await this.enrol(manager, call.knownCaller.clubId, [body.name]);
      return namedView(player as Player);
    });
  }

  list(call: Call, { name, ...page }: PlayerQuery): Promise<PlayerPageDto> {
    const query = this.database.manager.createQueryBuilder(Player, 'player').where({ clubId: call.knownCaller.clubId });
    if (name) query.andWhere('strpos(player.foldedName, :name) > 0', { name: foldName(name) });
    return pageOf(query, page, namedView);
  }

  find(manager: EntityManager, clubId: string, id: string): Promise<Player | null> {
    return manager.findOneBy(Player, { id, clubId });
  }

  /** The club's players of these names, made if they are new. */
  async enrol(manager: EntityManager, clubId: string, names: string[]): Promise<Player[]> {
    if (names.length === 0) return [];
    const rows = names.map((name) => ({ id: randomUUID(), clubId, name: tidy(name), foldedName: foldName(name) }));
    // In one order, so that two battles made at once with the same new players cannot deadlock.
    rows.sort((a, b) => (a.foldedName < b.foldedName ? -1 : 1));
    await manager.createQueryBuilder().insert().into(Player).values(rows).orIgnore().execute();
    return manager.findBy(
      Player,
      rows.map(({ foldedName }) => ({ clubId, foldedName })),
    );
  }
}
