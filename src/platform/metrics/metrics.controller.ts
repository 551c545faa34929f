import { Controller, Get, Req, StreamableFile } from '@nestjs/common';
import { ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { prometheusContentType } from 'prom-client';
import { NeedsAccess } from '../auth/access.guard.js';
import { Operation } from '../openapi/operation.js';
import { MetricsService } from './metrics.service.js';

@ApiTags('Service')
@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: MetricsService) {}

  @Get()
  // The guard does not know the metrics' token, so the service checks the caller in its place.
  @NeedsAccess('anyone')
  @Operation({
    id: 'getMetrics',
    summary: "Read this instance's metrics, for Prometheus",
    description: 'It takes the admin key, or the token in `TERCIO_METRICS_TOKEN`, which opens nothing else.',
    access: 'admin',
  })
  @ApiResponse({
    status: 200,
    description: 'Done.',
    content: { 'text/plain': { schema: { type: 'string' }, example: 'tercio_battles_active 3\n' } },
  })
  async read(@Req() { headers }: FastifyRequest): Promise<StreamableFile> {
    const bytes = Buffer.from(await this.metrics.read(headers.authorization));
    return new StreamableFile(bytes, { type: prometheusContentType, length: bytes.length });
  }
}
