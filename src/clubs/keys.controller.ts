import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { ReadOnlyKey } from '../platform/auth/access.guard.js';
import { Call, TheCall } from '../platform/http/call.js';
import { PageQuery } from '../platform/http/page.dto.js';
import { Operation } from '../platform/openapi/operation.js';
import { NewKeyDto } from './clubs.dto.js';
import { KeyDto, KeyPageDto, KeyRequestDto, RotationDto } from './keys.dto.js';
import { KeysService } from './keys.service.js';

const schema = { type: 'string', format: 'uuid' };
const KeyId = ApiParam({ name: 'keyId', description: "The key's id.", schema });

@ApiTags('Clubs')
@ApiParam({ name: 'id', description: "The club's id, which `GET /v1/club` gives.", schema })
@Controller('v1/clubs/:id/keys')
export class KeysController {
  constructor(private readonly keys: KeysService) {}

  @Post()
  @Operation({
    id: 'createClubKey',
    summary: 'Make another API key for a club',
    description: "A club's full key manages that club's keys, and the admin key those of any club.",
    access: 'club',
    status: 201,
    returns: NewKeyDto,
    body: { type: KeyRequestDto, example: { name: 'Website', readOnly: true } },
  })
  add(@TheCall() call: Call, @Param('id') id: string, @Body() body: KeyRequestDto): Promise<NewKeyDto> {
    return this.keys.add(call, id, body);
  }

  @Get()
  @ReadOnlyKey('refused')
  @Operation({ id: 'listClubKeys', summary: "List a club's API keys", access: 'club', returns: KeyPageDto })
  list(@TheCall() call: Call, @Param('id') id: string, @Query() page: PageQuery): Promise<KeyPageDto> {
    return this.keys.list(call, id, page);
  }

  @Post(':keyId/rotations')
  @KeyId
  @Operation({
    id: 'rotateClubKey',
    summary: 'Replace an API key with a new one of the same name and rights',
    description:
      'A key that rotates itself should ask for an overlap, so that it can repeat the request with its `Idempotency-Key` if the answer is lost.',
    access: 'club',
    status: 201,
    returns: NewKeyDto,
    body: { type: RotationDto, example: { overlapSeconds: 600 } },
  })
  rotate(
    @TheCall() call: Call,
    @Param('id') id: string,
    @Param('keyId') keyId: string,
    @Body() body: RotationDto,
  ): Promise<NewKeyDto> {
    return this.keys.rotate(call, id, keyId, body);
  }

  @Delete(':keyId')
  @KeyId
  @Operation({
    id: 'revokeClubKey',
    summary: 'Revoke an API key',
    description: "Only the admin key can revoke a club's last full key.",
    access: 'club',
    returns: KeyDto,
  })
  revoke(@TheCall() call: Call, @Param('id') id: string, @Param('keyId') keyId: string): Promise<KeyDto> {
    return this.keys.revoke(call, id, keyId);
  }
}
