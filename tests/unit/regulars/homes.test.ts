import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recordOf } from '../../../shared/basics/lists';
import { CHARACTER_IDS, type CharacterId } from '../../../shared/cafe/content/characters';
import { benefitsOf } from '../../../shared/game/benefits';
import { applyCommand, type Command } from '../../../shared/game/commands';
import { ignoreEvents } from '../../../shared/game/events';
import { meet } from '../../../shared/game/introductions';
import { askTown } from '../../../shared/game/queries';
import { viewScenery } from '../../../shared/game/scenery';
import { newGame } from '../../../shared/game/state';
import { viewGame } from '../../../shared/game/view';
import { wishesMetAt } from '../../../shared/regulars/homes/wishes';
import { toSave } from '../../../shared/save/format';
import { readSave } from '../../../shared/save/read';
import type { BuildingType } from '../../../shared/town/content/catalogue';
import { prestigeForLevel } from '../../../shared/town/levels';

type Plot = [type: BuildingType, x: number, y: number];
const built = (plots: Plot[]) =>
  plots.map(([type, x, y], index) => ({ id: index + 1, type, x, y, workers: [] }));

function townWith(plots: Plot[], chaptersRead = 2) {
  const game = newGame(0, 1);
  const { career } = game;
  meet(career, 'recipes');
  meet(career, 'regulars');
  career.regulars!.chaptersRead = recordOf(CHARACTER_IDS, () => chaptersRead);
  career.coins = 1e6;
  career.town.prestige = prestigeForLevel(4);
  career.town.buildings = built(plots);
  const send = (command: Command) => applyCommand(game, command, ignoreEvents);
  const residents = () => viewScenery(career).regulars!.residents;
  return {
    game,
    send,
    residents,
    resident: (who: CharacterId) => residents().find((one) => one.who === who)!,
    moveIn: (who: CharacterId, building: number) =>
      send({ place: 'regulars', action: { type: 'moveIn', who, building } }),
    hasFavour: (who: CharacterId) => benefitsOf(career).kitchen.some(({ id }) => id === `${who}-favour`),
  };
}

const ring = (count: number): Plot[] =>
  [
    [0, 0],
    [1, 0],
    [2, 0],
    [0, 1],
    [2, 1],
    [0, 2],
    [1, 2],
    [2, 2],
  ]
    .slice(0, count)
    .map(([x, y]) => ['canteen', x, y]);

it.each<[CharacterId, Plot[], boolean[]]>([
  ['captain', [['lighthouse', 5, 5]], [true, true]],
  [
    'captain',
    [
      ['lighthouse', 6, 1],
      ['factory', 4, 4],
    ],
    [false, false],
  ],
  [
    'granny',
    [
      ['market-stall', 2, 2],
      ['van', 4, 1],
    ],
    [true, true],
  ],
  ['gardener', ring(7), [true]],
  ['gardener', ring(8), [false]],
  ['bear', ring(5), [true, true]],
  ['bear', ring(6), [false, true]],
])('judges a home on B2 for %s among %j', (who, plots, met) => {
  expect(wishesMetAt(who, { x: 1, y: 1 }, { buildings: built(plots), mapSize: 8 })).toEqual(met);
});

it('does not take the edge of the map for bare ground', () => {
  const buildings = built([
    ['van', 1, 0],
    ['van', 0, 1],
    ['van', 1, 1],
  ]);
  expect(wishesMetAt('gardener', { x: 0, y: 0 }, { buildings, mapSize: 6 })).toEqual([false]);
});

describe('moving in', () => {
  const street: Plot[] = [
    ['house', 0, 0],
    ['bank', 1, 0],
    ['apartment', 4, 4],
  ];

  it('needs someone who has asked, and a home that is free', () => {
    expect(() => townWith(street, 1).moveIn('banker', 1)).toRefuse('notLookingForHome');
    const { moveIn } = townWith(street);
    expect(() => moveIn('banker', 2)).toRefuse('notAHome');
    moveIn('banker', 1);
    expect(() => moveIn('bear', 1)).toRefuse('homeTaken');
  });

  it('is on the list of what is ready while a home would suit, and then meets the request', () => {
    const { game, moveIn } = townWith(street);
    const wantsHome = () => viewGame(game, 'kitchen').ready!.some(({ place }) => place === 'town');
    expect(askTown(game, { type: 'homes', who: 'banker' })).toMatchObject([
      { id: 1, wishesMet: [true] },
      { id: 3, wishesMet: [false] },
    ]);
    expect(wantsHome()).toBe(true);
    moveIn('banker', 1);
    moveIn('gardener', 3);
    expect(game.career.regulars!.requestsMet).toEqual(['banker', 'gardener']);
    expect(wantsHome()).toBe(false);
  });

  it('brings the favour while they are happy, and for good once they have settled', () => {
    const favoured = (chaptersRead: number, home: number) => {
      const { moveIn, hasFavour } = townWith(street, chaptersRead);
      moveIn('banker', home);
      return hasFavour('banker');
    };
    expect([favoured(2, 1), favoured(3, 1), favoured(3, 3), favoured(5, 3)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  it('ends when the home is sold, though the next building takes its id', () => {
    const { send, moveIn, resident } = townWith(street);
    moveIn('banker', 1);
    send({ place: 'town', action: { type: 'sell', id: 1 } });
    send({ place: 'town', action: { type: 'place', building: 'house', x: 0, y: 0 } });
    expect(resident('banker')).toMatchObject({ home: null, happy: false });
  });
});

it('previews exactly what a plan does to the residents, and saves them', () => {
  const lot = { x: fc.nat(3), y: fc.nat(3) };
  const id = fc.integer({ min: 1, max: 10 });
  const plans = fc.oneof(
    fc.record({ type: fc.constant('move' as const), id, ...lot }),
    fc.record({ type: fc.constant('sell' as const), id }),
    fc.record({
      type: fc.constant('place' as const),
      building: fc.constantFrom('van' as const, 'office' as const, 'house' as const),
      ...lot,
    }),
  );
  const types: BuildingType[] = [
    'house',
    'house',
    'house',
    'house',
    'house',
    'bank',
    'market-stall',
    'canteen',
    'office',
    'windmill',
  ];
  const property = fc.property(fc.array(plans, { minLength: 5, maxLength: 15 }), (actions) => {
    const { game, send, moveIn, residents } = townWith(
      types.map((type, at) => [type, at % 4, Math.floor(at / 4)]),
    );
    (['banker', 'granny', 'bear', 'painter', 'gardener'] as const).forEach((who, at) => moveIn(who, at + 1));
    for (const plan of actions) {
      const preview = askTown(game, { type: 'preview', plan });
      if (!preview.possible) continue;
      const promised = residents().map(
        (now) => preview.residents!.find(({ before }) => before.who === now.who)?.after ?? now,
      );
      send({ place: 'town', action: plan });
      expect(residents()).toEqual(promised);
    }
    expect(viewScenery(readSave(JSON.stringify(toSave(game))).career).regulars!.residents).toEqual(
      residents(),
    );
  });
  fc.assert(property, { seed: 14, numRuns: 40 });
});
