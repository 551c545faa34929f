// The one way to change a battle: authorise, decide, append, answer.
import { Injectable } from '@nestjs/common';
import { deadlineFor, takeDefault, waitsIn } from '../engine/deadline.js';
import type { LoggedEvent, Seat } from '../engine/events.js';
import { answerPrompt, giveOrder, type Case, type Decision } from '../engine/referee.js';
import { illegal, notYours } from '../engine/refusal.js';
import { isSealedAnswer, revealedIn } from '../engine/secrecy.js';
import { say } from '../engine/text.js';
import type { Caller } from '../platform/auth/caller.js';
import type { Call } from '../platform/http/call.js';
import { Problem } from '../platform/http/problem.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { LIMITS } from '../platform/limits.js';
import { AccessService, organiserOnly, type OpenBattle } from './access.service.js';
import { BattleStore } from './battle.store.js';
import { clocksAfter } from './dice/clocks.js';
import type { OutcomeDto, SeatedDto, UnitAnswerDto } from './dto/command.dto.js';
import { BattleNotices } from './notices.js';
import { eventView, progressOf } from './views.js';

const MOST_ATTEMPTS = 25;

export interface Sent {
  matter: Case;
  seat: Seat | null;
  /** The log up to the state being decided on. */
  history: () => Promise<LoggedEvent[]>;
}

export interface Write {
  /** What an idempotent repeat must match. */
  request: object;
  seat?: string;
  organiserOnly?: boolean;
  /** It ends the battle, so a full log does not stop it. */
  closing?: boolean;
  decide(sent: Sent): Decision | Promise<Decision>;
}

export function seatNamed(seats: Seat[], name: string): Seat {
  const seat = seats.find(({ id }) => id === name) ?? seats.find(({ side }) => side === name);
  if (seat) return seat;
  const legal = seats.map(({ id }) => id);
  throw illegal('unknown-seat', say(`There is no seat "${name}".`, `No existe el asiento "${name}".`), {
    field: 'seat',
    legal,
  });
}

export function actingSeat({ battle, viewer }: OpenBattle, caller: Caller, write: Partial<Write>): Seat | null {
  if (!viewer.organiser && !viewer.side)
    throw notYours(say('This token is for another battle.', 'Este token es de otra batalla.'));
  if (!viewer.organiser && write.organiserOnly) throw organiserOnly();
  const name = write.seat ?? caller.seat;
  const seat = name === null ? null : seatNamed(battle.seats, name);
  if (viewer.organiser || seat?.id === caller.seat) return seat;
  throw notYours(say('A seat acts only for itself.', 'Un asiento solo actúa por sí mismo.'), {
    field: 'seat',
    legal: [caller.seat],
  });
}

@Injectable()
export class CommandsService {
  /** This process's writes to one battle take turns, so that only other instances are ever raced. */
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly access: AccessService,
    private readonly store: BattleStore,
    private readonly idempotency: IdempotencyService,
    private readonly notices: BattleNotices,
  ) {}

  order(call: Call, id: string, type: string, request: SeatedDto): Promise<OutcomeDto> {
    const { seat: name, ...body } = request;
    return this.send(call, id, {
      request,
      seat: name,
      decide: ({ matter, seat }) => giveOrder(matter, { type, seat, body }),
    });
  }

  answer(call: Call, id: string, form: string, request: UnitAnswerDto): Promise<OutcomeDto> {
    const { seat: name, prompt, unit: subject, ...answer } = request;
    return this.send(call, id, {
      request,
      seat: name,
      decide: ({ matter, seat }) => answerPrompt(matter, { form, seat, prompt, subject, answer }),
    });
  }

  async send(call: Call, id: string, write: Write): Promise<OutcomeDto> {
    return call.tagged(await this.inTurn(id, () => this.sendUntilWon(call, id, write)));
  }

  /** Takes the default for one wait that has run out by `now`. False when none has, or another writer came first. */
  timeOut(id: string, now: Date): Promise<boolean> {
    return this.inTurn(id, async () => {
      const head = await this.store.head(id);
      if (!head?.clocks) return false;
      const { rules, battle } = await this.access.load(head);
      const [{ expiries }, at] = [head.clocks, now.toISOString()];
      const wait = waitsIn(rules, battle).find(({ key }) => Date.parse(expiries[key] ?? '') <= now.getTime());
      if (!wait || battle.version !== head.version) return false;
      const circumstances = { secret: head.secret, at, by: deadlineFor(battle, wait) };
      const decision = takeDefault({ rules, battle, circumstances }, wait);
      return this.store.append(
        id,
        rules,
        decision,
        clocksAfter(rules, head.clocks, decision, wait.key),
        this.notices.ofChange({ head, rules, battle }, decision.battle),
      );
    });
  }

  private async inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const outcome = (this.queues.get(id) ?? Promise.resolve()).then(work);
    const settled = outcome.catch(() => undefined);
    this.queues.set(id, settled);
    try {
      return await outcome;
    } finally {
      if (this.queues.get(id) === settled) this.queues.delete(id);
    }
  }

  private async sendUntilWon(call: Call, id: string, write: Write): Promise<OutcomeDto> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const outcome = await this.attempt(call, id, write);
      if (outcome) return outcome;
    }
    throw new Problem(
      503,
      'busy',
      say(
        'Too many are writing to this battle. Try again.',
        'Demasiadas escrituras en esta batalla. Inténtalo de nuevo.',
      ),
    );
  }

  /** Gives nothing when it lost a race. */
  private async attempt(call: Call, id: string, write: Write): Promise<OutcomeDto | undefined> {
    const caller = call.knownCaller;
    const open = await this.access.open(caller, id);
    const { head, rules, battle } = open;
    const seat = actingSeat(open, caller, write);
    // The clocks were read with the head, and must be those of this state.
    if (battle.deadlineSeconds !== null && battle.version !== head.version) return undefined;

    // After the state is read: a twin that has already changed it is then sure to be found.
    const claim = this.idempotency.claim(call, write.request);
    const history = (): Promise<LoggedEvent[]> => this.store.events(head.id, { upTo: battle.version });
    const earlier = await this.idempotency.replay(call, claim, async (response) => {
      const [first] = (response as OutcomeDto).events;
      return first !== undefined && isSealedAnswer(first) && !revealedIn(await history()).includes(first.seq);
    });
    if (earlier) return earlier.response as OutcomeDto;
    call.requireVersion(battle.version);
    if (battle.version >= LIMITS.eventsInBattle && !write.closing) {
      const most = LIMITS.eventsInBattle;
      throw new Problem(
        409,
        'log-full',
        say(`A battle holds ${most} events. Finish it.`, `Una batalla admite ${most} eventos. Termínala.`),
      );
    }

    const by = { token: caller.id, role: caller.kind, seat: seat?.id ?? null };
    const matter = { rules, battle, circumstances: { secret: head.secret, at: new Date().toISOString(), by } };
    const decision = await write.decide({
      matter,
      seat,
      history,
    });
    const after = { ...open, battle: decision.battle };
    const clocks = clocksAfter(rules, head.clocks, decision);
    const outcome: OutcomeDto = {
      ...progressOf(after, clocks, call.language),
      action: battle.version + 1,
      events: decision.events.map((event) => eventView(after, event, call.language)),
    };
    const won = await this.store.append(
      head.id,
      rules,
      decision,
      clocks,
      this.notices.ofChange(open, decision.battle),
      claim && this.idempotency.rowOf(claim, outcome),
    );
    return won ? outcome : undefined;
  }
}
