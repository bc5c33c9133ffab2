import { recordOf } from '../../shared/basics/lists';
import { DAY, SECOND } from '../../shared/basics/time';
import { CHAPTERS } from '../../shared/regulars/content/chapters';
import { CHARACTER_IDS } from '../../shared/cafe/content/characters';
import type { Career } from '../../shared/game/state';
import type { Playthrough, Watcher } from './playthrough';
import { rulesOfBranches } from './branches/rules-known';
import { rulesOfWeeks } from './weeks/rules-known';

/** Every system that the report's `firstMet` names. */
const SYSTEMS = ['recipes', 'regulars', 'wagers', 'districts', 'weeks', 'commissions', 'landmarks'] as const;
const DULL_VISITS_FROM = 3 * DAY;
const DECISIONS_IN_A_LIVELY_VISIT = 2;

/** Times are seconds of game time, or null where not reached. */
export interface LongGame {
  firstMet: Record<(typeof SYSTEMS)[number], number | null>;
  /** When each was opened. */
  branches: number[];
  ending: number | null;
  longestRetirementGap: number | null;
  longestWithoutNewRule: number;
  dullVisitShare: number | null;
}

/** A meeting with a system, or a reward that changes a rule. A bigger number is not one. */
function rulesKnown({ metAt, kitchen, regulars, wagers, weeks, landmarks, branches }: Career): string[] {
  const hasFavour = (who: (typeof CHARACTER_IDS)[number]) =>
    CHAPTERS[who].slice(0, regulars?.chaptersRead[who] ?? 0).some(({ gives }) => gives === 'favour');
  return [
    ...Object.keys(metAt),
    ...Object.keys(wagers?.best ?? {}).map((wager) => `prize ${wager}`),
    ...kitchen.branch.perks.filter((perk) => perk === 'shopping-list'),
    ...CHARACTER_IDS.filter(hasFavour).map((who) => `favour ${who}`),
    ...(weeks ? rulesOfWeeks(weeks) : []),
    ...Object.keys(landmarks?.stages ?? {}).map((id) => `landmark ${id}`),
    ...(branches ? rulesOfBranches(branches, kitchen) : []),
  ];
}

/** Measures how much there is to meet and decide. A stretch that is still running at the end counts too. */
export class LongGameWatcher implements Watcher {
  /** Milliseconds, by rule. */
  readonly newRules = new Map<string, number>();
  readonly #retirements: number[] = [];
  readonly #visits = { all: 0, dull: 0 };
  readonly #branches: number[] = [];
  #ending: number | null = null;
  #last: { retirements: number; site: string; hasEnded: boolean } | null = null;
  #now = 0;

  /** What happens during an absence is dated to the return. Nothing counts after the ending. */
  onChange({ now, game }: Playthrough): void {
    if (this.#ending !== null) return;
    const { kitchen, branches } = game.career;
    const [site, hasEnded] = [branches?.here.site ?? 'home', (branches?.endedAt ?? null) !== null];
    const last = this.#last ?? { retirements: kitchen.retirements, site, hasEnded };
    if (site !== last.site) this.#branches.push(now);
    if (site !== last.site || kitchen.retirements > last.retirements) this.#retirements.push(now);
    if (hasEnded && !last.hasEnded) this.#ending = now;
    this.#last = { retirements: kitchen.retirements, site, hasEnded };
    this.#now = now;
  }

  onLook(_sight: unknown, play: Playthrough): void {
    this.#noteRules(play);
  }

  onVisit(decisions: ReadonlySet<string>, play: Playthrough): void {
    this.#noteRules(play);
    if (play.now < DULL_VISITS_FROM || this.#ending !== null) return;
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
      branches: this.#branches.map((at) => at / SECOND),
      ending: this.#ending === null ? null : this.#ending / SECOND,
      longestRetirementGap: this.#retirements.length > 0 ? this.#longestGap(this.#retirements) : null,
      longestWithoutNewRule: this.#longestGap([...this.newRules.values()]),
      dullVisitShare: all > 0 ? dull / all : null,
    };
  }

  #noteRules({ game, now }: Playthrough): void {
    if (this.#ending !== null) return;
    for (const rule of rulesKnown(game.career)) if (!this.newRules.has(rule)) this.newRules.set(rule, now);
  }

  #longestGap(times: number[]): number {
    const marks = [0, ...times, this.#now];
    return Math.max(...marks.slice(1).map((time, index) => time - marks[index])) / SECOND;
  }
}
