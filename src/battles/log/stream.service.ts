import type { OutgoingHttpHeaders } from 'node:http';
import { Injectable, Logger, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { say } from '../../engine/text.js';
import { invalidToken } from '../../platform/auth/access.guard.js';
import { CredentialsService } from '../../platform/auth/credentials.service.js';
import type { Call } from '../../platform/http/call.js';
import { invalidFields, Problem } from '../../platform/http/problem.js';
import { LIMITS } from '../../platform/limits.js';
import { AccessService, type OpenBattle } from '../access.service.js';
import { BattleStore } from '../battle.store.js';
import { Follower } from './follower.js';
import { SEQ, type StreamQuery } from './log.dto.js';
import { LogService } from './log.service.js';
import { TicketsService } from './tickets.service.js';

const POLL_MS = 500;
const PULSE_MS = 15_000;

/** This instance's commits wake its streams at once; one poll for all battles finds those of other instances. */
@Injectable()
export class StreamService implements OnModuleInit, OnModuleDestroy {
  private readonly followers = new Map<string, Set<Follower>>();
  private timers: NodeJS.Timeout[] = [];
  private polling = false;

  constructor(
    private readonly access: AccessService,
    private readonly store: BattleStore,
    private readonly log: LogService,
    private readonly tickets: TicketsService,
    private readonly credentials: CredentialsService,
  ) {}

  onModuleInit(): void {
    this.store.news.on('commit', (id: string, version: number) => this.announce(id, version));
    this.timers = [
      setInterval(() => void this.poll(), POLL_MS).unref(),
      setInterval(() => this.everyone().forEach((follower) => follower.pulse()), PULSE_MS).unref(),
    ];
  }

  onModuleDestroy(): void {
    this.timers.forEach(clearInterval);
    for (const follower of this.everyone()) follower.close();
  }

  async follow(call: Call, id: string, { ticket, cursor = '0' }: StreamQuery, reply: FastifyReply): Promise<void> {
    const from = reply.request.headers['last-event-id']?.toString() || cursor;
    if (!SEQ.test(from)) throw invalidFields([{ field: 'Last-Event-ID', message: 'must be the id of an event' }]);
    const hash = ticket ? await this.tickets.redeem(id, ticket) : call.caller?.hash;
    const { head } = await this.openAs(hash, id);
    if (this.everyone().length >= LIMITS.openStreams) {
      throw new Problem(
        503,
        'too-many-streams',
        say('Too many streams are open.', 'Hay demasiadas conexiones abiertas.'),
      );
    }

    const response = reply.hijack().raw;
    if (response.destroyed) return;
    const headers = { ...reply.getHeaders(), 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };
    response.writeHead(200, headers as OutgoingHttpHeaders);
    if (reply.request.method === 'HEAD') return void response.end();
    response.write('retry: 2000\n\n');
    const { language } = call;
    const follower = new Follower(response, Number(from), async (after) =>
      this.log.page(await this.openAs(hash, id), { cursor: String(after) }, language),
    );
    const audience = this.followers.get(head.id) ?? new Set();
    this.followers.set(head.id, audience.add(follower));
    response.on('close', () => {
      audience.delete(follower);
      if (audience.size === 0) this.followers.delete(head.id);
    });
    follower.wake();
  }

  /** The token is looked up again for each read, so that revoking it ends its streams. */
  private async openAs(hash: string | undefined, id: string): Promise<OpenBattle> {
    const caller = hash === undefined ? undefined : await this.credentials.identify(hash);
    if (hash && !caller) throw invalidToken();
    return this.access.open(caller, id);
  }

  private everyone(): Follower[] {
    return [...this.followers.values()].flatMap((audience) => [...audience]);
  }

  private announce(id: string, version: number): void {
    for (const follower of this.followers.get(id) ?? []) if (follower.cursor < version) follower.wake();
  }

  private async poll(): Promise<void> {
    if (this.polling || this.followers.size === 0) return;
    this.polling = true;
    try {
      for (const { id, version } of await this.store.versions([...this.followers.keys()])) this.announce(id, version);
    } catch (error) {
      new Logger('stream').warn(`Could not look for new events: ${String(error)}`);
    } finally {
      this.polling = false;
    }
  }
}
