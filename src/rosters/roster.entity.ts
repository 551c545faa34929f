import { Column, Entity } from 'typeorm';
import { ClubOwned } from '../platform/database/club-owned.entity.js';

@Entity('rosters')
export class RosterRecord extends ClubOwned {
  @Column('integer')
  version!: number;

  @Column('json')
  content!: object;
}
