import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { Call, TheCall } from '../platform/http/call.js';
import { PageQuery } from '../platform/http/page.dto.js';
import { Operation } from '../platform/openapi/operation.js';
import {
  ClubPageDto,
  CreatedClubDto,
  KeyDto,
  KeyPageDto,
  NameDto,
  NewKeyDto,
  PlayerDto,
  PlayerPageDto,
  PlayerQuery,
} from './clubs.dto.js';
import { ClubsService } from './clubs.service.js';
import { PlayersService } from './players.service.js';

const ClubId = ApiParam({ name: 'id', description: "The club's id.", schema: { type: 'string', format: 'uuid' } });

@ApiTags('Clubs')
@Controller('v1')
export class ClubsController {
  constructor(
    private readonly clubs: ClubsService,
    private readonly players: PlayersService,
  ) {}

  @Post('clubs')
  @Operation({
    id: 'createClub',
    summary: 'Make a club and its first API key',
    access: 'admin',
    status: 201,
    returns: CreatedClubDto,
    body: { type: NameDto, example: { name: 'Los Tercios de Toledo' } },
  })
  create(@TheCall() call: Call, @Body() body: NameDto): Promise<CreatedClubDto> {
    return this.clubs.create(call, body);
  }

  @Get('clubs')
  @Operation({ id: 'listClubs', summary: 'List the clubs', access: 'admin', returns: ClubPageDto })
  list(@Query() page: PageQuery): Promise<ClubPageDto> {
    return this.clubs.list(page);
  }

  @Post('clubs/:id/keys')
  @ClubId
  @Operation({
    id: 'createClubKey',
    summary: 'Make another API key for a club',
    access: 'admin',
    status: 201,
    returns: NewKeyDto,
    body: { type: NameDto, example: { name: 'Website' } },
  })
  addKey(@TheCall() call: Call, @Param('id') id: string, @Body() body: NameDto): Promise<NewKeyDto> {
    return this.clubs.addKey(call, id, body);
  }

  @Get('clubs/:id/keys')
  @ClubId
  @Operation({ id: 'listClubKeys', summary: "List a club's API keys", access: 'admin', returns: KeyPageDto })
  listKeys(@Param('id') id: string, @Query() page: PageQuery): Promise<KeyPageDto> {
    return this.clubs.listKeys(id, page);
  }

  @Delete('clubs/:id/keys/:keyId')
  @ClubId
  @ApiParam({ name: 'keyId', description: "The key's id.", schema: { type: 'string', format: 'uuid' } })
  @Operation({ id: 'revokeClubKey', summary: 'Revoke an API key', access: 'admin', returns: KeyDto })
  revokeKey(@TheCall() call: Call, @Param('id') id: string, @Param('keyId') keyId: string): Promise<KeyDto> {
    return this.clubs.revokeKey(call, id, keyId);
  }

  @Post('players')
  @Operation({
    id: 'createPlayer',
    summary: 'Add a player to the club',
    description:
      'A name that the club already has, in any case, gives that player. Naming a player in a battle adds him too.',
    access: 'club',
    status: 201,
    returns: PlayerDto,
    body: { type: NameDto, example: { name: 'Player One' } },
  })
  createPlayer(@TheCall() call: Call, @Body() body: NameDto): Promise<PlayerDto> {
    return this.players.create(call, body);
  }

  @Get('players')
  @Operation({ id: 'listPlayers', summary: "List the club's players", access: 'club', returns: PlayerPageDto })
  listPlayers(@TheCall() call: Call, @Query() query: PlayerQuery): Promise<PlayerPageDto> {
    return this.players.list(call, query);
  }
}
