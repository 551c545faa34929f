import { LogController, type FastifyReply, type FastifyRequest } from 'fastify';

export interface LogSink {
  write(line: string): void;
}

/** One line for each request, when it is answered. A stream may never be, so it has one as it opens. */
export class RequestLog extends LogController {
  override incomingRequest(req: FastifyRequest): void {
    if (req.routeOptions.url?.endsWith('/stream')) req.log.info({ req }, 'incoming request');
  }

  override requestCompleted(error: Error | null | undefined, req: FastifyRequest, res: FastifyReply): void {
    const responseTime = res.elapsedTime;
    if (error) res.log.error({ req, res, err: error, responseTime }, 'request errored');
    else res.log.info({ req, res, responseTime }, 'request completed');
  }
}

let unwritten = '';

function flush(): void {
  if (unwritten) process.stdout.write(unwritten);
  unwritten = '';
}

/** Standard output, written once for each turn of the event loop. */
export function standardOutput(): LogSink {
  process.off('exit', flush).on('exit', flush);
  return {
    write(line) {
      if (!unwritten) setImmediate(flush);
      unwritten += line;
    },
  };
}
