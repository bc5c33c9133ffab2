import { expect, test } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { SECOND } from '../../../shared/basics/time';
import { BRANCH_IDS, SITE_IDS } from '../../../shared/branches/content/sites';
import { ribbonOf } from '../../../shared/branches/journey';
import { rulesOf } from '../../../shared/branches/rules';
import { newGame } from '../../../shared/game/state';
import { viewGame } from '../../../shared/game/view';
import { inBranch } from '../../balance/branches/seed';
import { say } from '../english';

const linesAt = (site) => rulesOf({ site, rank: 1 }).news.map(([, , line]) => say(line));

/** All that Fred says in twenty minutes. */
function heardIn(game): Set<string> {
  const heard = new Set<string>();
  for (let turn = 0; turn < 60; turn++) {
    game.career.kitchen.timePlayed += 20 * SECOND;
    const { screen } = viewGame(game, 'kitchen');
    if (screen.place === 'kitchen') heard.add(say(screen.view.career!.news));
  }
  return heard;
}

test('every shop has twenty lines or more, and no line is told in two', () => {
  const lines = SITE_IDS.map(linesAt);
  expect(Math.min(...lines.map(({ length }) => length))).toBeGreaterThanOrEqual(20);
  expect(new Set(lines.flat()).size).toBe(lines.flat().length);
});

test.each(BRANCH_IDS)('the news at %s starts from its opening, and moves on with its own donuts', (site) => {
  const game = inBranch(newGame(0, 1), site, { isNew: true });
  const lines = linesAt(site);
  expect([...heardIn(game)]).toEqual([lines[0]]);

  game.career.kitchen.branch.donutsMade = new Amount(ribbonOf(game.career.branches!.here));
  const atTheRibbon = [...heardIn(game)];
  expect(lines).toEqual(expect.arrayContaining(atTheRibbon));
  expect(atTheRibbon).toContain(lines.at(-3));
  expect(atTheRibbon).not.toContain(lines[0]);
  expect(atTheRibbon).not.toContain(lines.at(-2));
});
