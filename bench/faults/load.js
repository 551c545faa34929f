// The load under which things are broken: Karak battles one after another, and a client that keeps making battles.
import assert from 'node:assert/strict';
import { ok } from '../client.js';
import { musterSides, Table } from './table.js';

export const SMALL_BATTLE = { ruleset: 'three-way', sides: ['Dwarfs', 'Raiders', 'Wardens'].map((name) => ({ name })) };
export const BONUS = { reason: 'Bonus', points: [{ side: 'dwarfs', points: 1 }] };
const BONUSES_IN_BATTLE = 3;

export class Load {
  tables = [];
  running = true;

  static async start(link, key) {
    const karak = { ruleset: 'karak-eight-peaks', sides: await musterSides(link, key) };
    const load = new Load(link, key);
    await load.open(karak);
    load.clients = Promise.all([link.watch(load.playKarak(karak)), link.watch(load.makeBattles())]);
    return load;
  }

  constructor(link, key) {
    Object.assign(this, { link, key });
  }

  /** The first Karak battle. */
  get first() {
    return this.tables[0];
  }

  async open(request) {
    const table = new Table(this.link, await this.link.post('/v1/battles', this.key, request));
    this.tables.push(table);
    return table;
  }

  async playKarak(request) {
    for (let table = this.first; ; table = await this.open(request)) {
      this.karak = table;
      await table.playWhile(() => this.running);
      if (!this.running) return;
    }
  }

  /** A bonus is always legal, so only its key keeps a repeat from being applied. */
  async makeBattles() {
    while (this.running) {
      const table = await this.open(SMALL_BATTLE);
      for (let count = 0; count < BONUSES_IN_BATTLE; count++)
        table.note(await this.link.post(`${table.path}/adjustments`, table.organiserToken, BONUS));
    }
  }

  /** The newest acknowledged writes of each client, taken now and sent again when the result is called. */
  latestWrites() {
    const small = this.tables.findLast(({ seats }) => seats.length === SMALL_BATTLE.sides.length);
    const answers = [...this.karak.answers.slice(-2), ...(small?.answers ?? [])];
    return async () => {
      for (const answer of answers) {
        const repeat = await answer.again();
        assert.deepEqual(repeat.body, answer.body, `A repeat to ${answer.url} was not given the first answer.`);
      }
    };
  }

  /** Lets every client have its answer, then holds all that is stored against all that was acknowledged. */
  async settle() {
    this.running = false;
    let stopped = false;
    void this.clients.then(() => (stopped = true));
    await this.link.until('the last answers', () => stopped);

    const stored = [];
    for (let cursor = ''; cursor !== null;) {
      const page = ok(await this.link.get(`/v1/battles?limit=200${cursor && `&cursor=${cursor}`}`, this.key));
      stored.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    const made = this.tables.map(({ id }) => id);
    assert.deepEqual(
      stored.sort(),
      made.sort(),
      `${made.length} battles were acknowledged, ${stored.length} are stored.`,
    );

    const writes = this.tables.reduce((sum, { answers }) => sum + answers.length, 0);
    // Streams follow the first battle, and must have something to carry after the last fault.
    const { first } = this;
    if (first.isOver) first.note(await this.link.post(`${first.path}/reopen`, first.organiserToken, {}));
    const settled = [];
    for (const table of this.tables) settled.push(await table.settle());
    const events = settled.reduce((sum, { log }) => sum + log.length, 0);
    const dice = settled.reduce((sum, each) => sum + each.dice, 0);
    assert.ok(dice > 0, 'No die was rolled.');
    const summary = `${writes} acknowledged writes in ${made.length} battles (${events} events, ${dice} dice), each stored once`;
    return { summary, firstLog: settled[0].log };
  }
}
