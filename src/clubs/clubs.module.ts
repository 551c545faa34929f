import { Module } from '@nestjs/common';
import { ClubsController } from './clubs.controller.js';
import { ClubsService } from './clubs.service.js';
import { PlayersService } from './players.service.js';

@Module({ controllers: [ClubsController], providers: [ClubsService, PlayersService], exports: [PlayersService] })
export class ClubsModule {}
