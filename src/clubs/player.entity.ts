import { Column, Entity } from 'typeorm';
import { ClubOwned } from '../platform/database/club-owned.entity.js';

@Entity('players')
export class Player extends ClubOwned {
  @Column('text')
  name!: string;

  /** The name in the form in which two spellings count as one player. */
  @Column('text', { name: 'folded_name' })
  foldedName!: string;
}
