import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { CredentialsService } from '../platform/auth/credentials.service.js';
import { pageOf } from '../platform/database/paging.js';
import type { Call } from '../platform/http/call.js';
import type { PageQuery } from '../platform/http/page.dto.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { Club } from './club.entity.js';
import type { ClubDto, ClubPageDto, CreatedClubDto, NameDto, NamedDto } from './clubs.dto.js';

export function namedView({ id, name, createdAt }: { id: string; name: string | null; createdAt: Date }): NamedDto {
  return { id, name: name ?? '', createdAt: createdAt.toISOString() };
}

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

  async own(call: Call): Promise<ClubDto> {
    return namedView(await this.database.manager.findOneByOrFail(Club, { id: call.knownCaller.clubId }));
  }
}
