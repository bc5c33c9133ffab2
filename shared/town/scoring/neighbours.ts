import type { Condition, Group, Tally } from '../content/building';
import { BUILDINGS, type BuildingType } from '../content/catalogue';

interface Neighbour {
  type: BuildingType;
}

export function isAutomated(type: BuildingType): boolean {
  return BUILDINGS[type].slots.length === 0;
}

/** With no group named, every building belongs. */
export function belongsTo(type: BuildingType, group: Group<BuildingType> | undefined): boolean {
  switch (group?.by) {
    case undefined:
      return true;
    case 'type':
      return group.types.includes(type);
    case 'family':
      return group.families.includes(BUILDINGS[type].family);
    case 'role':
      return BUILDINGS[type].slots.some(
        (slot) => slot.kind !== 'generalised' && slot.roles.includes(group.role),
      );
    case 'automated':
      return isAutomated(type);
  }
}

export function isMet(condition: Condition<BuildingType> | undefined, others: readonly Neighbour[]): boolean {
  if (!condition) return true;
  return others.some(({ type }) => belongsTo(type, condition.of)) === (condition.needs === 'some');
}

/** How many times an effect applies: once, unless it has a tally. */
export function timesApplied(tally: Tally<BuildingType> | undefined, others: readonly Neighbour[]): number {
  if (!tally) return 1;
  const counted = others.filter(({ type }) => belongsTo(type, tally.of));
  const found =
    tally.count === 'buildings'
      ? counted.length
      : new Set(counted.map(({ type }) => (tally.count === 'types' ? type : BUILDINGS[type].family))).size;
  return Math.min(found, tally.most ?? Infinity);
}
