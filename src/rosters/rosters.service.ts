import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { DataSource, type EntityManager, type FindOneOptions } from 'typeorm';
import { ArmouryService } from '../armoury/armoury.service.js';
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
import { equip, keysIn, type Armoury } from './equip.js';
import { fileOf, type Upload } from './files/upload.js';
import { readRoster } from './read-roster.js';
import { RosterRecord } from './roster.entity.js';
import type { Roster } from './roster.js';
import { upToDate } from './stored.js';
import { warningsOf } from './warnings.js';

type Lock = FindOneOptions['lock'];

function viewOf({ id, version, createdAt, ...stored }: RosterRecord, armoury: Armoury, language: Language): RosterDto {
  const content = equip(stored.content, armoury);
  const warnings = warningsOf(content).map((warning) => ({ ...warning, message: warning.message[language] }));
  return { id, version, createdAt: createdAt.toISOString(), ...content, warnings };
}

const opened = (record: RosterRecord): RosterRecord => Object.assign(record, { content: upToDate(record.content) });

function summaryOf({ units, warnings, ...head }: RosterDto): RosterSummaryDto {
  return { ...head, unitCount: units.length, warningCount: warnings.length };
}

@Injectable()
export class RostersService {
  constructor(
    private readonly database: DataSource,
    private readonly idempotency: IdempotencyService,
    private readonly armoury: ArmouryService,
  ) {}

  async create(call: Call, upload: Upload): Promise<RosterDto> {
    const file = await fileOf(upload);
    const content = readRoster(file);
    return this.idempotency.write(call, file, async (manager) => {
      const { clubId } = call.knownCaller;
      const record = manager.create(RosterRecord, { id: randomUUID(), clubId, version: 1, createdAt: new Date() });
      record.content = content;
      await manager.insert(RosterRecord, record);
      return this.view(manager, call, record);
    });
  }

  async list(call: Call, page: PageQuery): Promise<RosterPageDto> {
    const { manager } = this.database;
    const { clubId } = call.knownCaller;
    const query = manager.createQueryBuilder(RosterRecord, 'roster').where({ clubId });
    const { items, nextCursor } = await pageOf(query, page, opened);
    const armoury = await this.armouryFor(manager, clubId, ...items.map(({ content }) => content));
    return { items: items.map((record) => summaryOf(viewOf(record, armoury, call.language))), nextCursor };
  }

  async get(call: Call, id: string): Promise<RosterDto> {
    const { manager } = this.database;
    return this.view(manager, call, await this.require(manager, call, id));
  }

  correct(call: Call, id: string, corrections: CorrectionsDto): Promise<RosterDto> {
    return this.idempotency.write(call, corrections, async (manager) => {
      // The lock makes racing corrections take turns, so that each builds on the last.
      const record = await this.require(manager, call, id, { mode: 'pessimistic_write' });
      call.requireVersion(record.version);
      const armoury = await this.armouryFor(manager, record.clubId, record.content);
      const change = { content: correct(record.content, corrections, armoury), version: record.version + 1 };
      await manager.update(RosterRecord, { id }, change);
      return this.view(manager, call, Object.assign(record, change));
    });
  }

  /** A club's list as it stands on the table. */
  async armyFor(manager: EntityManager, clubId: string, id: string): Promise<Army | undefined> {
    const roster = await this.rosterFor(manager, clubId, id);
    return roster && armyOf(roster);
  }

  async rosterFor(manager: EntityManager, clubId: string, id: string): Promise<Roster | undefined> {
    const record = await this.find(manager, clubId, id);
    return record ? this.equipped(manager, clubId, record.content) : undefined;
  }

  /** With what it names from the club's armoury. */
  async equipped(manager: EntityManager, clubId: string, roster: Roster): Promise<Roster> {
    return equip(roster, await this.armouryFor(manager, clubId, roster));
  }

  private armouryFor(manager: EntityManager, clubId: string, ...rosters: Roster[]): Promise<Armoury> {
    return this.armoury.entriesFor(manager, clubId, keysIn(rosters));
  }

  private async view(manager: EntityManager, call: Call, record: RosterRecord): Promise<RosterDto> {
    return viewOf(record, await this.armouryFor(manager, record.clubId, record.content), call.language);
  }

  private async find(manager: EntityManager, clubId: string, id: string, lock?: Lock): Promise<RosterRecord | null> {
    const record = isUUID(id, 'loose') && (await manager.findOne(RosterRecord, { where: { id, clubId }, lock }));
    return record ? opened(record) : null;
  }

  private async require(manager: EntityManager, call: Call, id: string, lock?: Lock): Promise<RosterRecord> {
    const record = await this.find(manager, call.knownCaller.clubId, id, lock);
    if (!record) throw notFound(say('roster', 'lista'));
    return record;
  }
}
