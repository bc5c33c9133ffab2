import { sumOf } from '../../../shared/basics/lists';
import { highestOpenTier } from '../../../shared/weeks/reputation';
import { CAREFUL, CASUAL, SLOW, type Skill } from '../cafe/players';
import type { Manner } from '../players';
import { daysToMake } from '../race';
import { cafeOnMeetingWeeks, climb, planAtRandom } from './climb';

const SEEDS = [1, 2, 3];
const DAYS_SHOWN = [7, 14, 30, 60];
const RACE = { donuts: 1e31, mostDays: 60, seeds: [1, 2] };

const mean = (values: number[]) => (sumOf(values, (value) => value) / values.length).toFixed(1);

function climbing(name: string, skill: Skill | null, atRandom = false): void {
  const runs = SEEDS.map((seed) => {
    const play = cafeOnMeetingWeeks(seed, DAYS_SHOWN.at(-1)!);
    const reputations = climb(play, skill, atRandom ? planAtRandom(seed) : undefined);
    return { reputations, tier: highestOpenTier(play.game.career.weeks!) };
  });
  const figures = DAYS_SHOWN.map(
    (day) => `day ${day}: ${mean(runs.map((run) => run.reputations[day - 1]!))}`,
  );
  console.log(`${name.padEnd(28)}${figures.join(', ')}; tiers ${runs.map(({ tier }) => tier).join(', ')}`);
}

function racing(name: string, manner: Manner): void {
  const days = RACE.seeds.map((seed) => daysToMake(RACE.donuts, 'casual', manner, seed, RACE.mostDays));
  console.log(`${name.padEnd(28)}${mean(days)} days (${days.map((one) => one.toFixed(1)).join(', ')})`);
}

const MEASURES: Record<string, () => void> = {
  manager() {
    climbing('Manager, with thought', null);
    climbing('Manager, at random', null, true);
  },
  slow: () => climbing('Slow player', SLOW),
  casual: () => climbing('Casual player', CASUAL),
  careful: () => climbing('Careful player', CAREFUL),
  'race-with': () => racing('With weeks', {}),
  'race-manager': () => racing('Never playing a shift', { without: 'cafe' }),
  'race-without': () => racing('Never beginning a week', { without: 'weeks' }),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
if (names.every((name) => Object.hasOwn(MEASURES, name))) {
  for (const name of names) MEASURES[name]!();
} else {
  console.error(`Usage: npm run -s measure-weeks -- [${Object.keys(MEASURES).join('] [')}]`);
  process.exitCode = 2;
}
