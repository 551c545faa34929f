import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Call, TheCall } from '../platform/http/call.js';
import { PageQuery } from '../platform/http/page.dto.js';
import { Operation } from '../platform/openapi/operation.js';
import { ClubDto, ClubPageDto, CreatedClubDto, NameDto, PlayerDto, PlayerPageDto, PlayerQuery } from './clubs.dto.js';
import { ClubsService } from './clubs.service.js';
import { PlayersService } from './players.service.js';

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

  @Get('club')
  @Operation({ id: 'getOwnClub', summary: 'Say which club this key belongs to', access: 'club', returns: ClubDto })
  own(@TheCall() call: Call): Promise<ClubDto> {
    return this.clubs.own(call);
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
