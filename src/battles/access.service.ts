import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { Battle } from '../engine/battle.js';
import { LOG_FORMAT } from '../engine/events.js';
import type { RuleSet } from '../engine/rule-set.js';
import { SPECTATOR, type Viewer } from '../engine/secrecy.js';
import { say } from '../engine/text.js';
import { tokenRequired } from '../platform/auth/access.guard.js';
import type { Caller } from '../platform/auth/caller.js';
import { notFound, Problem } from '../platform/http/problem.js';
import { ruleSetNamed } from '../rules/registry.js';
import { BattleStore, type BattleHead } from './battle.store.js';

/** A battle, up to date, and who is looking at it. */
export interface OpenBattle<Game = unknown> {
  head: BattleHead;
  rules: RuleSet<Game>;
  battle: Battle<Game>;
  viewer: Viewer;
}

export function organiserOnly(): Problem {
  return new Problem(
    403,
    'organiser-only',
    say('Only the organiser can do that.', 'Solo el organizador puede hacer eso.'),
  );
}

@Injectable()
export class AccessService {
  constructor(private readonly store: BattleStore) {}

  /**
   * A club's key is an organiser of the club's battles: it could reissue the organiser's token anyway. A read-only key
   * sits on a web server, so it is a spectator, even of private battles.
   */
  async open(caller: Caller | undefined, id: string): Promise<OpenBattle> {
    const head = isUUID(id, 'loose') ? await this.store.head(id) : undefined;
    const member = caller && (caller.battleId ? caller.battleId === head?.id : caller.clubId === head?.clubId);
    if (head?.visibility === 'private' && !caller) throw tokenRequired();
    if (!head || (head.visibility === 'private' && !member))
      throw notFound(say('battle for this token', 'batalla para este token'));

    const { rules, battle } = await this.load(head);
    if (!member || caller.readOnly) return { head, rules, battle, viewer: SPECTATOR };
    const viewer = {
      organiser: caller.kind !== 'seat',
      side: battle.seats.find((seat) => seat.id === caller.seat)?.side,
      seat: caller.seat ?? undefined,
    };
    return { head, rules, battle, viewer };
  }

  /** For the service's own use: it asks for no token. */
  async load(head: BattleHead): Promise<Pick<OpenBattle, 'rules' | 'battle'>> {
    const rules = ruleSetNamed(head.ruleset);
    if (!rules || head.logFormat > LOG_FORMAT) {
      throw new Problem(
        503,
        'newer-format',
        say('A newer Tercio made this battle.', 'Esta batalla la creó un Tercio más reciente.'),
      );
    }
    return { rules, battle: await this.store.load(rules, head) };
  }
}
