import { expect, it } from 'vitest';
import { BRANCHES, EARTH_IDS } from '../../../shared/branches/content/sites';
import { PAIRS } from '../../../shared/branches/content/twists';
import { raceToRibbon } from './race';
import { GUESSERS, THINKERS } from './twist-players';

it.each(EARTH_IDS)(
  'thinking wins the ribbon a quarter sooner at the %s, with no one choice throughout',
  (site) => {
    const [thinker, guesser] = [THINKERS, GUESSERS].map((players) => raceToRibbon(site, players, 1));
    expect(thinker.days / guesser.days).toBeLessThanOrEqual(0.75);

    const choices = thinker.choices[BRANCHES[site].twist];
    const timesChosen = choices.map((choice) => choices.filter((other) => other === choice).length);
    expect(Math.max(...timesChosen) / choices.length).toBeLessThan(1 / 3);
  },
);

it.each(PAIRS)('the Moon can be won with %s and %s', (...twists) => {
  expect(raceToRibbon('moon', THINKERS, 1, twists).isWon).toBe(true);
});
