import { Column, Entity } from 'typeorm';
import { Listed } from '../platform/database/club-owned.entity.js';

@Entity('clubs')
export class Club extends Listed {
  @Column('text')
  name!: string;
}
