// The full trial of twists: `npm run search-twists [-- casual hands]`. It takes minutes, and twists.test.ts plays a sample.
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { meanOf } from '../../../shared/cafe/outlook/room';
import { STARS_TO_OPEN_TIER } from '../../../shared/weeks/content/tuning';
import { DRAFTERS } from './drafters';
import {
  everyPair,
  LEAST_GAIN,
  MIDDLE_TIERS,
  offersOfEach,
  outlookError,
  playOutOffers,
  seededSets,
  seeds,
  starsOfWeeks,
  tryEach,
} from './twist-trials';
import { WAITERS, type Waiter } from './week-play';

const SETS = 500;
const WEEKS = { offered: 200, middle: 40, eachTier: 6 };

const percent = (share: number) => `${Math.round(100 * share)}%`;

function report(isMet: boolean, finding: string): void {
  console.log(`${isMet ? '    ' : 'MISS'} ${finding}`);
  if (!isMet) process.exitCode = 1;
}

function tryHands(waiter: Waiter): void {
  const hands = { pairs: everyPair(waiter.tier), sets: seededSets(waiter.tier, SETS) };
  for (const [kind, all] of Object.entries(hands)) {
    const trials = tryEach(all, waiter);
    const hopeless = trials.filter(({ isHopeless }) => isHopeless).map(({ terms }) => JSON.stringify(terms));
    const { typical, overall } = outlookError(trials);
    report(
      hopeless.length === 0,
      [`${hopeless.length} of ${all.length} ${kind} are hopeless.`, ...hopeless].join('\n'),
    );
    console.log(
      `     The outlook misses one by ${percent(typical)}, and their total by ${percent(overall)}.`,
    );
  }
}

function tryCards(waiter: Waiter): void {
  for (const { twist, offers, takenShare } of offersOfEach(waiter, WEEKS.offered)) {
    const { wins, loses } = playOutOffers(waiter, twist, offers);
    report(
      takenShare > 0 && takenShare < 1 && wins && loses,
      `${twist}: taken from ${percent(takenShare)} of offers. Played out, it wins one: ${wins}; loses one: ${loses}.`,
    );
  }
}

function tryDrafters(waiter: Waiter): void {
  const starsBy = (name: keyof typeof DRAFTERS) =>
    meanOf(starsOfWeeks(waiter, DRAFTERS[name], MIDDLE_TIERS, WEEKS.middle), Number);
  const [random, strongest, combining] = [starsBy('random'), starsBy('strongest'), starsBy('combining')];
  report(
    combining / random - 1 >= LEAST_GAIN,
    `Stars in a middle week: ${random} at random, ${strongest} by strongest card, ${combining} by combining (${percent(combining / random - 1)} more).`,
  );
}

function climb(waiter: Waiter): void {
  for (const tier of seeds(TOP_TIER)) {
    const stars = starsOfWeeks(waiter, DRAFTERS.combining, [tier], WEEKS.eachTier);
    console.log(`     Tier ${tier}: weeks of ${stars.join(', ')} stars.`);
    if (Math.max(...stars) < STARS_TO_OPEN_TIER) return;
  }
}

const TRIALS = { hands: tryHands, cards: tryCards, drafters: tryDrafters, tiers: climb };

/** Those that the command names, or else all. */
function chosenOf<Row>(table: Record<string, Row>): Row[] {
  const named = Object.entries(table).filter(([name]) => process.argv.includes(name));
  return named.length > 0 ? named.map(([, row]) => row) : Object.values(table);
}

for (const waiter of chosenOf<Waiter>(WAITERS)) {
  console.log(`The ${waiter.name} player, at tier ${waiter.tier}`);
  for (const trial of chosenOf(TRIALS)) trial(waiter);
}
