import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const executablePath =
  process.env.CHROMIUM_PATH ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );

/** `describe`, or with no Chromium a skip that says why. */
export function describeInBrowser(name: string, tests: () => void) {
  if (executablePath) return describe(name, tests);
  process.stderr.write(`Skipping "${name}": there is no Chromium on PATH or in CHROMIUM_PATH.\n`);
  describe.skip(name, tests);
}

export function launchBrowser() {
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--no-first-run', ...quiet] });
}

/** A tab that shares nothing with others. It notes each address it asks for, uncaught errors and broken policies. */
export async function openTab(browser: Browser, options: BrowserContextOptions = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const requests: string[] = [];
  const errors: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()));
  return { page, requests, errors };
}
