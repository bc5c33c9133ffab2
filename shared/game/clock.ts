import * as z from 'zod';
import { sumOf } from '../basics/lists';
import { DAY, MINUTE } from '../basics/time';

const LONGEST_GAP = 365 * DAY;
/** A jump beyond this is far. Few absences are as long. */
export const FAR = 7 * DAY;
/** How nearly a clock that is put right comes back to where it was. */
const NEARLY = 5 * MINUTE;
const SETTING_TAKES = 10 * MINUTE;
/** A jump is forgotten after this long, or after its own length if that is longer. */
const REMEMBERED_FOR = 30 * DAY;
const MOST_JUMPS = 50;
/** More than any clock can move. */
const LONGEST_JUMP = 1e20;

const lengthSchema = z.number().min(0).max(LONGEST_JUMP);
const jumpSchema = z.object({ length: lengthSchema, age: lengthSchema });
type Jump = z.output<typeof jumpSchema>;

/**
 * - `setBack`: the clock went back, and may yet be put right.
 * - `leapUndone`: it went back by as much as it had leapt, so it is probably right now.
 * - `partRepaid`: it is being put right in steps: the year, then the month, then the day.
 */
const debtSchema = jumpSchema.extend({ kind: z.enum(['setBack', 'leapUndone', 'partRepaid']) });
type Debt = z.output<typeof debtSchema>;

/** What the game remembers of the wall clock's jumps, oldest first. */
export const clockSchema = z.object({
  debts: z.array(debtSchema).max(MOST_JUMPS),
  /** Far jumps forward: each a long absence, or a clock set ahead. */
  leaps: z.array(jumpSchema).max(MOST_JUMPS),
  /** All the time credited, less all that the wall clock has moved. Added to it, a time that never goes back. */
  offset: z.number(),
});
export type Clock = z.output<typeof clockSchema>;

export function newClock(): Clock {
  return { debts: [], leaps: [], offset: 0 };
}

/**
 * How much of a move of the wall clock is time that has passed. A move back is a debt, repaid only by
 * a move forward that looks like the clock being put right, so that an absence is still paid in full.
 */
export function timePassed(clock: Clock, move: number): number {
  if (move < 0) owe(clock, -move);
  const gap = move > 0 ? move - repay(clock, move) : 0;
  const passed = Math.min(gap, LONGEST_GAP);
  clock.debts = aged(clock.debts, passed);
  clock.leaps = aged(clock.leaps, passed);
  if (gap > FAR) remember(clock.leaps, { length: gap, age: 0 });
  clock.offset += passed - move;
  return passed;
}

function owe({ debts, leaps }: Clock, length: number): void {
  // A leap is longer than its undoing by any time that the game was closed for.
  const undoes = (run: Jump[]) => isBetween(total(run) - length, -NEARLY, FAR);
  remember(debts, { kind: runsOf(leaps).some(undoes) ? 'leapUndone' : 'setBack', length, age: 0 });
}

/** Returns how much of the move went on debts. */
function repay(clock: Clock, move: number): number {
  const distance = (debts: Debt[]) => Math.abs(total(debts) - move);
  const [run] = runsOf(clock.debts)
    .filter((debts) => putsRight(debts, move))
    .sort((a, b) => distance(a) - distance(b));
  if (!run) return 0;
  clock.debts = clock.debts.filter((debt) => !run.includes(debt));
  const left = total(run) - move;
  if (left > NEARLY) clock.debts.push({ kind: 'partRepaid', length: Math.min(left, LONGEST_JUMP), age: 0 });
  return Math.min(total(run), move);
}

function putsRight(debts: Debt[], move: number): boolean {
  const owed = total(debts);
  // The tenth keeps an ordinary tick from matching a set-back of a minute.
  if (isBetween(move - owed, -Math.min(NEARLY, owed / 10), NEARLY)) return true;
  if (debts.some(({ kind }) => kind === 'leapUndone')) return false;
  if (debts.every(({ kind, age }) => kind === 'partRepaid' && age < SETTING_TAKES)) return move > NEARLY;
  // Up to a day short, for a clock put right in the wrong time zone.
  return owed > FAR && move > Math.min(owed - DAY, LONGEST_GAP);
}

/** What one move could undo: the latest few jumps together, or any one alone. */
function runsOf<Kind extends Jump>(jumps: Kind[]): Kind[][] {
  return jumps.flatMap((jump, index) => [jumps.slice(index), [jump]]);
}

function aged<Kind extends Jump>(jumps: Kind[], passed: number): Kind[] {
  return jumps
    .map((jump) => ({ ...jump, age: jump.age + passed }))
    .filter(({ age, length }) => age <= Math.max(REMEMBERED_FOR, length));
}

/** With no room, the shortest is forgotten. */
function remember<Kind extends Jump>(jumps: Kind[], jump: Kind): void {
  if (jumps.push(jump) <= MOST_JUMPS) return;
  const lengths = jumps.map(({ length }) => length);
  jumps.splice(lengths.indexOf(Math.min(...lengths)), 1);
}

function total(jumps: Jump[]): number {
  return sumOf(jumps, ({ length }) => length);
}

function isBetween(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}
