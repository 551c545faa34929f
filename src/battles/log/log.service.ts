import { Injectable } from '@nestjs/common';
import { eventFor, openedLog } from '../../engine/secrecy.js';
import type { Language } from '../../engine/text.js';
import type { Call } from '../../platform/http/call.js';
import { AccessService, type OpenBattle } from '../access.service.js';
import { BattleStore } from '../battle.store.js';
import { eventView } from '../views.js';
import type { EventPageDto, EventQuery, ExportDto } from './log.dto.js';

@Injectable()
export class LogService {
  constructor(
    private readonly access: AccessService,
    private readonly store: BattleStore,
  ) {}

  async list(call: Call, id: string, query: EventQuery): Promise<EventPageDto> {
    return this.page(await this.access.open(call.caller, id), query, call.language);
  }

  async page(open: OpenBattle, { cursor = '0', limit = 200 }: EventQuery, language: Language): Promise<EventPageDto> {
    const { version } = open.battle;
    const after = Number(cursor);
    const upTo = Math.min(version, after + limit);
    const events = after < upTo ? await this.store.events(open.head.id, { after, upTo }) : [];
    return {
      version,
      items: events.map((event) => eventView(open, event, language)),
      nextCursor: upTo < version ? String(upTo) : null,
    };
  }

  async export(call: Call, id: string): Promise<ExportDto> {
    const { head, battle, viewer } = await this.access.open(call.caller, id);
    const { status, version, practice, seeds } = battle;
    const events = await this.store.events(head.id, { upTo: version });
    return {
      format: 'tercio-battle',
      formatVersion: head.logFormat,
      id: head.id,
      name: head.name,
      ruleset: head.ruleset,
      status,
      version,
      head: battle.head,
      practice,
      seeds,
      log:
        status === 'active' && !viewer.organiser
          ? events.map((event) => ({ event: eventFor(viewer, event) }))
          : openedLog(events, head.secret),
    };
  }
}
