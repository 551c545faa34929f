import type { AddressInfo } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { createApp } from '../app.js';
import { CredentialsService } from '../platform/auth/credentials.service.js';
import { Settings, StartupError } from '../platform/settings.js';

function stopOnSignals(app: NestFastifyApplication): void {
  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    // Ctrl-C under npm arrives twice: from the terminal and from npm.
    stopping ??= app.close();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  if (process.env.npm_lifecycle_event !== 'start') return;
  // npm passes a signal to its shell, which on some systems dies without passing it on. The folder would stay locked.
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) stop();
  }, 250).unref();
}

async function start(): Promise<void> {
  const settings = new Settings(process.env);
  const app = await createApp(settings);
  try {
    await app.listen(settings.port, settings.host);
  } catch (error) {
    await app.close();
    throw new StartupError(
      `Cannot listen on ${settings.host}:${settings.port}: ${(error as Error).message}. Set PORT or HOST.`,
    );
  }
  stopOnSignals(app);

  // Made only once the port is ours, so that a failed start cannot swallow the one showing of the key.
  const adminKey = await app.get(CredentialsService).ensureAdminKey();
  const { address, port } = app.getHttpServer().address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address) ? 'localhost' : address.replace(/.*:.*/, '[$&]');
  const lines = [`Tercio is ready. Docs: http://${host}:${port}/docs`];
  if (!settings.databaseUrl) lines.push(`Embedded database: ${settings.dataDir ?? 'in memory, lost on exit'}`);
  if (adminKey) lines.push(`Admin key (shown only this once): ${adminKey}`);
  console.log(lines.join('\n'));
}

export async function serve(): Promise<void> {
  try {
    await start();
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }
}
