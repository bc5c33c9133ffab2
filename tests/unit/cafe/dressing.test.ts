import { describe, expect, test } from 'vitest';
import { spellsOf } from '../../../renderer/cafe/floor/dressing/dressing';
import { EVENT_DRESSING } from '../../../renderer/cafe/floor/dressing/events';
import { TIER_DRESSING } from '../../../renderer/cafe/floor/dressing/tiers';
import { TWIST_DRESSING } from '../../../renderer/cafe/floor/dressing/twists';
import { stageOf } from '../../../renderer/cafe/floor/picture';
import { DAY_EVENT_IDS } from '../../../shared/cafe/content/day-events';
import { FLOOR_PLAN_IDS } from '../../../shared/cafe/content/floor-plans';
import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import { TIERS, TOP_TIER } from '../../../shared/cafe/content/tiers';
import { TWIST_IDS } from '../../../shared/cafe/content/twists';
import { drawFloor, pixelsChanged, pixelsOf } from './painted-floor';
import { weekShift } from './week-shift';

const ZOOM = 0.25;
/** In pixels at that size: a patch as large as the star on an order. */
const NOTICEABLE = 30;

/** A furnished café with two customers seated, and the player holding a dish. */
function morning(twists, terms = {}) {
  const { seat, shift, view } = weekShift(twists, { owned: { furniture: [...FURNITURE_IDS] }, ...terms });
  for (const table of [0, 4]) seat(table, ['coffee']);
  shift.player.tray = ['cookie'];
  return view();
}

/** How much of the floor looks different because of this one row. */
function pixelsOwedTo(row, view) {
  const stage = stageOf(view, 0);
  const without = { ...stage, dressing: stage.dressing.filter((other) => other !== row) };
  return pixelsChanged(pixelsOf(drawFloor(view, without), ZOOM), pixelsOf(drawFloor(view, stage), ZOOM));
}

describe('can be seen on the floor', () => {
  test.each(TWIST_IDS)('the twist %s', (twist) => {
    expect(pixelsOwedTo(TWIST_DRESSING[twist], morning([twist]))).toBeGreaterThan(NOTICEABLE);
  });

  test.each(DAY_EVENT_IDS)('the event %s', (event) => {
    expect(pixelsOwedTo(EVENT_DRESSING[event], morning([], { event }))).toBeGreaterThan(NOTICEABLE);
  });
});

test('each tier hangs a plaque of its own', () => {
  const drawn = drawFloor(morning([], { tier: TOP_TIER }));
  const plaques = new Set(TIER_DRESSING.map(({ plaque }) => plaque));
  expect([...plaques].filter((plaque) => drawn.includes(plaque))).toHaveLength(TIERS.length);
});

test('most of one room looks unlike any other', () => {
  const rooms = FLOOR_PLAN_IDS.map((floorPlan) => pixelsOf(drawFloor(morning([], { floorPlan })), ZOOM));
  for (const room of rooms)
    expect(rooms.filter((other) => pixelsChanged(room, other) < room.length / 2)).toHaveLength(1);
});

test.each(FLOOR_PLAN_IDS)('every piece of furniture is drawn in the room %s', (floorPlan) => {
  const lengthWith = (furniture) =>
    drawFloor(morning([], { floorPlan, owned: { furniture } })).replaceAll(/form-\d+/g, '').length;
  const missing = FURNITURE_IDS.filter((piece) => lengthWith([piece]) === lengthWith([]));
  expect(missing).toEqual([]);
});

test('every rush and slow spell has its news', () => {
  const everyCard = [
    ...TWIST_IDS.map((twist) => weekShift([twist], { tier: TOP_TIER })),
    ...DAY_EVENT_IDS.map((event) => weekShift([], { event })),
  ];
  for (const { terms, rules } of everyCard) {
    const told = spellsOf(terms).map(({ from }) => from);
    expect(told).toEqual(expect.arrayContaining(rules.slowSpells.map(({ from }) => from)));
  }
  expect(spellsOf(weekShift(['happy-hour'], { tier: TOP_TIER }).terms)).toHaveLength(2);
});
