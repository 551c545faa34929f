import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../openapi/operation.js';
import { HealthDto } from './health.dto.js';
import { HealthService } from './health.service.js';

@ApiTags('Service')
@Controller('health')
export class HealthController {
  constructor(private readonly health: HealthService) {}

  @Get()
  @Operation({
    id: 'getHealth',
    summary: 'Check that the service and its database answer',
    access: 'anyone',
    returns: HealthDto,
  })
  check(): Promise<HealthDto> {
    return this.health.check();
  }
}
