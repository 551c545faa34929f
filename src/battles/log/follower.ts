import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { EventPageDto } from './log.dto.js';

const STALLED_AFTER_MS = 30_000;

/** One open event stream. It reads from the log at its own pace, so a slow reader costs one page of memory at most. */
export class Follower {
  private reading = false;
  private behind = false;

  constructor(
    private readonly response: ServerResponse,
    /** The `seq` of the last event sent. */
    public cursor: number,
    /** Throws when the reader may no longer see the battle. */
    private readonly read: (cursor: number) => Promise<EventPageDto>,
  ) {}

  /** Sends what is new. Any failure closes the stream; the client reconnects from where it was. */
  wake(): void {
    this.behind = true;
    if (this.reading) return;
    this.reading = true;
    this.catchUp().catch(() => this.response.destroy());
  }

  /** Keeps proxies from closing a quiet stream, and notices a revoked token on one. */
  pulse(): void {
    if (this.isOpen && !this.reading) this.response.write(': alive\n\n');
    this.wake();
  }

  close(): void {
    this.response.end();
  }

  private get isOpen(): boolean {
    return !this.response.writableEnded && !this.response.destroyed;
  }

  private async catchUp(): Promise<void> {
    while (this.behind && this.isOpen) {
      this.behind = false;
      const { items, nextCursor } = await this.read(this.cursor);
      if (nextCursor !== null) this.behind = true;
      await this.send(items);
    }
    this.reading = false;
  }

  private async send(events: EventPageDto['items']): Promise<void> {
    const last = events.at(-1);
    if (!last || !this.isOpen) return;
    this.cursor = last.seq;
    const flowing = this.response.write(
      events.map((event) => `id: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`).join(''),
    );
    if (!flowing) await once(this.response, 'drain', { signal: AbortSignal.timeout(STALLED_AFTER_MS) });
  }
}
