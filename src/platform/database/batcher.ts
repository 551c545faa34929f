/** Small enough that the database works on one batch while the next is being decided. */
const MOST_IN_BATCH = 12;
/** Fewer than the pool has connections. */
const MOST_UNDER_WAY = 4;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result | Promise<Result>): void;
}

/**
 * Sends the requests that come at once in one statement. None waits for others to come, and none joins a statement that
 * is already sent, so each sees all that was committed before it was asked.
 */
export class Batcher<Item, Result> {
  private readonly waiting: Waiting<Item, Result>[] = [];
  private underWay = 0;
  private soon?: NodeJS.Immediate;

  /** `run` gives each item's result, or its own promise of one, in order. */
  constructor(private readonly run: (items: Item[]) => Promise<(Result | Promise<Result>)[]>) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve) => {
      this.waiting.push({ item, resolve });
      this.schedule();
    });
  }

  private schedule(): void {
    while (this.waiting.length >= MOST_IN_BATCH && this.underWay < MOST_UNDER_WAY) void this.send();
    if (this.waiting.length === 0 || this.soon || this.underWay === MOST_UNDER_WAY) return;
    this.soon = setImmediate(() => {
      this.soon = undefined;
      if (this.waiting.length > 0 && this.underWay < MOST_UNDER_WAY) void this.send();
    });
  }

  private async send(): Promise<void> {
    const batch = this.waiting.splice(0, MOST_IN_BATCH);
    this.underWay++;
    const results = this.run(batch.map(({ item }) => item));
    batch.forEach((each, index) => each.resolve(results.then((all) => all[index] as Result)));
    await Promise.allSettled([results]);
    this.underWay--;
    this.schedule();
  }
}
