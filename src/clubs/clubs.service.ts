import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { DataSource, type EntityManager } from 'typeorm';
import { say } from '../engine/text.js';
import { Credential } from '../platform/auth/credential.entity.js';
import { CredentialsService } from '../platform/auth/credentials.service.js';
import { pageOf } from '../platform/database/paging.js';
import type { Call } from '../platform/http/call.js';
import type { PageQuery } from '../platform/http/page.dto.js';
import { notFound } from '../platform/http/problem.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { Club } from './club.entity.js';
import type { ClubPageDto, CreatedClubDto, KeyDto, KeyPageDto, NameDto, NamedDto, NewKeyDto } from './clubs.dto.js';

export function namedView({ id, name, createdAt }: { id: string; name: string | null; createdAt: Date }): NamedDto {
  return { id, name: name ?? '', createdAt: createdAt.toISOString() };
}

const keyView = (key: Credential): KeyDto => ({ ...namedView(key), revoked: key.revokedAt !== null });

@Injectable()
export class ClubsService {
  constructor(
    private readonly database: DataSource,
    private readonly credentials: CredentialsService,
    private readonly idempotency: IdempotencyService,
  ) {}

  create(call: Call, body: NameDto): Promise<CreatedClubDto> {
    return this.idempotency.write(call, body, async (manager) => {
      const club = { id: randomUUID(), name: body.name, createdAt: new Date() };
      await manager.insert(Club, club);
      return {
        ...namedView(club),
        key: await this.credentials.issue(manager, { kind: 'club', clubId: club.id, name: 'First key' }),
      };
    });
  }

  list(page: PageQuery): Promise<ClubPageDto> {
    return pageOf(this.database.manager.createQueryBuilder(Club, 'club'), page, namedView);
  }

  addKey(call: Call, clubId: string, body: NameDto): Promise<NewKeyDto> {
    return this.idempotency.write(call, body, async (manager) => {
      await this.requireClub(manager, clubId);
      return this.credentials.issue(manager, { kind: 'club', clubId, name: body.name });
    });
  }

  async listKeys(clubId: string, page: PageQuery): Promise<KeyPageDto> {
    const { manager } = this.database;
    await this.requireClub(manager, clubId);
    return pageOf(manager.createQueryBuilder(Credential, 'key').where({ clubId, kind: 'club' }), page, keyView);
  }

  revokeKey(call: Call, clubId: string, id: string): Promise<KeyDto> {
    return this.idempotency.write(call, {}, async (manager) => {
      await this.requireClub(manager, clubId);
      const which = { id, clubId, kind: 'club' as const };
      const key = isUUID(id, 'loose') && (await manager.findOneBy(Credential, which));
      if (!key) throw notFound(say('key', 'clave'));
      await this.credentials.revoke(manager, which);
      return { ...keyView(key), revoked: true };
    });
  }

  private async requireClub(manager: EntityManager, id: string): Promise<void> {
    if (!isUUID(id, 'loose') || !(await manager.existsBy(Club, { id }))) throw notFound(say('club', 'club'));
  }
}
