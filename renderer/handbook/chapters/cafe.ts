import { CHARACTER_IDS, CHARACTERS, type Character } from '../../../shared/cafe/content/characters';
import { DAY_EVENT_IDS, DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { DISHES, type DishId } from '../../../shared/cafe/content/dishes';
import { FLOOR_PLANS } from '../../../shared/cafe/content/floor-plans';
import { FURNITURE_IDS, OUTFIT_IDS, TRAY_IDS, WARES } from '../../../shared/cafe/content/shop';
import { TIERS } from '../../../shared/cafe/content/tiers';
import { TWISTS } from '../../../shared/cafe/content/twists';
import { describeBenefit } from '../../../shared/game/words/benefits';
import { FAVOURS } from '../../../shared/regulars/content/favours';
import { ABOUT } from '../../../shared/regulars/content/introductions';
import { KEEPSAKES } from '../../../shared/regulars/content/keepsakes';
import { WISHES } from '../../../shared/regulars/content/wishes';
import { describeWish } from '../../../shared/regulars/words/wishes';
import { asList, msg } from '../../../shared/text/phrase';
import { IMPROVEMENT_IDS, IMPROVEMENTS } from '../../../shared/weeks/content/improvements';
import { drawDish } from '../../art/cafe/pictures';
import { drawKeepsake } from '../../art/regulars/keepsakes';
import { drawFace } from '../../art/regulars/portraits';
import { drawCardToken } from '../../art/weeks/cards';
import { drawFloorPlan } from '../../art/weeks/floor-plan';
import { drawImprovement } from '../../art/weeks/improvements';
import { drawShopfront } from '../../art/weeks/shopfront';
import { drawWare, effectOf, type Ware } from '../../cafe/shop/wares';
import type { Chapter, Entry, Met } from '../entry';
import { drawn, screen, term } from '../parts';

export function cafeChapters({ dishes, regulars, weeks }: Met): Chapter[] {
  return [
    { title: msg('Dishes'), entries: dishes.map(dishEntry) },
    { title: msg('The Café’s shop'), leadsTo: { place: 'cafe' }, entries: WARES_ON_SALE.map(wareEntry) },
    ...(regulars ? regularsChapters(regulars) : []),
    ...(weeks ? weeksChapters(weeks) : []),
  ];
}

function dishEntry(id: DishId): Entry {
  const fans = Object.values<Character>(CHARACTERS).filter(({ favourites }) => favourites.includes(id));
  const names = asList(
    fans.map(({ name }) => name),
    'and',
  );
  return term(DISHES[id].name, drawn(drawDish, id), msg('A favourite of {names}.', { names }));
}

const WARES_ON_SALE: Ware[] = [
  ...TRAY_IDS.map((ware) => ({ kind: 'tray', ware }) as const),
  ...FURNITURE_IDS.map((ware) => ({ kind: 'furniture', ware }) as const),
  ...OUTFIT_IDS.map((ware) => ({ kind: 'outfit', ware }) as const),
];

function wareEntry(sold: Ware): Entry {
  const { name, description } = WARES[sold.ware];
  return { name, picture: drawn(drawWare, sold), lines: [effectOf(sold), description] };
}

function regularsChapters({ wantingHomes, favours, keepsakes }: NonNullable<Met['regulars']>): Chapter[] {
  const about = (who: (typeof CHARACTER_IDS)[number]) => ({
    picture: drawn(drawFace, who),
    leadsTo: screen('cafe', { screen: 'regulars', who }),
  });
  return [
    {
      title: msg('Regulars'),
      entries: CHARACTER_IDS.map((who) => ({
        ...about(who),
        name: CHARACTERS[who].name,
        lines: [
          ABOUT[who],
          ...(wantingHomes.includes(who)
            ? [msg('Wishes for a home:'), ...WISHES[who].map(describeWish)]
            : []),
        ],
      })),
    },
    {
      title: msg('Favours and keepsakes'),
      entries: [
        ...favours.map((who) => ({
          ...about(who),
          name: FAVOURS[who].name,
          lines: [
            msg('A favour from {name}.', { name: CHARACTERS[who].name }),
            describeBenefit(FAVOURS[who]),
          ],
        })),
        ...keepsakes.map((who) => ({
          ...about(who),
          name: KEEPSAKES[who].name,
          picture: drawn(drawKeepsake, who),
          lines: [msg('A keepsake from {name}.', { name: CHARACTERS[who].name }), KEEPSAKES[who].note],
        })),
      ],
    },
  ];
}

function weeksChapters({ twists, tiers }: NonNullable<Met['weeks']>): Chapter[] {
  const leadsTo = screen('cafe', { screen: 'weeks' });
  const { sixTables } = FLOOR_PLANS;
  return [
    {
      title: msg('Twists'),
      leadsTo,
      entries: twists.map((id) => {
        const { name, boon, snag } = TWISTS[id];
        const lines = [msg('Boon: {boon}', { boon }), msg('Catch: {snag}', { snag })];
        return { name, picture: drawn(drawCardToken, id), lines };
      }),
    },
    {
      title: msg('Events'),
      leadsTo,
      entries: DAY_EVENT_IDS.map((id) =>
        term(DAY_EVENTS[id].name, drawn(drawCardToken, id), DAY_EVENTS[id].sentence),
      ),
    },
    {
      title: msg('Tiers and improvements'),
      leadsTo,
      entries: [
        ...TIERS.slice(0, tiers).map(({ name, sentence }, below) => ({
          name,
          picture: drawn(drawShopfront, below + 1, true),
          lines: [msg('Tier {tier}', { tier: below + 1 }), sentence],
        })),
        term(sixTables.name, drawn(drawFloorPlan, sixTables), sixTables.sentence),
        ...IMPROVEMENT_IDS.map((id) =>
          term(IMPROVEMENTS[id].name, drawn(drawImprovement, id), IMPROVEMENTS[id].description),
        ),
      ],
    },
  ];
}
