import { ValidateBy, type ValidationArguments } from 'class-validator';

/**
 * Checks a field that is given against the rest of its object. `fault` says what is wrong with it, if anything.
 * Write it above the field's own decorator, so that a value of the wrong type is reported as that first.
 */
export function Agrees(fault: (owner: never) => string | false | undefined): PropertyDecorator {
  const faultIn = (about?: ValidationArguments): string => (about && fault(about.object as never)) || '';
  return ValidateBy({
    name: 'agrees',
    validator: { validate: (_: unknown, about?: ValidationArguments) => !faultIn(about), defaultMessage: faultIn },
  });
}
