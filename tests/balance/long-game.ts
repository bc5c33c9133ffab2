import { recordOf } from '../../shared/basics/lists';
import { DAY, SECOND } from '../../shared/basics/time';
import { CHAPTERS } from '../../shared/regulars/content/chapters';
import { CHARACTER_IDS } from '../../shared/cafe/content/characters';
import type { Career } from '../../shared/game/state';
import type { Playthrough, Watcher } from './playthrough';
import { rulesOfWeeks } from './weeks/rules-known';

/** Every system that the report names, whether or not this game has it. */
const SYSTEMS = ['recipes', 'regulars', 'wagers', 'districts', 'weeks', 'commissions', 'landmarks'] as const;
const DULL_VISITS_FROM = 3 * DAY;
const DECISIONS_IN_A_LIVELY_VISIT = 2;

/** Times are seconds of game time, or null where not reached. */
export interface LongGame {
  firstMet: Record<(typeof SYSTEMS)[number], number | null>;
  longestRetirementGap: number | null;
  longestWithoutNewRule: number;
  dullVisitShare: number | null;
}

/** A meeting with a system, or a reward that changes a rule. A bigger number is not one. */
function rulesKnown({ metAt, kitchen, regulars, wagers, weeks, landmarks }: Career): string[] {
  const hasFavour = (who: (typeof CHARACTER_IDS)[number]) =>
    CHAPTERS[who].slice(0, regulars?.chaptersRead[who] ?? 0).some(({ gives }) => gives === 'favour');
  return [
    ...Object.keys(metAt),
    ...Object.keys(wagers?.best ?? {}).map((wager) => `prize ${wager}`),
    ...kitchen.branch.perks.filter((perk) => perk === 'shopping-list'),
    ...CHARACTER_IDS.filter(hasFavour).map((who) => `favour ${who}`),
    ...(weeks ? rulesOfWeeks(weeks) : []),
    ...Object.keys(landmarks?.stages ?? {}).map((id) => `landmark ${id}`),
  ];
}

/** Measures how much there is to meet and decide. A stretch that is still running at the end counts too. */
export class LongGameWatcher implements Watcher {
  /** Milliseconds, by rule. */
  readonly newRules = new Map<string, number>();
  readonly #retirements: number[] = [];
  readonly #visits = { all: 0, dull: 0 };
  #now = 0;

  onChange({ now }: Playthrough): void {
    this.#now = now;
  }

  onLook(_sight: unknown, play: Playthrough): void {
    this.#noteRules(play);
  }

  onRetiring(_sight: unknown, { now }: Playthrough): void {
    this.#retirements.push(now);
  }

  onVisit(decisions: ReadonlySet<string>, play: Playthrough): void {
    this.#noteRules(play);
    if (play.now < DULL_VISITS_FROM) return;
    this.#visits.all++;
    if (decisions.size < DECISIONS_IN_A_LIVELY_VISIT) this.#visits.dull++;
  }

  report(): LongGame {
    const { all, dull } = this.#visits;
    return {
      firstMet: recordOf(SYSTEMS, (system) => {
        const at = this.newRules.get(system);
        return at === undefined ? null : at / SECOND;
      }),
      longestRetirementGap: this.#retirements.length > 0 ? this.#longestGap(this.#retirements) : null,
      longestWithoutNewRule: this.#longestGap([...this.newRules.values()]),
      dullVisitShare: all > 0 ? dull / all : null,
    };
  }

  #noteRules({ game, now }: Playthrough): void {
    for (const rule of rulesKnown(game.career)) if (!this.newRules.has(rule)) this.newRules.set(rule, now);
  }

  #longestGap(times: number[]): number {
    const marks = [0, ...times, this.#now];
    return Math.max(...marks.slice(1).map((time, index) => time - marks[index])) / SECOND;
  }
}
