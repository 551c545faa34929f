import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { DataSource, type EntityManager, type FindOneOptions } from 'typeorm';
import { say, type Language } from '../engine/text.js';
import { pageOf } from '../platform/database/paging.js';
import type { Call } from '../platform/http/call.js';
import type { PageQuery } from '../platform/http/page.dto.js';
import { notFound } from '../platform/http/problem.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import type { Army } from '../rules/sixth-edition/army.js';
import { armyOf } from './army-of.js';
import { correct } from './corrections.js';
import type { CorrectionsDto } from './dto/corrections.dto.js';
import type { RosterDto, RosterPageDto, RosterSummaryDto } from './dto/roster.dto.js';
import { fileOf, type Upload } from './files/upload.js';
import { readRoster } from './read-roster.js';
import { RosterRecord } from './roster.entity.js';
import { warningsOf } from './warnings.js';

type Lock = FindOneOptions['lock'];

function viewOf({ id, version, createdAt, content }: RosterRecord, language: Language): RosterDto {
  const warnings = warningsOf(content).map((warning) => ({ ...warning, message: warning.message[language] }));
  return { id, version, createdAt: createdAt.toISOString(), ...content, warnings };
}

function summaryOf({ units, warnings, ...head }: RosterDto): RosterSummaryDto {
  return { ...head, unitCount: units.length, warningCount: warnings.length };
}

@Injectable()
export class RostersService {
  constructor(
    private readonly database: DataSource,
    private readonly idempotency: IdempotencyService,
  ) {}

  async create(call: Call, upload: Upload): Promise<RosterDto> {
    const file = await fileOf(upload);
    const content = readRoster(file);
    return this.idempotency.write(call, file, async (manager) => {
      const { clubId } = call.knownCaller;
      const record = manager.create(RosterRecord, { id: randomUUID(), clubId, version: 1, createdAt: new Date() });
      record.content = content;
      await manager.insert(RosterRecord, record);
      return viewOf(record, call.language);
    });
  }

  list(call: Call, page: PageQuery): Promise<RosterPageDto> {
    const query = this.database.manager
      .createQueryBuilder(RosterRecord, 'roster')
      .where({ clubId: call.knownCaller.clubId });
    return pageOf(query, page, (record) => summaryOf(viewOf(record, call.language)));
  }

  async get(call: Call, id: string): Promise<RosterDto> {
    return viewOf(await this.require(this.database.manager, call, id), call.language);
  }

  correct(call: Call, id: string, corrections: CorrectionsDto): Promise<RosterDto> {
    return this.idempotency.write(call, corrections, async (manager) => {
      // The lock makes racing corrections take turns, so that each builds on the last.
      const record = await this.require(manager, call, id, { mode: 'pessimistic_write' });
      call.requireVersion(record.version);
      const change = { content: correct(record.content, corrections), version: record.version + 1 };
      await manager.update(RosterRecord, { id }, change);
      return viewOf(Object.assign(record, change), call.language);
    });
  }

  /** A club's list as it stands on the table. */
  async armyFor(manager: EntityManager, clubId: string, id: string): Promise<Army | undefined> {
    const record = await this.find(manager, clubId, id);
    return record ? armyOf(record.content) : undefined;
  }

  private async find(manager: EntityManager, clubId: string, id: string, lock?: Lock): Promise<RosterRecord | null> {
    return isUUID(id, 'loose') ? manager.findOne(RosterRecord, { where: { id, clubId }, lock }) : null;
  }

  private async require(manager: EntityManager, call: Call, id: string, lock?: Lock): Promise<RosterRecord> {
    const record = await this.find(manager, call.knownCaller.clubId, id, lock);
    if (!record) throw notFound(say('roster', 'lista'));
    return record;
  }
}
