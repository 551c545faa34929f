import { Column, PrimaryColumn } from 'typeorm';

export abstract class Listed {
  @PrimaryColumn('uuid')
  id!: string;

  /** Rises with each row; lists page by it. */
  @Column({ type: 'bigint', insert: false, update: false })
  position!: string;

  @Column({ type: 'timestamptz', name: 'created_at', update: false })
  createdAt!: Date;
}

export abstract class ClubOwned extends Listed {
  @Column('uuid', { name: 'club_id' })
  clubId!: string;
}
