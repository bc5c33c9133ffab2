import { expect, it } from 'vitest';
import { BRANCHES, EARTH_IDS } from '../../../shared/branches/content/sites';
import { PAIRS } from '../../../shared/branches/content/twists';
import { firstBranch, moonWith, raceToRibbon } from './race';
import { GUESSERS, THINKERS } from './twist-players';

it.each(EARTH_IDS)(
  'thinking wins the ribbon a quarter sooner at the %s, with no one choice throughout',
  (site) => {
    const thinker = raceToRibbon(firstBranch(site, 1), THINKERS);
    const guesser = raceToRibbon(firstBranch(site, 1), GUESSERS, thinker.days / 0.75);
    expect([thinker.isWon, guesser.isWon]).toEqual([true, false]);

    const choices = thinker.choices[BRANCHES[site].twist];
    const timesChosen = choices.map((choice) => choices.filter((other) => other === choice).length);
    expect(Math.max(...timesChosen) / choices.length).toBeLessThan(1 / 3);
  },
);

it.each(PAIRS)('the Moon can be won within two months with %s and %s', (...twists) => {
  expect(raceToRibbon(moonWith(twists), THINKERS, 60).isWon).toBe(true);
});
