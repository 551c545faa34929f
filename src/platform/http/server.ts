import type { Socket } from 'node:net';
import rateLimit from '@fastify/rate-limit';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { say } from '../../engine/text.js';
import { LIMITS } from '../limits.js';
import type { Settings } from '../settings.js';
import { parseJsonBody } from './json-body.js';
import { announceLanguage, languageOf } from './language.js';
import { ProblemFilter, sendProblem } from './problem.filter.js';
import { Problem } from './problem.js';
import { RequestLog, standardOutput, type LogSink } from './request-log.js';
import { rememberValidationRules } from './validation-rules.js';
import { refuseUnreadable } from './unreadable.js';
import { RequestValidation } from './validation.js';

const SHUTDOWN_GRACE_MS = 10_000;

/** The routes that take a file's bytes, and how many. */
const UPLOADS = new Map<string | undefined, number>([
  ['/v1/rosters', LIMITS.uploadBytes],
  ['/v1/leagues/:id/imports', LIMITS.uploadBytes],
  ['/v1/battles/import', LIMITS.exportBytes],
]);

const isUpload = (method: unknown, url: string | undefined): boolean => method === 'POST' && UPLOADS.has(url);

export function createAdapter(settings: Settings, stream: LogSink = standardOutput()): FastifyAdapter {
  return new FastifyAdapter({
    bodyLimit: LIMITS.jsonBytes,
    requestTimeout: 60_000,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 200 },
    frameworkErrors: sendProblem,
    clientErrorHandler: refuseUnreadable,
    skipMiddie: true,
    logController: new RequestLog(),
    logger: {
      level: settings.logLevel,
      stream,
      // No header, body or query string: they hold tokens, bids and stream tickets.
      serializers: { req: ({ method, url, ip }: FastifyRequest) => ({ method, path: url.replace(/\?.*/s, ''), ip }) },
    },
  });
}

/** Bodies are read by route, whatever their content type, so that `curl -d` needs no header. */
function readBodies(server: FastifyInstance): void {
  server.addHook('onRoute', (route) => {
    if (isUpload(route.method, route.url)) route.bodyLimit = UPLOADS.get(route.url);
  });
  server.addHook('onRequest', ({ headers }, _reply, done) => {
    // Fastify refuses a malformed type before any parser sees it. Only a form's, with its boundary, is ever read.
    const type = headers['content-type'];
    if (type !== undefined && !/^multipart\/form-data\s*(;|$)/i.test(type))
      headers['content-type'] = 'application/octet-stream';
    done();
  });
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (request: FastifyRequest, body: Buffer) =>
    Promise.resolve().then(() => (isUpload(request.method, request.routeOptions.url) ? body : parseJsonBody(body))),
  );
}

/** Requests under way are given time to finish. Node would also wait for connections that never sent one. */
function closeGracefully(server: FastifyInstance): void {
  const sockets = new Set<Socket>();
  server.server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  server.addHook('preClose', (done) => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    const idle = setInterval(() => server.server.closeIdleConnections(), 100).unref();
    const late = setTimeout(() => server.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
    server.server.once('close', () => [idle, late].forEach(clearTimeout));
    done();
  });
}

export async function configureServer(app: NestFastifyApplication, settings: Settings): Promise<void> {
  const server = app.getHttpAdapter().getInstance();
  readBodies(server);
  closeGracefully(server);
  rememberValidationRules();
  app.useGlobalPipes(new RequestValidation());
  app.useGlobalFilters(new ProblemFilter());
  server.addHook('onRequest', (request, reply, done) => {
    // The reference and its spec are in English only.
    if (!/^\/(docs|openapi\.json)/.test(request.url)) announceLanguage(reply, languageOf(request));
    // What a route answers depends on the token, and is never HTML by accident.
    reply.headers({ 'x-content-type-options': 'nosniff', 'cache-control': 'no-store' });
    done();
  });
  if (settings.corsOrigins.length > 0) {
    app.enableCors({
      origin: settings.corsOrigins.includes('*') ? '*' : settings.corsOrigins,
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      exposedHeaders: ['ETag', 'Idempotent-Replayed', 'Retry-After'],
      maxAge: 3600,
    });
  }
  if (settings.rateLimit > 0) {
    const max = settings.rateLimit;
    await server.register(rateLimit, {
      max,
      timeWindow: 60_000,
      allowList: (request) => request.routeOptions.url === '/health',
      errorResponseBuilder: () =>
        new Problem(
          429,
          'rate-limited',
          say(`At most ${max} requests a minute.`, `Como mucho ${max} peticiones por minuto.`),
        ),
    });
  }
}
