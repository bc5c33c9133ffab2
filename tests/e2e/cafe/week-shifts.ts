import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { MOST_STAMPS } from '../../../shared/cafe/content/twists';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { weekShift } from '../../unit/cafe/week-shift';

/**
 * The most that the floor has to paint: the top tier's Friday in happy hour and the rain, with the twists that
 * move most, seven orders of four dishes, a full tray and a long chain. It is relaxed, so that all of it lasts.
 */
export function busiestShift() {
  const { cafe, shift, rules, seat, until, shiftView } = weekShift(
    ['happy-hour', 'table-numbers', 'loyalty-cards', 'tea-dance', 'dessert-trolley'],
    {
      floorPlan: 'horseshoe',
      event: 'rain',
      tier: TOP_TIER,
      weekday: 4,
      owned: { relaxed: true, furniture: [...FURNITURE_IDS], manager: { worked: 0 } },
    },
  );
  until(() => shiftView().happyHour);
  for (const table of rules.floorPlan.tables.keys())
    seat(table, ['coffee', 'tea', 'croissant', 'cake'], { character: CHARACTER_IDS[table], patience: 600 });
  shift.stamps = Object.fromEntries(CHARACTER_IDS.map((character) => [character, MOST_STAMPS]));
  shift.player.tray = ['coffee', 'tea', 'croissant'];
  Object.assign(shift.tally, { chain: 30, bestChain: 30, dishes: 30, score: 3000 });
  return cafe;
}
