import { Socket } from 'node:net';
import pg from 'pg';

const TICK_MS = 1000;
const TICKS_TO_PROBE = 2;
const TICKS_TO_GIVE_UP = 8;
const PROBE_MS = 10_000;

const silence = (): Error => Object.assign(new Error('The database has gone silent.'), { code: 'ETIMEDOUT' });

/**
 * Notices a PostgreSQL that hangs with its connections open, and fails what waits for it. A limit on each query would
 * also cut a long migration short, so it acts only when nothing arrives on any connection and a new one gets no answer.
 * It counts ticks, not time, so that a pause of this process is not taken for one of the database.
 */
export class Watchdog {
  /** With the bytes that each had read at the last tick. */
  private readonly sockets = new Map<Socket, number>();
  private silentTicks = 0;

  constructor(private readonly url: string) {}

  /** For the pool's connections. Until the database answers again they fail at once, or queued requests would each wait. */
  readonly newSocket = (): Socket => {
    const socket = new Socket().once('close', () => this.sockets.delete(socket));
    this.sockets.set(socket, 0);
    if (this.silentTicks >= TICKS_TO_GIVE_UP) process.nextTick(() => socket.destroy(silence()));
    return socket;
  };

  watchWhile(isInUse: () => boolean): void {
    const timer = setInterval(() => (isInUse() ? void this.tick() : clearInterval(timer)), TICK_MS).unref();
  }

  async tick(): Promise<void> {
    this.silentTicks++;
    for (const [socket, before] of this.sockets) {
      if (socket.bytesRead > before) this.silentTicks = 0;
      this.sockets.set(socket, socket.bytesRead);
    }
    if (this.silentTicks === TICKS_TO_GIVE_UP) for (const socket of this.sockets.keys()) socket.destroy(silence());
    if (this.silentTicks > 0 && this.silentTicks % TICKS_TO_PROBE === 0 && (await this.answers())) this.silentTicks = 0;
  }

  private async answers(): Promise<boolean> {
    const probe = new pg.Client({ connectionString: this.url, connectionTimeoutMillis: PROBE_MS });
    probe.on('error', () => undefined);
    try {
      await probe.connect();
      void probe.end();
      return true;
    } catch (error) {
      // "Too many connections" is an answer too.
      return error instanceof pg.DatabaseError;
    }
  }
}
