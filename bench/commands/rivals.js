// What Tercio is measured against. Each gives one step for each client, and a way to stop.
/* global fetch */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { connect } from './client.js';
import { eachClient } from './drive.js';

async function serve(file, databaseUrl = '') {
  const env = { ...process.env, NODE_ENV: 'production', DATABASE_URL: databaseUrl };
  const child = fork(new URL(file, import.meta.url), { env, execArgv: [] });
  process.once('exit', () => child.kill());
  const exited = once(child, 'exit');
  const [port] = await Promise.race([once(child, 'message'), exited]);
  if (child.exitCode !== null) throw new Error(`${file} did not start`);
  return { url: `http://127.0.0.1:${port}`, stop: () => child.kill() && exited };
}

export async function startFloor(databaseUrl, bodies) {
  const server = await serve('floor-server.js', databaseUrl);
  const clients = await eachClient(() => connect(server.url));
  let sent = 0;
  return {
    steps: clients.map((client) => () => client.post('none', '/moves', bodies[sent++ % bodies.length])),
    stop: () => Promise.all(clients.map((client) => client.close())).then(server.stop),
  };
}

async function joinMatch(url, state) {
  const post = async (path, body) => {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    return (await fetch(`${url}/games/battle/${path}`, request)).json();
  };
  const { matchID } = await post('create', { numPlayers: 3, setupData: state });
  const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID: '0', playerName: 'Ana' });
  const socket = io(`${url}/battle`, { transports: ['websocket'], forceNew: true });
  const next = (event) => new Promise((resolve) => socket.once(event, (_match, data) => resolve(data)));
  socket.emit('sync', matchID, '0', credentials, 3);
  let stateID = (await next('sync')).state._stateID;

  async function step() {
    const payload = { type: 'wound', args: [stateID], playerID: '0', credentials };
    socket.emit('update', { type: 'MAKE_MOVE', payload }, stateID, matchID, '0');
    if ((await next('update'))._stateID !== ++stateID) throw new Error('boardgame.io did not make the move');
  }
  return { step, socket };
}

export async function startPeer(databaseUrl, state) {
  const server = await serve('peer-server.js', databaseUrl);
  const matches = await eachClient(() => joinMatch(server.url, state));
  return {
    steps: matches.map(({ step }) => step),
    stop() {
      for (const { socket } of matches) socket.close();
      return server.stop();
    },
  };
}
