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
  const real = await realpath(folder);
  return process.platform === 'win32' ? lockByPipe(real) : lockBySocket(real);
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
  const name = createHash('sha256').update(folder.toLowerCase()).digest('hex');
  const server = await listen(`\\\\.\\pipe\\tercio-${name}`).catch(() => {
    throw inUse(folder);
  });
  return () => close(server);
}

/** Each process announces itself before it looks for others, so two that start together cannot both miss the other. */
async function lockBySocket(folder: string): Promise<Unlock> {
  const mine = `lock-${randomBytes(6).toString('hex')}`;
  // A socket's path is limited to about 100 bytes, so the folder is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), 'tercio-'));
  const link = join(scratch, 'd');
  try {
    await symlink(folder, link);
    const server = await listen(join(link, mine)).catch((error: unknown) => {
      throw new StartupError(`Cannot lock ${folder}: it must be writable and on a local disk (${String(error)}).`);
    });
    const unlock = async (): Promise<void> => {
      await close(server);
      await rm(join(folder, mine), { force: true });
    };
    for (const other of await readdir(folder)) {
      if (!/^lock-[0-9a-f]{12}$/.test(other) || other === mine) continue;
      if (await isHeld(join(link, other))) {
        await unlock();
        throw inUse(folder);
      }
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  } finally {
    await rm(scratch, { recursive: true });
  }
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
