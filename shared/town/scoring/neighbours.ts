import type { Condition, Group, Tally } from '../content/building';
import { BUILDING_TYPES, BUILDINGS, type BuildingType } from '../content/catalogue';

interface Neighbour {
  /** Its type's place in `BUILDING_TYPES`. */
  typeIndex: number;
}

const EVERY_TYPE = BUILDING_TYPES.map(() => true);
const FAMILY_OF_TYPE = BUILDING_TYPES.map((type) => BUILDINGS[type].family);
const memberships = new Map<Group<BuildingType>, boolean[]>();

export function isAutomated(type: BuildingType): boolean {
  return BUILDINGS[type].slots.length === 0;
}

/** Whether each type belongs, by `typeIndex`: a full map asks this some 30,000 times in one survey. */
export function membersOf(group: Group<BuildingType> | undefined): boolean[] {
  if (!group) return EVERY_TYPE;
  let members = memberships.get(group);
  if (!members) memberships.set(group, (members = BUILDING_TYPES.map((type) => belongsTo(type, group))));
  return members;
}

export function isMet(condition: Condition<BuildingType> | undefined, others: readonly Neighbour[]): boolean {
  if (!condition) return true;
  const members = membersOf(condition.of);
  return others.some(({ typeIndex }) => members[typeIndex]) === (condition.needs === 'some');
}

/** How many times an effect applies: once, unless it has a tally. */
export function timesApplied(tally: Tally<BuildingType> | undefined, others: readonly Neighbour[]): number {
  if (!tally) return 1;
  const { count, of, most = Infinity } = tally;
  const members = membersOf(of);
  const counted = new Set<unknown>();
  for (const other of others) {
    const { typeIndex } = other;
    if (!members[typeIndex]) continue;
    counted.add(count === 'buildings' ? other : count === 'types' ? typeIndex : FAMILY_OF_TYPE[typeIndex]);
    if (counted.size === most) break;
  }
  return counted.size;
}

function belongsTo(type: BuildingType, group: Group<BuildingType>): boolean {
  const { family, slots } = BUILDINGS[type];
  switch (group.by) {
    case 'type':
      return group.types.includes(type);
    case 'family':
      return group.families.includes(family);
    case 'role':
      return slots.some(({ kind, roles }) => kind !== 'generalised' && roles.includes(group.role));
    case 'automated':
      return isAutomated(type);
  }
}
