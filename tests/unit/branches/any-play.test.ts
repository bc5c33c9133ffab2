import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newRandom } from '../../../shared/basics/random';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { BRANCH_IDS } from '../../../shared/branches/content/sites';
import { PAIRS, TWIST_IDS } from '../../../shared/branches/content/twists';
import { twistsOf } from '../../../shared/branches/journey';
import { PRIVILEGE_IDS, RETIRE_AT } from '../../../shared/branches/content/privileges';
import { STATION_IDS } from '../../../shared/branches/content/stations';
import { viewGame } from '../../../shared/game/view';
import { MACHINE_IDS } from '../../../shared/kitchen/content/items';
import { toSave } from '../../../shared/save/format';
import { atTheEnding, inBranch } from '../../balance/branches/seed';
import { GUESSERS } from '../../balance/branches/twist-players';
import { Playthrough } from '../../balance/playthrough';
import { attempt, reloaded, wait } from '../game/games';
import { decide, grant, look, readyToLeave } from './shops';

it.each(BRANCH_IDS)('earns the same closed as open at the %s, with Fred retiring by rule', (site) => {
  const closed = inBranch(readyToLeave(), site, { twists: ['route', 'heirlooms'], isNew: true });
  grant(closed, 'usual-order', 'leaving-date', 'souvenir-shelf');
  decide(closed, { type: 'setRetireAt', percent: 25 });
  wait(closed, HOUR);
  for (const twist of twistsOf(closed.career.branches.here))
    GUESSERS[twist](new Playthrough(closed, 0, []), newRandom(1));
  const open = reloaded(closed);

  // The Moon's freight makes for a slow start in a game with so few bonuses.
  const [span, step] = site === 'moon' ? [12 * DAY, HOUR] : [6 * DAY, 30 * MINUTE];
  wait(closed, span);
  for (let passed = 0; passed < span; passed += step) wait(open, step);
  const [one, other] = [closed, open].map(({ career }) => career.kitchen);
  expect(one.retirements).toBeGreaterThan(1);
  expect(other.retirements).toBe(one.retirements);
  expect(Math.abs(other.branch.donutsMade.div(one.branch.donutsMade).toNumber() - 1)).toBeLessThan(0.05);
});

const inBranches = (type, fields) =>
  fc.record({ place: fc.constant('branches'), action: fc.record({ type: fc.constant(type), ...fields }) });

const commands = fc.oneof(
  inBranches('openBranch', { site: fc.constantFrom(...BRANCH_IDS), twists: fc.constantFrom(...PAIRS) }),
  inBranches('hold', {
    privileges: fc
      .subarray([...PRIVILEGE_IDS], { maxLength: 3 })
      .map((ids) => [...new Set(['packed-bag', ...ids])]),
  }),
  inBranches('setRetireAt', { percent: fc.constantFrom(null, ...RETIRE_AT) }),
  inBranches('sendShip', { order: fc.nat(5) }),
  inBranches('arrangeStair', {
    steps: fc.shuffledSubarray(['autoClicker', ...MACHINE_IDS, null], { minLength: 10 }),
  }),
  inBranches('setRoute', { stops: fc.shuffledSubarray([...STATION_IDS], { maxLength: 5 }) }),
  fc.constant('takeAnHeirloom'),
  inBranches('leaveOffersToFred', {}),
  fc.constant({ place: 'kitchen', action: { type: 'retire' } }),
);

it('can be saved and shown after any play, and a refusal changes nothing', () => {
  const ended = atTheEnding(readyToLeave());
  decide(ended, { type: 'retireForGood' });
  const steps = fc.array(fc.tuple(fc.nat(6 * HOUR), commands), { maxLength: 12, size: 'max' });
  fc.assert(
    fc.property(steps, (played) => {
      const game = reloaded(ended);
      for (const [gap, command] of played) {
        wait(game, gap);
        const before = toSave(game);
        const heirloom = look(game, 'heirlooms')?.offer[0]?.id ?? null;
        const sent =
          command === 'takeAnHeirloom'
            ? { place: 'branches', action: { type: 'answerOffer', heirloom } }
            : command;
        if (!attempt(game, sent)) expect(toSave(game)).toEqual(before);
      }
      expect(toSave(reloaded(game))).toEqual(toSave(game));
      const numbers = [];
      for (const screen of ['branches', 'rosettes', ...TWIST_IDS] as const)
        JSON.stringify(
          viewGame(game, 'kitchen', { screen }),
          (_, value) => (typeof value === 'number' && numbers.push(value), value),
        );
      expect(numbers.filter((one) => !Number.isFinite(one))).toEqual([]);
    }),
    { numRuns: 20 },
  );
});
