import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartupError } from '../settings.js';

export type Unlock = () => Promise<void>;

/**
 * Keeps a second process out of a folder. The lock is a listening socket, which the kernel closes when its owner
 * dies; a process id in a file would be fooled by containers, where every owner is process 1.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  return process.platform === 'win32' ? lockByPipe(folder) : lockBySocket(await realpath(folder));
}

/** Gives `use` the address of a socket of this name in the folder; on Windows, of a pipe that stands for it. */
export async function atAddressIn<Result>(
  folder: string,
  name: string,
  use: (address: string) => Promise<Result>,
): Promise<Result> {
  const real = await realpath(folder);
  if (process.platform === 'win32')
    return use(`\\\\.\\pipe\\tercio-${createHash('sha256').update(real.toLowerCase()).digest('hex')}${name}`);
  // A socket's path is limited to about 100 bytes, so the folder is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), 'tercio-'));
  try {
    await symlink(real, join(scratch, 'd'));
    return await use(join(scratch, 'd', name));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

function inUse(folder: string): StartupError {
  return new StartupError(
    `Another Tercio process is using ${folder}. Stop it, or set TERCIO_DATA_DIR to another folder, or DATABASE_URL to share a PostgreSQL.`,
  );
}

async function listen(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), 'listening');
  return server;
}

async function close(server: Server): Promise<void> {
  await once(server.close(), 'close');
}

async function lockByPipe(folder: string): Promise<Unlock> {
  const server = await atAddressIn(folder, '', listen).catch(() => {
    throw inUse(folder);
  });
  return () => close(server);
}

/** Each process announces itself before it looks for others, so two that start together cannot both miss the other. */
async function lockBySocket(folder: string): Promise<Unlock> {
  const mine = `lock-${randomBytes(6).toString('hex')}`;
  const server = await atAddressIn(folder, mine, listen).catch((error: unknown) => {
    throw new StartupError(`Cannot lock ${folder}: it must be writable and on a local disk (${String(error)}).`);
  });
  const unlock = async (): Promise<void> => {
    await close(server);
    await rm(join(folder, mine), { force: true });
  };
  for (const other of await readdir(folder)) {
    if (!/^lock-[0-9a-f]{12}$/.test(other) || other === mine) continue;
    if (await atAddressIn(folder, other, isHeld)) {
      await unlock();
      throw inUse(folder);
    }
    await rm(join(folder, other), { force: true });
  }
  return unlock;
}

async function isHeld(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}
