import { BRANCHES, SITE_NAMES, type BranchId } from '../../../shared/branches/content/sites';
import { COMFORT_EVERY, COMFORTS, FEATURE_IDS, FEATURES } from '../../../shared/branches/content/helps';
import { GOODS } from '../../../shared/branches/content/goods';
import { HEIRLOOMS } from '../../../shared/branches/content/heirlooms';
import {
  FANCIES,
  LINE,
  STATION_IDS,
  STATIONS,
  WARE_IDS,
  WARES,
} from '../../../shared/branches/content/stations';
import { PRIVILEGE_IDS, PRIVILEGES } from '../../../shared/branches/content/privileges';
import { TWIST_IDS, TWIST_WORDS, type TwistId } from '../../../shared/branches/content/twists';
import { describeBenefit } from '../../../shared/game/words/benefits';
import { ITEMS } from '../../../shared/kitchen/content/items';
import { describeEffect } from '../../../shared/kitchen/words/effects';
import { asDuration, msg } from '../../../shared/text/phrase';
import { drawPrivilege } from '../../art/branches/rosettes/privileges';
import { drawTwistEmblem } from '../../art/branches/twist-emblems';
import { drawGood } from '../../art/branches/twists/goods';
import { drawHeirloom } from '../../art/branches/twists/heirlooms';
import { drawFeature } from '../../art/branches/twists/lodge-stair';
import { drawTradeWind } from '../../art/branches/twists/quay';
import { drawStation, drawWare } from '../../art/branches/twists/railway';
import { drawItem } from '../../art/kitchen/icons';
import type { Chapter, Entry, Met } from '../entry';
import { drawn, screen, term } from '../parts';

export function branchChapters({ branches }: Met): Chapter[] {
  if (!branches) return [];
  const { sites, inPlay, played, goods, heirlooms } = branches;
  const map = screen('kitchen', { screen: 'branches' });
  // A twist has a screen only in a shop that has it.
  const screenOf = (twist: TwistId) =>
    inPlay.includes(twist) && { leadsTo: screen('kitchen', { screen: twist }) };
  const inside: Record<TwistId, Entry[]> = {
    ships: [
      TRADE_WIND,
      ...goods.map(({ id, does }) => ({
        ...term(GOODS[id].name, drawn(drawGood, id), does),
        aside: GOODS[id].line,
      })),
    ],
    stair: STAIR,
    route: ROUTE,
    heirlooms: heirlooms.map(({ id, boon, curse }) => ({
      name: HEIRLOOMS[id].name,
      picture: drawn(drawHeirloom, id),
      lines: [msg('Boon: {boon}', { boon }), msg('Curse: {curse}', { curse })],
      aside: HEIRLOOMS[id].line,
    })),
  };
  return [
    {
      title: msg('Branches'),
      leadsTo: map,
      entries: [
        ...sites.flatMap((site) => (site === 'home' ? [] : siteEntry(site))),
        ...TWIST_IDS.map((id) => ({
          ...term(TWIST_WORDS[id].name, drawn(drawTwistEmblem, id), TWIST_WORDS[id].rule),
          ...screenOf(id),
        })),
      ],
    },
    {
      title: msg('Privileges'),
      leadsTo: screen('kitchen', { screen: 'rosettes' }),
      entries: PRIVILEGE_ENTRIES,
    },
    ...played.map((twist) => ({
      title: TWIST_WORDS[twist].name,
      entries: inside[twist],
      ...screenOf(twist),
    })),
  ];
}

function siteEntry(site: BranchId): Entry {
  const { twist, machine, line } = BRANCHES[site];
  return {
    name: SITE_NAMES[site],
    picture: drawn(drawItem, machine),
    lines: [
      twist
        ? msg('Its twist: {name}', { name: TWIST_WORDS[twist].name })
        : msg('The two twists that you pick'),
      msg('Its own machine: {name}', { name: ITEMS[machine].name }),
    ],
    aside: line,
  };
}

const PRIVILEGE_ENTRIES = PRIVILEGE_IDS.map((id): Entry => {
  const { name, line, does = describeBenefit(PRIVILEGES[id]) } = PRIVILEGES[id];
  return { name, picture: drawn(drawPrivilege, id), lines: [does], aside: line };
});

const TRADE_WIND = term(
  msg('Trade wind'),
  drawn(drawTradeWind, 'tea'),
  msg('It brings one good in double loads, until Fred retires.'),
);

const MORE_COMFORTS = msg('Until Fred retires, a bare step gains a sunny window or a stove every {time}.', {
  time: asDuration(COMFORT_EVERY / 1000),
});

const STAIR = [
  term(
    msg('Help'),
    drawn(drawTwistEmblem, 'stair'),
    msg(
      'What a kind of machine gives to the step above it, which then makes that much more. Each kind helps in its own way.',
    ),
  ),
  ...FEATURE_IDS.map((id) => ({
    name: FEATURES[id].name,
    picture: drawn(drawFeature, id),
    lines: [FEATURES[id].rule, ...(COMFORTS.includes(id) ? [MORE_COMFORTS] : [])],
  })),
];

const ROUTE = [
  ...WARE_IDS.map((id) => {
    const effect = WARES[id].effect('autoClicker');
    const does =
      effect.kind === 'family'
        ? msg('One kind of machine, named at the station, makes ×{factor}.', { factor: effect.factor })
        : describeEffect(effect);
    return {
      name: WARES[id].name,
      picture: drawn(drawWare, id),
      lines: [msg('A ware, taken aboard at the first call at its station.'), does],
    };
  }),
  ...STATION_IDS.map((id) => ({
    name: STATIONS[id].name,
    picture: drawn(drawStation, id),
    lines: [
      msg('A station. While the train stands here, the machines that it favours make ×{factor}.', {
        factor: LINE.favour,
      }),
      msg('Until Fred retires, some stations gain one more favourite every {time}.', {
        time: asDuration(FANCIES.every / 1000),
      }),
    ],
  })),
];
