import { formatAmount, formatList } from '../../basics/format';
import { FAMILIES, type Condition, type Effect, type Group, type Requirement, type Tally } from './building';
import { BUILDINGS, type BuildingType } from './catalogue';
import { KEYWORDS, type Keyword } from './keywords';
import { ROLE_NAMES, type Slot } from './roles';

/** Reads as "`headline` `detail`": "Gifts +5%", "if no House is in range". */
export interface EffectWording {
  keyword: Keyword;
  headline: string;
  detail: string;
}

/** Worded from the same data that is scored, so a card cannot disagree with the rules. */
export function describeEffect(effect: Effect<BuildingType>, owner: BuildingType): EffectWording {
  const detail = [
    'to' in effect && effect.to && `to every ${describeGroup(effect.to)} in range`,
    'each' in effect && effect.each && describeTally(effect.each, owner),
    'when' in effect && effect.when && describeCondition(effect.when, owner),
  ];
  return {
    keyword: effect.keyword,
    headline: describeAmount(effect.keyword, effect.amount),
    detail: detail.filter(Boolean).join(', '),
  };
}

/** "Reach +1", "Worker cost −5%". */
export function describeAmount(keyword: Keyword, amount: number): string {
  const { name, unit } = KEYWORDS[keyword];
  return `${name} ${amount < 0 ? '−' : '+'}${formatAmount(Math.abs(amount))}${unit}`;
}

/** "Any role", "Courier", "Baker OR Barista". */
export function describeSlot({ kind, roles }: Slot): string {
  if (kind === 'generalised') return 'Any role';
  return roles.map((role) => ROLE_NAMES[role]).join(kind === 'and' ? ' AND ' : ' OR ');
}

/** "3 Couriers", "1 Van". */
export function describeRequirement(requirement: Requirement<BuildingType>): string {
  const name = 'role' in requirement ? ROLE_NAMES[requirement.role] : BUILDINGS[requirement.building].name;
  return `${requirement.count} ${name}${requirement.count === 1 ? '' : 's'}`;
}

function describeGroup(group: Group<BuildingType>, owner?: BuildingType): string {
  switch (group.by) {
    case 'type':
      return oneOf(group.types.map((type) => `${type === owner ? 'other ' : ''}${BUILDINGS[type].name}`));
    case 'family':
      return `${oneOf(group.families.map((family) => FAMILIES[family].name))} building`;
    case 'role':
      return `building with a ${ROLE_NAMES[group.role]} slot`;
    case 'automated':
      return 'automated building';
  }
}

function describeTally({ count, of, most }: Tally<BuildingType>, owner: BuildingType): string {
  const counted = {
    buildings: of ? describeGroup(of, owner) : 'building',
    types: 'different type of building',
    families: 'different family',
  }[count];
  return `per ${counted} in range${most ? ` (up to ${most})` : ''}`;
}

function describeCondition({ needs, of }: Condition<BuildingType>, owner: BuildingType): string {
  const group = describeGroup(of, owner);
  if (needs === 'none') return `if no ${group} is in range`;
  return `if ${/^[aeiou]/i.test(group) ? 'an' : 'a'} ${group} is in range`.replace(/\ban other\b/, 'another');
}

function oneOf(names: string[]): string {
  return formatList(names, 'or');
}
