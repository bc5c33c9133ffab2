import { asList, msgFor, type Message, type Value } from '../../text/phrase';
import { FAMILIES, type Group } from '../content/building';
import { BUILDINGS, type BuildingType } from '../content/catalogue';
import { ROLE_NAMES } from '../content/roles';

/** Which sentence a group takes, in an effect of `owner`. */
export function kindOfGroup(group: Group<BuildingType> | undefined, owner: BuildingType): string {
  if (!group) return 'any';
  return group.by === 'type' && group.types.every((type) => type === owner) ? 'own' : group.by;
}

/** The names that pick out a group: "Van or House". An `indefinite` one starts "a Van". */
export function nameGroup(
  group: Group<BuildingType> | undefined,
  owner: BuildingType,
  form: 'plain' | 'indefinite' = 'plain',
): Value {
  if (!group || group.by === 'automated') return '';
  if (group.by === 'role') return ROLE_NAMES[group.role];
  if (group.by === 'family')
    return asList(
      group.families.map((family) => FAMILIES[family].name),
      'or',
    );

  const building = BUILDINGS[owner].name;
  const others = group.types.filter((type) => type !== owner);
  if (others.length === 0) return building;
  const names = others.map((type, index) =>
    index === 0 && form === 'indefinite' ? indefiniteName(type) : BUILDINGS[type].name,
  );
  if (group.types.includes(owner))
    names.push(msgFor('last of a list: a Factory or other Biodome', 'other {building}', { building }));
  return asList(names, 'or');
}

function indefiniteName(type: BuildingType): Message {
  const { indefinite } = BUILDINGS[type];
  if (!indefinite) throw new Error(`The row of ${type} needs an indefinite name`);
  return indefinite;
}
