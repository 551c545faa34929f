import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { say } from '../engine/text.js';
import { NeedsAccess } from '../platform/auth/access.guard.js';
import { notFound } from '../platform/http/problem.js';
import { readScripts, SCRIPTS_PATH, type Script } from './scripts.js';

/** These are parts of the pages, not of the API. */
@ApiExcludeController()
@Controller(SCRIPTS_PATH)
export class ScriptsController {
  private scripts?: Map<string, Script>;

  @Get(':name')
  @NeedsAccess('anyone')
  get(@Param('name') name: string, @Res() reply: FastifyReply): void {
    const script = (this.scripts ??= readScripts()).get(name);
    if (!script) throw notFound(say('script', 'script'));
    reply.headers({ etag: script.tag, 'cache-control': 'no-cache' });
    if (reply.request.headers['if-none-match']?.includes(script.tag)) void reply.status(304).send();
    else void reply.type('text/javascript; charset=utf-8').send(script.text);
  }
}
