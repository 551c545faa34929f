import { getMetadataStorage } from 'class-validator';

type Lookup = ReturnType<typeof getMetadataStorage>['getTargetValidationMetadatas'];

const storage = getMetadataStorage();
const lookUp = storage.getTargetValidationMetadatas.bind(storage);
const known = new WeakMap<object, ReturnType<Lookup>>();

/**
 * class-validator searches every DTO class for a class's inherited rules, for each object that it checks. `schema` makes
 * no difference to them, since all our rules are on classes.
 */
export function rememberValidationRules(): void {
  storage.getTargetValidationMetadatas = (type, schema, always, strictGroups, groups) => {
    if (always || strictGroups || groups) return lookUp(type, schema, always, strictGroups, groups);
    const rules = known.get(type) ?? lookUp(type, schema, always, strictGroups);
    known.set(type, rules);
    return rules;
  };
}
