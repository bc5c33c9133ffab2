import { VILLAGES } from '../../../shared/commissions/content/letters';
import { valeOf } from '../../../shared/commissions/content/vales';
import { DISTRICTS, FAMILY_IDS, SPED_UP_BY } from '../../../shared/districts/content/families';
import { ITEMS, PRODUCER_IDS } from '../../../shared/kitchen/content/items';
import { LANDMARK_NAMES } from '../../../shared/landmarks/content/landmarks';
import { describeRule } from '../../../shared/landmarks/words/rules';
import { asList, msg } from '../../../shared/text/phrase';
import { FAMILIES, type Family } from '../../../shared/town/content/building';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { KEYWORDS } from '../../../shared/town/content/keywords';
import { ROLE_NAMES, ROLES, type Role } from '../../../shared/town/content/roles';
import { describeEffect } from '../../../shared/town/words/effects';
import { describeSlot } from '../../../shared/town/words/slots';
import { drawSwatch } from '../../art/districts/paving';
import { drawLandmark } from '../../art/landmarks/landmark';
import { drawPortrait } from '../../art/town/people';
import { drawSign } from '../../art/town/signs';
import { thumbnailUrl } from '../../town/pictures';
import type { Chapter, Entry, Met } from '../entry';
import { drawn, screen, term } from '../parts';

export function townChapters(met: Met): Chapter[] {
  const { buildings, villages, landmarks } = met;
  return [
    { title: msg('Buildings'), leadsTo: { place: 'town' }, entries: buildings.map(buildingEntry) },
    {
      title: met.districts ? msg('Families and districts') : msg('Families'),
      entries: FAMILY_IDS.map((family) => familyEntry(family, met)),
    },
    {
      title: msg('Roles and keywords'),
      entries: [
        ...ROLES.map((role, seed) =>
          term(ROLE_NAMES[role], drawn(drawPortrait, seed + 1, role), describeRole(role, buildings)),
        ),
        ...Object.entries(KEYWORDS).map(([keyword, { name, explanation }]) =>
          term(name, exampleOf(keyword, buildings), explanation),
        ),
      ],
    },
    {
      title: msg('Villages'),
      entries: (villages ?? []).map((village) => ({
        name: VILLAGES[village].name,
        picture: () => thumbnailUrl(VILLAGES[village].emblem),
        lines: [msg('Vale: {vale}', { vale: valeOf(village).name }), VILLAGES[village].letter],
        leadsTo: screen('town', { screen: 'commissions', village }),
      })),
    },
    {
      title: msg('Landmarks'),
      entries: (landmarks ?? []).map(({ id, height }) => {
        const stage = height || 1;
        return {
          name: LANDMARK_NAMES[id],
          picture: drawn(drawLandmark, { id, stage, lit: false }),
          lines: [msg('While lit, at stage {stage}: {rule}', { stage, rule: describeRule(id, stage) })],
          leadsTo: screen('town', { screen: 'landmarks', landmark: id }),
        };
      }),
    },
  ];
}

function buildingEntry(type: BuildingType): Entry {
  const { name, family, base, range, slots, effects, description } = BUILDINGS[type];
  return {
    name,
    picture: () => thumbnailUrl(type),
    lines: [
      description,
      msg('Family: {family}. Base prestige: {base}. Range: {range}.', {
        family: FAMILIES[family].name,
        base,
        range,
      }),
      slots.length > 0
        ? msg('Slots: {slots}', { slots: asList(slots.map(describeSlot), 'commas') })
        : msg('Automated'),
      ...effects.map((effect) => describeEffect(effect, type).label),
    ],
  };
}

function familyEntry(family: Family, { districts, kitchen }: Met): Entry {
  const { name, way } = FAMILIES[family];
  const entry = term(name, drawn(drawSwatch, family), way);
  const sped = PRODUCER_IDS.filter((id) => SPED_UP_BY[id] === family && kitchen.items.includes(id));
  if (!districts) return entry;
  const machines = asList(
    sped.map((id) => ITEMS[id].plural),
    'and',
  );
  return {
    ...entry,
    lines: [
      way,
      sped.length > 0 && msg('Its districts speed up {machines}.', { machines }),
      msg('They are named {names}.', { names: asList(DISTRICTS[family].names, 'or') }),
    ],
    aside: DISTRICTS[family].line,
    leadsTo: screen('town', { screen: 'districts', family }),
  };
}

/** The first building met that has the keyword. */
function exampleOf(keyword: string, buildings: readonly BuildingType[]): Entry['picture'] {
  const type = buildings.find((one) => BUILDINGS[one].effects.some((effect) => effect.keyword === keyword));
  return type ? () => thumbnailUrl(type) : drawn(drawSign, 'cover');
}

function describeRole(role: Role, buildings: readonly BuildingType[]) {
  const asking = buildings.filter((type) =>
    BUILDINGS[type].slots.some(({ kind, roles }) => kind !== 'generalised' && roles.includes(role)),
  );
  return msg(
    'One of a worker’s four skills, and their role while it is their best. {count, plural, =0 {No building that you know asks} one {One building that you know asks} other {# buildings that you know ask}} for it by name.',
    { count: asking.length },
  );
}
