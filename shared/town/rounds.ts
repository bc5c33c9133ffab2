import { addCapped } from '../basics/counting';
import { memoize, memoizeByObject } from '../basics/memoize';
import { GIFT_SHIFTS } from './content/numbers';
import type { TownBenefits, TownContext } from './context';
import { prestigeEachRound } from './earshot';
import { receiveGift } from './gifts';
import { figuresOf, memoizeByBuildingsAndWorkers } from './figures';
import { useEveryPurchase } from './history/use';
import { buildingsUnlockedAt, mapSize, prestigeForLevel, townLevel } from './levels';
import { noteNewRoles } from './news';
import type { Town } from './state';
import { listLessons, practise, type Lesson } from './training';

/**
 * Plays up to `rounds` rounds and returns how many it played. It stops after a round that raises the
 * level, since that changes the Kitchen's speed from then on.
 */
export function playRounds(town: Town, rounds: number, context: TownContext): number {
  if (rounds <= 0) return 0;
  const level = townLevel(town);
  const lessons = listLessons(town, context.benefits);
  const { played, made } = work(lessons, {
    rounds,
    prestigePerRound: prestigeEachRound(figuresOf(town).score, context.benefits),
    untilPrestige: prestigeForLevel(level + 1) - town.prestige,
  });

  const { unseenGains: gains, workers } = town;
  gains.skillsGained = addCapped(gains.skillsGained, practise(town, lessons, played));
  town.rounds = addCapped(town.rounds, played);
  town.prestige = addCapped(town.prestige, made);
  gains.rounds = addCapped(gains.rounds, played);
  gains.prestige = addCapped(gains.prestige, made);
  useEveryPurchase(town);

  context.emit({ type: 'roundsPlayed', rounds: played, prestige: made });
  noteNewRoles(town, workers, context);
  for (let reached = level + 1; reached <= townLevel(town); reached += 1) celebrate(town, reached, context);
  return played;
}

/** How many rounds the next level is away, with all that the workers learn meanwhile. Null while the town makes nothing. */
export function roundsToNextLevel(town: Town, { benefits }: TownContext): number | null {
  return roundsToMake(benefits)(town)(prestigeForLevel(townLevel(town) + 1) - town.prestige);
}

const roundsToMake = memoizeByObject((benefits: TownBenefits) =>
  memoizeByBuildingsAndWorkers((town) =>
    memoize((untilPrestige: number) => {
      const prestigePerRound = prestigeEachRound(figuresOf(town).score, benefits);
      if (prestigePerRound === 0) return null;
      return work(listLessons(town, benefits), { rounds: Infinity, prestigePerRound, untilPrestige }).played;
    }),
  ),
);

/** Rounds are all alike until someone's skill rises, so this leaps from one such round to the next. */
function work(
  lessons: Lesson[],
  {
    rounds,
    prestigePerRound,
    untilPrestige,
  }: { rounds: number; prestigePerRound: number; untilPrestige: number },
): { played: number; made: number } {
  let played = 0;
  let made = 0;
  let rate = prestigePerRound;
  while (played < rounds && made < untilPrestige) {
    const nextSkill = lessons.reduce(
      (soonest, lesson) => Math.min(soonest, lesson.nextSkillAtRound),
      Infinity,
    );
    const nextLevel = played + Math.ceil((untilPrestige - made) / rate);
    const leapTo = Math.min(rounds, nextSkill, nextLevel);
    made += rate * (leapTo - played);
    played = leapTo;
    for (const lesson of lessons) {
      while (lesson.nextSkillAtRound <= played) rate += lesson.learn();
    }
  }
  return { played, made };
}

function celebrate(town: Town, level: number, context: TownContext): void {
  const coins = receiveGift(town, GIFT_SHIFTS.level, context);
  town.unseenGains.giftCoins = addCapped(town.unseenGains.giftCoins, coins);
  const mapGrew = mapSize(level) > mapSize(level - 1);
  context.emit({ type: 'townLevelReached', level, coins, unlocked: buildingsUnlockedAt(level), mapGrew });
}
