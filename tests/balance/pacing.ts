import { DAY, HOUR, SECOND } from '../../shared/basics/time';
import { MACHINE_IDS } from '../../shared/kitchen/content/items';
import { PERK_IDS } from '../../shared/kitchen/content/perks';
import { UPGRADES } from '../../shared/kitchen/content/upgrades';
import type { Kitchen } from '../../shared/kitchen/state';
import { buildingsUnlockedAt, townLevel } from '../../shared/town/levels';
import { offersIn, type Playthrough, type Sight, type Watcher } from './playthrough';

const WEEK = 7 * DAY;
const NOVELTY_PERIOD = 90 * DAY;
const WORTH_BUYING = 0.01;

/** Times are seconds of game time, or null where not reached. */
export interface Pacing {
  firstAutoClicker: number | null;
  longestWaitInFirstHour: number | null;
  firstRetirement: number | null;
  lastMachine: number | null;
  townLevel2: number | null;
  townLevel10: number | null;
  townLevel100: number | null;
  weeksWithNothingNew: number;
}

/** Notes when each thing is first owned. What happens during an absence is noted on the player's return. */
export class PacingWatcher implements Watcher {
  /** Milliseconds, by names such as "machine planet", "upgrade fryer-10", "oven 3" and "building van". */
  readonly novelties = new Map<string, number>();
  readonly #milestones = new Map<string, number>();
  #level = 0;
  #waitingSince: number | null = null;
  #stock = '';
  #longestWait = 0;
  #now = 0;

  onChange({ game, now }: Playthrough): void {
    const { kitchen, town, landmarks } = game.career;
    this.#now = now;
    // A landmark is a new building once, at its first stage.
    for (const id in landmarks?.stages) note(this.novelties, `landmark ${id}`, now);
    if (kitchen.branch.run.core.autoClickers > 0) note(this.#milestones, 'autoClicker', now);
    if (kitchen.retirements > 0) note(this.#milestones, 'retirement', now);
    for (const level = townLevel(town); this.#level < level;) {
      note(this.#milestones, `level ${++this.#level}`, now);
      for (const type of buildingsUnlockedAt(this.#level)) note(this.novelties, `building ${type}`, now);
    }
    this.#noteKitchen(kitchen, now);
  }

  /** A wait runs from one look that finds nothing worth buying to the next look that finds something. */
  onLook(sight: Sight, { now }: Playthrough): void {
    if (now > HOUR) return;
    this.#longestWait = Math.max(this.#longestWait, now - (this.#waitingSince ?? now));
    const canBuy = offersIn(sight).some(
      ({ affordable, advice }) => affordable && advice!.addsShare >= WORTH_BUYING,
    );
    this.#waitingSince = canBuy ? null : (this.#waitingSince ?? now);
  }

  /** Upgrades and perks, by the same names. */
  neverBought(): string[] {
    const all = [...UPGRADES.map(({ id }) => `upgrade ${id}`), ...PERK_IDS.map((id) => `perk ${id}`)];
    return all.filter((name) => !this.novelties.has(name));
  }

  report(): Pacing {
    const seconds = (ms: number | undefined) => (ms === undefined ? null : ms / SECOND);
    const milestone = (name: string) => seconds(this.#milestones.get(name));
    return {
      firstAutoClicker: milestone('autoClicker'),
      longestWaitInFirstHour: seconds(this.#longestWait),
      firstRetirement: milestone('retirement'),
      lastMachine: seconds(this.novelties.get(`machine ${MACHINE_IDS.at(-1)}`)),
      townLevel2: milestone('level 2'),
      townLevel10: milestone('level 10'),
      townLevel100: milestone('level 100'),
      weeksWithNothingNew: this.#weeksWithNothingNew(),
    };
  }

  /** A week counts once it has been played out. The thirteenth is the six days up to day 90. */
  #weeksWithNothingNew(): number {
    const weeks =
      this.#now >= NOVELTY_PERIOD ? Math.ceil(NOVELTY_PERIOD / WEEK) : Math.floor(this.#now / WEEK);
    const times = [...this.novelties.values()].filter((time) => time < NOVELTY_PERIOD);
    const eventful = new Set(times.map((time) => Math.floor(time / WEEK)).filter((week) => week < weeks));
    return weeks - eventful.size;
  }

  #noteKitchen({ branch: { run, perks }, bestOvenLevel, retirements }: Kitchen, now: number): void {
    const { machines, upgrades } = run;
    // This runs after every command, and nearly all of them bring nothing new.
    const stock = [
      Object.keys(machines).length,
      upgrades.length,
      perks.length,
      bestOvenLevel,
      retirements,
    ].join();
    if (stock === this.#stock) return;
    this.#stock = stock;
    for (const id of Object.keys(machines)) note(this.novelties, `machine ${id}`, now);
    for (const id of upgrades) note(this.novelties, `upgrade ${id}`, now);
    for (const id of perks) note(this.novelties, `perk ${id}`, now);
    if (bestOvenLevel > 0) note(this.novelties, `oven ${bestOvenLevel}`, now);
  }
}

function note(times: Map<string, number>, name: string, now: number): void {
  if (!times.has(name)) times.set(name, now);
}
