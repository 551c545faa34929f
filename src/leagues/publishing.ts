// What lets a club's website read a league: ETags, and the preflight that a script needs in order to send one.
import { createHash } from 'node:crypto';
import { applyDecorators, Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { RouteConfig, type FastifyAdapter } from '@nestjs/platform-fastify';
import { ApiHeader, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';

const LEAGUE = '/v1/leagues/:id';
/** These are only ever read, so their preflight can be the same for every origin. */
const READ_ONLY = ['standings', 'standings.csv', 'results.csv', 'armies', 'players/:player'];

/** The answer has an ETag of its content, and is a 304 to whoever already holds it. */
export const Revalidated = applyDecorators(
  RouteConfig({ revalidated: true }),
  ApiHeader({ name: 'If-None-Match', required: false, description: 'The `ETag` that you hold.' }),
  ApiResponse({ status: 304, description: 'It has not changed.' }),
);

function holds({ headers }: FastifyRequest, tag: string): boolean {
  const held = (headers['if-none-match'] ?? '').split(',').map((each) => each.trim().replace(/^W\//, ''));
  return held.includes(tag) || held.includes('*');
}

function revalidate(request: FastifyRequest, reply: FastifyReply, payload: unknown): unknown {
  const { method, headers, routeOptions } = request;
  if (!('revalidated' in routeOptions.config) || reply.statusCode !== 200 || typeof payload !== 'string')
    return payload;
  const tag = `"${createHash('sha256').update(payload).digest('base64url').slice(0, 22)}"`;
  reply.headers({ etag: tag, 'cache-control': headers.authorization ? 'private, no-cache' : 'no-cache' });
  if (!holds(request, tag)) return payload;
  reply.code(304).removeHeader('content-type');
  return method === 'HEAD' ? payload : null;
}

@Injectable()
export class Publishing implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost<FastifyAdapter>) {}

  onModuleInit(): void {
    const server = this.host.httpAdapter.getInstance();
    server.addHook('onSend', (request, reply, payload, done) => done(null, revalidate(request, reply, payload)));
    for (const path of READ_ONLY)
      server.options(`${LEAGUE}/${path}`, { config: { cors: false } }, (_request, reply) =>
        reply
          .code(204)
          .headers({
            'access-control-allow-origin': '*',
            'access-control-allow-methods': 'GET',
            'access-control-allow-headers': 'Authorization, Content-Type, If-None-Match',
            'access-control-max-age': '3600',
          })
          .send(),
      );
  }
}
