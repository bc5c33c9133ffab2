import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../../shared/basics/time';
import { branchesScenery } from '../../../shared/branches/scenery';
import { advanceUnseen, endAbsence } from '../../../shared/game/absence';
import { ignoreEvents } from '../../../shared/game/events';
import { listReady } from '../../../shared/game/ready';
import { newGame } from '../../../shared/game/state';
import { describeAbsence, describeWhereabouts, isLong } from '../../../shared/game/words/absence';
import { inBranch, inBranches, withRibbon } from '../../balance/branches/seed';
import { speakerOf } from '../text/speakers';
import { reloaded, START } from './games';

const { say } = speakerOf('en');
const stayAway = (game, ms) => advanceUnseen(game, game.advancedTo + ms, ignoreEvents);
const whereabouts = ({ career }) =>
  say(describeWhereabouts(branchesScenery(career.branches, career.kitchen)));

it('tells of the ships that came home and the retirements by rule, across a quit', () => {
  let game = inBranch(newGame(START, 1), 'harbour');
  const { branches, kitchen } = game.career;
  inBranches(game, { type: 'sendShip', order: 0 });
  Object.assign(branches, { privileges: ['packed-bag', 'leaving-date'], retireAt: 25 });
  kitchen.branch.sprinkles = 1;
  const before = kitchen.retirements;

  stayAway(game, 2 * DAY);
  game = reloaded(game);
  stayAway(game, 28 * DAY);
  const absence = endAbsence(game);
  expect(absence).toMatchObject({ shipsHome: 1, retirements: game.career.kitchen.retirements - before });
  expect(isLong(absence)).toBe(true);
  expect(say(describeAbsence(absence))).toMatch(
    /^You earned .* away\. Fred retired (once|\d times) by your rule\. A ship came home\.$/,
  );

  stayAway(game, HOUR);
  const next = endAbsence(game);
  expect(isLong(next)).toBe(false);
  expect(say(describeAbsence(next))).not.toMatch(/retired|ship/);
});

it('names the shop and how near its ribbon is, and puts a won ribbon before all else', () => {
  const game = inBranch(newGame(START, 1), 'harbour');
  expect(whereabouts(game)).toMatch(/^Harbour: 5\d% of the way to its ribbon\.$/);
  withRibbon(game);
  expect(whereabouts(game)).toBe('Harbour: its ribbon is won.');
  expect(listReady(game.career)[0].id).toBe('ribbon');
});
