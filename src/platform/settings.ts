import { isIP } from 'node:net';
import { resolve } from 'node:path';

/** A failure that the person starting the service can mend; it is printed without a stack trace. */
export class StartupError extends Error {}

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];

function isAddressOrRange(text: string): boolean {
  const [, address = '', bits = '0'] = /^([\da-f.:]+)(?:\/(\d{1,3}))?$/i.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

export class Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl: string | undefined;
  /** `null` keeps the embedded database in memory. */
  readonly dataDir: string | null;
  readonly adminKey: string | undefined;
  /** Requests a minute from one address; 0 is no limit. */
  readonly rateLimit: number;
  readonly corsOrigins: string[];
  /** Addresses of the proxies whose `X-Forwarded-For` is believed. */
  readonly trustedProxies: string[];
  readonly logLevel: string;
  /** Private or loopback addresses and ranges that webhooks may be sent to all the same. */
  readonly webhookAllowed: string[];

  constructor(env: Record<string, string | undefined>) {
    // An empty value, as compose files leave them, is the same as none.
    const read = (name: string): string | undefined => env[name]?.trim() || undefined;
    const list = (name: string): string[] => read(name)?.split(/\s*,\s*/) ?? [];
    const whole = (name: string, fallback: number, max: number): number => {
      const text = read(name) ?? String(fallback);
      if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
      throw new StartupError(`${name} must be a whole number from 0 to ${max}, not "${text}".`);
    };

    this.port = whole('PORT', 3000, 65_535);
    this.host = read('HOST') ?? '127.0.0.1';
    this.databaseUrl = read('DATABASE_URL');
    const dataDir = read('TERCIO_DATA_DIR') ?? 'tercio-data';
    this.dataDir = dataDir === ':memory:' ? null : resolve(dataDir);
    this.adminKey = read('TERCIO_ADMIN_KEY');
    this.rateLimit = whole('TERCIO_RATE_LIMIT', 6000, 100_000_000);
    this.corsOrigins = list('TERCIO_CORS_ORIGINS');
    this.trustedProxies = list('TERCIO_TRUSTED_PROXIES');
    this.webhookAllowed = list('TERCIO_WEBHOOK_ALLOW');
    this.logLevel = read('TERCIO_LOG_LEVEL') ?? 'info';

    if (this.databaseUrl && !/^postgres(ql)?:\/\//.test(this.databaseUrl)) {
      throw new StartupError('DATABASE_URL must start with postgres:// or postgresql://.');
    }
    if (this.adminKey && !/^[\x21-\x7e]+$/.test(this.adminKey)) {
      throw new StartupError('TERCIO_ADMIN_KEY travels in a header, so it must be ASCII without spaces.');
    }
    const stray = this.webhookAllowed.find((entry) => !isAddressOrRange(entry));
    if (stray !== undefined) {
      throw new StartupError(
        `TERCIO_WEBHOOK_ALLOW lists addresses and ranges, as in 127.0.0.1,10.0.0.0/8, not "${stray}".`,
      );
    }
    if (!LOG_LEVELS.includes(this.logLevel)) {
      throw new StartupError(`TERCIO_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
    }
  }
}
