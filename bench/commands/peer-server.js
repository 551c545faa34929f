// boardgame.io at its fastest settings, holding one of Tercio's own states. Its move rolls a die and changes one unit.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres');

const game = {
  name: 'battle',
  // `deltaState` sends less, but is many times slower.
  disableUndo: true,
  setup: (_context, state) => state,
  moves: {
    wound({ G, random }, index) {
      G.units[index % G.units.length].woundsLost = random.D6();
    },
  },
};

const url = process.env.DATABASE_URL;
const server = Server({
  games: [game],
  origins: false,
  db: url ? new PostgresStore(url, { logging: false }) : undefined,
});
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
process.send(appServer.address().port);
