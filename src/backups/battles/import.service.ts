import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { BattleStore, type BattleHead } from '../../battles/battle.store.js';
import { clocksAfter } from '../../battles/dice/clocks.js';
import type { CreatedBattleDto } from '../../battles/dto/new-battle.dto.js';
import { Games } from '../../battles/games/games.js';
import type { ExportDto } from '../../battles/log/log.dto.js';
import { MusterService } from '../../battles/muster.service.js';
import { BattleNotices } from '../../battles/notices.js';
import { foldName, PlayersService } from '../../clubs/players.service.js';
import { fold } from '../../engine/battle.js';
import { LOG_FORMAT, type LoggedEvent, type Seat } from '../../engine/events.js';
import { adoptBattle, type Case } from '../../engine/referee.js';
import { SPECTATOR } from '../../engine/secrecy.js';
import type { Call } from '../../platform/http/call.js';
import { IdempotencyService } from '../../platform/idempotency/idempotency.service.js';
import { OutboxService } from '../../platform/outbox/outbox.service.js';
import { ruleSetNamed } from '../../rules/registry.js';
import { exportIn, NotAnExport } from './export-text.js';
import type { ImportQuery } from './import.dto.js';
import { importedLog } from './imported-log.js';
import { blamingTheFile } from './refusals.js';
import { rehearse } from './rehearsal.js';

interface Arrival {
  from: string;
  head: BattleHead;
  log: LoggedEvent[];
  matter: Case;
}

function finishedAt(log: LoggedEvent[], now: Date): Date {
  const at = new Date(log.findLast(({ type }) => type === 'battle.finished')?.at ?? now);
  return at.getTime() > 0 && at < now ? at : now;
}

@Injectable()
export class ImportService {
  constructor(
    private readonly store: BattleStore,
    private readonly games: Games,
    private readonly muster: MusterService,
    private readonly players: PlayersService,
    private readonly idempotency: IdempotencyService,
    private readonly notices: BattleNotices,
    private readonly outbox: OutboxService,
  ) {}

  import(call: Call, file: Buffer, query: ImportQuery): Promise<CreatedBattleDto> {
    const arrival = blamingTheFile(() => this.check(call, file, query));
    const request = Buffer.concat([Buffer.from(arrival.head.visibility), file]);
    return this.idempotency.write(call, request, (manager) => this.keep(manager, call, arrival));
  }

  private check(call: Call, file: Buffer, { visibility = 'private' }: ImportQuery): Arrival {
    const { id: token, kind: role, clubId } = call.knownCaller;
    const exported = exportIn(file) as ExportDto;
    const log = importedLog(exported);
    const { id: from, name, ruleset, version } = exported;
    const rules = ruleSetNamed(ruleset);
    if (!rules) throw new NotAnExport('this Tercio does not have its rule set', 'este Tercio no tiene su reglamento');

    const [secret, createdAt] = [{ key: randomBytes(32).toString('hex') }, new Date()];
    const known = { clubId, ruleset, name, visibility, version, secret, createdAt };
    const head = { ...known, id: randomUUID(), logFormat: LOG_FORMAT, clocks: null };
    const circumstances = { secret, at: createdAt.toISOString(), by: { token, role, seat: null } };
    const matter = { rules, battle: fold(rules, log), circumstances };
    const { battle, events } = adoptBattle(matter, { from, seats: matter.battle.seats });
    rehearse(this.games.of(ruleset), { head, rules, battle }, [...log, ...events]);
    return { from, head, log, matter };
  }

  private async keep(manager: EntityManager, call: Call, arrival: Arrival): Promise<CreatedBattleDto> {
    const { from, log, matter } = arrival;
    const { clubId, ruleset, createdAt } = arrival.head;
    const { rules } = matter;
    const seats = await this.reseat(manager, clubId, matter.battle.seats);
    const decision = adoptBattle(matter, { from, seats });
    const { battle, events } = decision;
    const { status, version } = battle;
    const score = this.games.of(ruleset).scoreOf({ head: arrival.head, rules, battle, viewer: SPECTATOR }, 'en');
    const sides = score.sides.map(({ id, name }) => ({
      id,
      name,
      players: seats.filter(({ side }) => side === id).map((seat) => ({ name: seat.name, id: seat.playerId })),
    }));
    const [turn, clocks] = [rules.turnOf(battle.game), clocksAfter(rules, null, decision)];
    // A league takes this for the day of the game.
    const updatedAt = status === 'finished' ? finishedAt(log, createdAt) : createdAt;
    const head = { ...arrival.head, status, version, turn, sides, clocks, updatedAt };
    await this.store.create(manager, head, [...log, ...events]);
    await this.outbox.add(manager, clubId, this.notices.of('battle.created', { head, rules, battle }));
    return this.muster.handOver(manager, call, { head, rules, battle }, events);
  }

  /** A player's id means nothing in another club, so he is found or added by his name. */
  private async reseat(manager: EntityManager, clubId: string, seats: Seat[]): Promise<Seat[]> {
    const names = seats.flatMap(({ name, playerId }) => (playerId ? name : []));
    const enrolled = await this.players.enrol(manager, clubId, names);
    const unseated = new Map(enrolled.map(({ foldedName, id }) => [foldedName, id]));
    return seats.map(({ id, side, name, playerId }) => {
      const here = playerId && unseated.get(foldName(name));
      if (here) unseated.delete(foldName(name));
      return { id, side, name, playerId: here };
    });
  }
}
