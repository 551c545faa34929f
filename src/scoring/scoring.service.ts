import { Injectable } from '@nestjs/common';
import { AccessService } from '../battles/access.service.js';
import { CommandsService } from '../battles/commands.service.js';
import type { OutcomeDto } from '../battles/dto/command.dto.js';
import { gameOf } from '../battles/warhammer.js';
import type { Call } from '../platform/http/call.js';
import { sideOf } from '../rules/sixth-edition/lookup.js';
import { scoreOf, totalOf } from '../rules/three-way/score.js';
import type { KillDto, ScoreDto, StandardReportDto } from './scoring.dto.js';

@Injectable()
export class ScoringService {
  constructor(
    private readonly access: AccessService,
    private readonly commands: CommandsService,
  ) {}

  async get(call: Call, id: string): Promise<ScoreDto> {
    const open = await this.access.open(call.caller, id);
    const game = gameOf(open);
    const { entries, dueAtEnd, standings } = scoreOf(game);
    const sides = standings.map(({ side, total, place }) => {
      const { name, conceded } = sideOf(game, side);
      return { id: side, name, total, place, conceded, dueAtEnd: totalOf(dueAtEnd, side) };
    });
    const { version, status } = open.battle;
    return { version, final: status === 'finished', sides, entries, dueAtEnd, standards: game.trophies };
  }

  reportKill(call: Call, id: string, body: KillDto): Promise<OutcomeDto> {
    return this.commands.order(call, id, 'report-kill', body);
  }

  reportStandard(call: Call, id: string, body: StandardReportDto): Promise<OutcomeDto> {
    return this.commands.order(call, id, 'report-standard', body);
  }
}
