import { STATUSES, type Status } from '../../engine/battle.js';
import { Nested, OneOf, Str, Whole } from '../../platform/http/fields.js';
import { EventDto } from './event.dto.js';

export class SeatedDto {
  @Str("The seat that the organiser acts for, by its id or its side's. A seat's own token needs none.", {
    optional: true,
  })
  seat?: string;
}

export class AnswerDto extends SeatedDto {
  @Str("The prompt's id. Needed only when several could be meant.", { optional: true })
  prompt?: string;
}

export class UnitAnswerDto extends AnswerDto {
  @Str('The unit that the prompt is about, in place of its id.', { optional: true })
  unit?: string;
}

export class ProgressDto {
  @Whole("The battle's version: the `seq` of its latest event.", { example: 42 })
  version!: number;

  @OneOf(STATUSES, "The battle's status.")
  status!: Status;

  @Str('The seats that have a move; `organiser` when only he has.', { list: {}, example: ['wardens'] })
  waitingFor!: string[];
}

export class OutcomeDto extends ProgressDto {
  @Whole("This action's number, for undo.", { example: 40 })
  action!: number;

  @Nested(EventDto, 'All that followed from it.', { list: {} })
  events!: EventDto[];
}
