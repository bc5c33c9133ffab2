import { closingStep, minuteOfDay, slowSpellsAt } from '../clock';
import { STEPS_PER_SECOND } from '../content/timing';
import type { DayRules } from '../day-rules';
import type { Role } from '../house-rules';
import { clamp } from '../movement';
import { scoreForWait } from '../scoring';
import { ALLOWANCES } from './allowances';
import { meanOf, walksOn } from './room';
import { inSeconds, workUnder, type Worker } from './work';
import { expectedBonus } from './worth';

/** Times are in seconds from the start of the shift. */
interface Caller {
  at: number;
  size: number;
  follows: boolean;
  role?: Role;
}

interface Booking {
  size: number;
  seated: number;
  served: number;
  gone: number;
}

/**
 * Goes down the day's arrivals as one would a book of bookings. Each is an average customer, who gets a table if one is
 * free, waits for the work ahead of them and then for their own, and is worth what that wait scores.
 */
export function expectedScore(rules: DayRules, worker: Worker): number {
  const workFor = workUnder(rules, worker);
  const people = rules.rotation.map((who) => rules.characters[who]);
  const walkIn = meanOf(people, ({ speed }) => walksOn(rules.floorPlan).fromDoor / speed);
  const patience = meanOf(people, (each) => each.patience) * (1 + (worker.patiencePercent ?? 0) / 100);
  const [closing, eating] = [inSeconds(closingStep(rules)), inSeconds(rules.eatingSteps)];
  let bookings: Booking[] = [];
  let [score, servedSoFar, freeAt, lastSeated, lately] = [0, 0, 0, 0, 1];

  for (const { at, size, follows, role } of callersOf(rules)) {
    bookings = bookings.filter(({ gone }) => gone > at);
    if (!role && bookings.length >= rules.floorPlan.tables.length) continue;
    const seated = at + walkIn;
    const known = rules.ordersAhead
      ? seated - ALLOWANCES.headStart * walkIn
      : seated + (rules.asksFirst ? 0 : inSeconds(rules.orderDelaySteps));
    const queue = bookings.filter(({ served }) => served > known);
    const queued = queue.reduce(
      (dishes, each) => dishes + each.size * Math.min(1, (each.served - known) / walkIn),
      0,
    );
    const spells = slowSpellsAt(rules, seated * STEPS_PER_SECOND);
    const pace = spells.reduce((left, spell) => left * spell.pace, 1);
    const helped = Math.min(size, fredsDishes(rules, seated - lastSeated, queue.length));
    const work = workFor({ size, helped, queued, follows, pace });
    const dancing =
      rules.danceEverySteps > 0
        ? (ALLOWANCES.dancing * (worker.reaction + 1)) / inSeconds(rules.danceEverySteps)
        : 0;
    const seconds = work.seconds * (1 + dancing);

    const queueing = Math.max(0, freeAt - known) * (role ? ALLOWANCES.guestWait : 1);
    const served = Math.max(known + queueing + seconds, seated + worker.reaction);
    const sitting = served - seated;
    const wait = scoredWait(rules, sitting, seconds - work.asking, lately);
    const isCalm = rules.danceEverySteps > 0 || spells.some(({ dark }) => dark);
    const lateness = (sitting / (patience * (isCalm ? 2 : 1)) - 1) / ALLOWANCES.patienceSpread;
    const stays = 1 / (1 + Math.exp(lateness));
    const inTime = clamp((closing - served) / walkIn + 0.5, 0, 1);
    const early =
      (ALLOWANCES.earlyDishes * seconds * Math.max(0, work.visits - 1)) / Math.max(1, work.visits);
    const { points, fresh } = scoreAbout(rules, Math.max(0, wait - early));
    const minute = minuteOfDay(rules, served * STEPS_PER_SECOND);
    const company = Math.min(
      rules.floorPlan.tables.length - 1,
      companyAt(bookings, served) + Math.max(0, sitting) / Math.max(walkIn, at - lastSeated + walkIn),
    );
    const prospect = {
      ...work,
      size,
      helped,
      follows,
      minute,
      role,
      fresh,
      company,
      servedSoFar,
      isSecondHelping: false,
    };
    score +=
      inTime * (stays * size * points * expectedBonus(rules, prospect) - (1 - stays) * rules.walkOutFine);

    freeAt = Math.max(known, freeAt) + seconds * stays + (1 - stays) * ALLOWANCES.wasted * worker.reaction;
    const left = served * stays + (seated + patience) * (1 - stays);
    let gone = left + eating * stays;
    if (rules.secondHelpings) {
      const chance = stays * scoreAbout(rules, wait).fresh;
      const again = workFor({ size: 1, helped: 0, queued, follows: false, pace });
      const againSeconds = again.seconds - again.asking;
      const second = scoreAbout(
        rules,
        againSeconds + Math.max(0, sitting - seconds) + againSeconds * chance * ALLOWANCES.secondsDelay,
      );
      const bonus = expectedBonus(rules, {
        ...prospect,
        ...again,
        size: 1,
        follows: false,
        fresh: second.fresh,
        isSecondHelping: true,
      });
      score += chance * clamp((closing - gone - againSeconds) / walkIn, 0, 1) * second.points * bonus;
      freeAt += chance * againSeconds * ALLOWANCES.secondsWork;
      gone += chance * (againSeconds + eating);
      servedSoFar += chance;
    }
    bookings.push({ size, seated, served: left, gone });
    servedSoFar += stays;
    lastSeated = seated;
    lately = (lately + fresh) / 2;
  }
  return Math.max(0, score);
}

function callersOf({ arrivals, guests, hours, signSteps, openSteps, doublePortions }: DayRules): Caller[] {
  const stepAt = (minute: number) =>
    signSteps + (openSteps * (minute - hours.opening)) / (hours.closing - hours.opening);
  return [
    ...arrivals.map(({ step, orderSize, follows = false }) => ({
      at: inSeconds(step),
      size: orderSize,
      follows,
    })),
    ...guests.map(({ minute, orderSize, role }) => ({
      at: inSeconds(stepAt(minute)),
      size: orderSize + Number(doublePortions),
      follows: false,
      role,
    })),
  ].sort((a, b) => a.at - b.at);
}

function fredsDishes({ fredEverySteps }: DayRules, seconds: number, queueing: number): number {
  if (fredEverySteps === 0) return 0;
  return (
    (seconds / inSeconds(fredEverySteps)) * Math.min(1, ALLOWANCES.fredIdle + ALLOWANCES.fredQueue * queueing)
  );
}

function companyAt(bookings: Booking[], time: number): number {
  return bookings.filter(({ seated, gone }) => seated <= time && gone > time).length;
}

/** The wait that counts, once asking, dancing and cheering have each set it back. `lately` is how many stars have been caught. */
function scoredWait(rules: DayRules, sitting: number, ownWork: number, lately: number): number {
  let wait = sitting;
  if (rules.asksFirst)
    wait = rules.ordersAhead ? 0 : ownWork + ALLOWANCES.askedWait * Math.max(0, sitting - ownWork);
  if (rules.danceEverySteps > 0)
    wait /= 1 + (ALLOWANCES.danceRelief * wait) / inSeconds(rules.danceEverySteps);
  if (rules.cheerEveryLinks > 0)
    wait -=
      Math.max(0, wait - ownWork / 2) *
      Math.min(1, (ALLOWANCES.cheerRelief * lately) / rules.cheerEveryLinks);
  return wait;
}

/** What a dish scores on average, and its chance of the top score, when waits are spread about `wait`. */
function scoreAbout({ scoring }: DayRules, wait: number) {
  const steps = wait * STEPS_PER_SECOND;
  const spread = ALLOWANCES.waitSpread * steps + 1;
  return {
    points: meanOf([-1, 0, 1], (side) => scoreForWait(scoring, steps + side * spread)),
    fresh: 1 / (1 + Math.exp((2 * (steps - scoring.topUntil)) / spread)),
  };
}
