import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toggled } from '../../../renderer/branches/rosettes/draft';
import { PRIVILEGE_IDS, PRIVILEGES } from '../../../shared/branches/content/privileges';
import { STATION_IDS } from '../../../shared/branches/content/stations';
import { branchesScenery } from '../../../shared/branches/scenery';
import { viewMap } from '../../../shared/branches/view';
import { newGame } from '../../../shared/game/state';
import { inBranch, inBranches, withRibbon } from '../../balance/branches/seed';
import { START } from '../game/games';

const TREE = PRIVILEGE_IDS.map((id) => ({ id, ...PRIVILEGES[id] }));

test('each pick turns its privilege over, and no draft holds one twice or without its stem', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PRIVILEGE_IDS), { maxLength: 30, size: 'max' }), (picks) => {
      let draft = [];
      for (const id of picks) {
        const had = draft.includes(id);
        draft = toggled(TREE, draft, id);
        expect(draft.includes(id)).toBe(!had);
        expect(new Set(draft).size).toBe(draft.length);
        expect(
          draft.filter((one) => PRIVILEGES[one].after && !draft.includes(PRIVILEGES[one].after)),
        ).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});

test('the map promises the perks and rosettes that opening a branch brings', () => {
  const game = withRibbon(inBranch(newGame(START, 1), 'harbour'));
  const { branches, kitchen } = game.career;
  const { perks, spareRosettes, sites } = viewMap(branches, kitchen);
  inBranches(game, { type: 'openBranch', site: 'castle' });
  const arrived = viewMap(branches, kitchen);
  expect(arrived.perks.owned).toBe(perks.free);
  expect(arrived.spareRosettes).toBe(
    spareRosettes + sites.find(({ site }) => site === 'castle').opening.rosettes,
  );
  withRibbon(game);
  expect(viewMap(branches, kitchen).spareRosettes).toBe(arrived.spareRosettes + arrived.toEarn.ribbon);
});

test('a twist’s drawer is marked only while something waits in it', () => {
  const game = inBranch(newGame(START, 1), 'train');
  const errands = () => branchesScenery(game.career.branches, game.career.kitchen).errands;
  expect(errands()).toEqual(['route']);
  inBranches(game, { type: 'setRoute', stops: STATION_IDS.slice(0, 3) });
  expect(errands()).toEqual([]);
});
