import { sumOf } from '../../basics/lists';
import { closingStep, minuteOfDay, slowSpellsAt } from '../clock';
import { STEPS_PER_SECOND } from '../content/timing';
import type { DayRules } from '../day-rules';
import type { Role } from '../house-rules';
import { clamp } from '../movement';
import { ALLOWANCES } from './allowances';
import { meanOf, walksOn } from './room';
import { chanceOfStaying, chanceWithin, scoredWait } from './waits';
import { inSeconds, workUnder, type Job, type Work, type Worker } from './work';
import { worthOf, type Prospect } from './worth';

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

/** The day so far. `lately` is the share of recent dishes that caught their star. */
interface Book {
  bookings: Booking[];
  score: number;
  servedSoFar: number;
  freeAt: number;
  lastSeated: number;
  lately: number;
}

/** What holds all day. */
interface Day {
  rules: DayRules;
  reaction: number;
  workFor: (job: Job) => Work;
  walkIn: number;
  patience: number;
}

/**
 * Goes down the day's arrivals as one would a book of bookings. Each is an average customer, who gets a table if one is
 * free, waits for the work ahead of them and then for their own, and is worth what that wait scores.
 */
export function expectedScore(rules: DayRules, worker: Worker): number {
  const people = rules.rotation.map((who) => rules.characters[who]);
  const day: Day = {
    rules,
    reaction: worker.reaction,
    workFor: workUnder(rules, worker),
    walkIn: meanOf(people, ({ speed }) => walksOn(rules.floorPlan).fromDoor / speed),
    patience: meanOf(people, ({ patience }) => patience) * (1 + (worker.patiencePercent ?? 0) / 100),
  };
  const book: Book = { bookings: [], score: 0, servedSoFar: 0, freeAt: 0, lastSeated: 0, lately: 1 };
  for (const caller of callersOf(rules)) {
    book.bookings = book.bookings.filter(({ gone }) => gone > caller.at);
    if (caller.role || book.bookings.length < rules.floorPlan.tables.length) enter(day, book, caller);
  }
  return Math.max(0, book.score);
}

/** When a caller is seated and served, and the work that they make. */
function timeVisit({ rules, reaction, workFor, walkIn, patience }: Day, book: Book, caller: Caller) {
  const { at, size, follows, role } = caller;
  const seated = at + walkIn;
  const listening = rules.asksFirst ? 0 : inSeconds(rules.orderDelaySteps);
  const known = seated + (rules.ordersAhead ? -ALLOWANCES.headStart * walkIn : listening);
  const queue = book.bookings.filter(({ served }) => served > known);
  const spells = slowSpellsAt(rules, seated * STEPS_PER_SECOND);
  const job: Job = {
    size,
    follows,
    helped: Math.min(size, fredsDishes(rules, seated - book.lastSeated, queue.length)),
    queued: sumOf(queue, (each) => each.size * Math.min(1, (each.served - known) / walkIn)),
    pace: spells.reduce((left, spell) => left * spell.pace, 1),
  };
  const work = workFor(job);
  const dances = rules.danceEverySteps > 0;
  const dancing = dances ? (ALLOWANCES.dancing * (reaction + 1)) / inSeconds(rules.danceEverySteps) : 0;
  const seconds = work.seconds * (1 + dancing);
  const queueing = Math.max(0, book.freeAt - known) * (role ? ALLOWANCES.guestWait : 1);
  const served = Math.max(known + queueing + seconds, seated + reaction);
  const isCalm = dances || spells.some(({ dark }) => dark);
  const lasts = patience * (isCalm ? 2 : 1) * (rules.asksFirst ? ALLOWANCES.askedPatience : 1);
  return { job, work, seconds, known, seated, served, stays: chanceOfStaying(served - seated, lasts) };
}

type Visit = ReturnType<typeof timeVisit>;

function enter(day: Day, book: Book, caller: Caller): void {
  const { rules, walkIn } = day;
  const visit = timeVisit(day, book, caller);
  const { job, work, seconds, known, seated, served, stays } = visit;
  const sitting = served - seated;
  const lastWait = scoredWait(rules, sitting, seconds - work.asking, book.lately);
  const early = (ALLOWANCES.earlyDishes * seconds * Math.max(0, work.visits - 1)) / Math.max(1, work.visits);
  const wait = Math.max(0, lastWait - early);
  const newcomers = sitting / Math.max(walkIn, seated - book.lastSeated);
  const prospect: Prospect = {
    job,
    work,
    wait,
    role: caller.role,
    minute: minuteOfDay(rules, served * STEPS_PER_SECOND),
    company: Math.min(rules.floorPlan.tables.length - 1, companyAt(book.bookings, served) + newcomers),
    servedSoFar: book.servedSoFar,
    isSecondHelping: false,
  };
  const inTime = clamp((inSeconds(closingStep(rules)) - served) / walkIn + 0.5, 0, 1);
  book.score += inTime * (stays * worthOf(rules, prospect) - (1 - stays) * rules.walkOutFine);
  book.freeAt =
    Math.max(known, book.freeAt) + seconds * stays + (1 - stays) * ALLOWANCES.wasted * day.reaction;
  book.servedSoFar += stays;
  book.lastSeated = seated;
  book.lately = (book.lately + chanceWithin(rules.scoring.topUntil, wait)) / 2;

  const left = served * stays + (seated + day.patience) * (1 - stays);
  const booking = { size: job.size, seated, served: left, gone: left + inSeconds(rules.eatingSteps) * stays };
  book.bookings.push(booking);
  if (rules.secondHelpings)
    enterSeconds(
      day,
      book,
      { visit, booking, prospect },
      stays * chanceWithin(rules.scoring.topUntil, lastWait),
    );
}

function enterSeconds(
  { rules, workFor, walkIn }: Day,
  book: Book,
  { visit, booking, prospect }: { visit: Visit; booking: Booking; prospect: Prospect },
  chance: number,
): void {
  const job = { ...visit.job, size: 1, helped: 0, follows: false };
  const work = workFor(job);
  const seconds = work.seconds - work.asking;
  const queueing = Math.max(0, visit.served - visit.seated - visit.seconds);
  const wait = queueing + seconds * (1 + chance * ALLOWANCES.secondsDelay);
  const inTime = clamp((inSeconds(closingStep(rules)) - booking.gone - seconds) / walkIn, 0, 1);
  book.score += chance * inTime * worthOf(rules, { ...prospect, job, work, wait, isSecondHelping: true });
  book.freeAt += chance * seconds * ALLOWANCES.secondsWork;
  book.servedSoFar += chance;
  booking.gone += chance * (seconds + inSeconds(rules.eatingSteps));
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
