import { recordOf } from '../basics/lists';
import { memoize } from '../basics/memoize';
import { HOUR } from '../basics/time';
import type { Benefit } from '../game/content/benefit';
import type { Grant } from '../kitchen/content/grants';
import { MULTIPLIER_FACTOR, PRODUCER_IDS, type ProducerId } from '../kitchen/content/items';
import type { KitchenContext } from '../kitchen/context';
import { countsOf } from '../kitchen/counts';
import { goldenClicks } from '../kitchen/golden';
import { strengthsOf, timeUntilGrantsChange } from '../kitchen/grants';
import { paceOf } from '../kitchen/habits';
import { byProducer } from '../kitchen/output';
import { setupFrom, setupOf, type Setup } from '../kitchen/setup';
import type { Kitchen } from '../kitchen/state';
import { asSentences } from '../text/phrase';

/** What a twist's benefits would come to if the Kitchen were left alone, with nothing more bought. */
export interface Outlook {
  /** A Kitchen that is still growing back would mislead, so until it has, figures are for the one before. */
  isOfLastKitchen: boolean;
  /** Production over `ms`, starting `after` so long, as a multiple of what it would be without the twist. */
  factorOver(benefits: readonly Benefit[], ms: number, after?: number): number;
  /** Each producer's share of production, `after` so long. */
  sharesWith(benefits: readonly Benefit[], after: number): Record<ProducerId, number>;
  /** What this player's own clicks and golden donuts would multiply production by. */
  liftByPlayer(benefits: readonly Benefit[]): number;
}

/** `context` is the Kitchen's without the twist. */
export function outlookOf(kitchen: Kitchen, context: KitchenContext): Outlook {
  const { run, lastRun } = kitchen.branch;
  const grown = lastRun && lastRun.donutsMade.div(10).gt(run.donutsMade) ? lastRun : run;
  // On copies, since a setup is cached and must not change with the Kitchen.
  const plain = {
    ...setupOf({ ...kitchen }, context),
    counts: countsOf(grown),
    upgrades: [...grown.upgrades],
  };

  const aroundWith = (benefits: readonly Benefit[]) => ({
    townLevel: context.townLevel,
    benefits: [...context.benefits, ...benefits.map((benefit) => ({ does: asSentences(), ...benefit }))],
  });
  type Around = ReturnType<typeof aroundWith>;
  const setupAt = (around: Around, ahead: number): Setup =>
    setupFrom({ ...plain, ...around, strengths: strengthsOf(kitchen, around, ahead) });

  function madeIn(around: Around, ms: number, after: number): number {
    let made = 0;
    for (let at = after; at < after + ms;) {
      const { output } = setupAt(around, at);
      const stretch = Math.min(after + ms - at, timeUntilGrantsChange(kitchen, around, at));
      // Room is counted as filled, which it soon would be.
      made += output.perSecond * MULTIPLIER_FACTOR ** output.tuning.ovenRoom * stretch;
      at += stretch;
    }
    return made;
  }
  const madeWithout = memoize((ms: number, after: number) => madeIn(aroundWith([]), ms, after));

  return {
    isOfLastKitchen: grown === lastRun,
    factorOver: (benefits, ms, after = 0) =>
      madeWithout(ms, after) > 0 ? madeIn(aroundWith(benefits), ms, after) / madeWithout(ms, after) : 1,
    sharesWith(benefits, after) {
      const { output } = setupAt(aroundWith(benefits), after);
      const made = byProducer(output);
      return recordOf(PRODUCER_IDS, (id) => (made[id] > 0 ? made[id] / output.produced : 0));
    },
    liftByPlayer(benefits) {
      const { output } = setupAt(aroundWith(benefits), ONCE_SETTLED);
      const pace = paceOf(kitchen);
      const byPlayer = pace.clicksPerSecond * output.perPress + goldenClicks(output, pace);
      return output.perSecond > 0 ? 1 + byPlayer / output.perSecond : 1;
    },
  };
}

/** A figure for a Kitchen left alone misses most of what these do. */
export function dependsOnPlayer({ kind }: Grant): boolean {
  return kind === 'hand' || kind === 'handShare' || kind === 'goldenSize';
}

/** Long enough for whatever waits on the Kitchen being left alone. */
export const ONCE_SETTLED = 4 * HOUR;

/** The factor of benefits that do not change with time. */
export function steadyFactor(outlook: Outlook, benefits: readonly Benefit[]): number {
  return outlook.factorOver(benefits, 1, ONCE_SETTLED);
}
