import { EARTH_IDS } from '../../../shared/branches/content/sites';
import { firstBranch, raceToRibbon } from './race';
import { GUESSERS, LEAVING_IT_TO_FRED, THINKERS } from './twist-players';

// Prints the days that each branch takes a simulated player who thinks about its twist, and one who picks at random.

const SEEDS = [1, 2, 3];

console.table(
  EARTH_IDS.map((site) => {
    const [thinking, atRandom] = [THINKERS, GUESSERS].map((players) =>
      SEEDS.map((seed) => raceToRibbon(firstBranch(site, seed), players).days),
    );
    return {
      site,
      thinking: thinking.map(Math.round).join(', '),
      'at random': atRandom.map(Math.round).join(', '),
      sooner: thinking.map((days, run) => `${Math.round(100 * (1 - days / atRandom[run]))}%`).join(', '),
    };
  }),
);

const byFred = SEEDS.map((seed) => raceToRibbon(firstBranch('castle', seed), LEAVING_IT_TO_FRED).days);
console.log(`The castle, with the heirlooms left to Fred: ${byFred.map(Math.round).join(', ')}`);
