import type { Message } from '../text/phrase';

/** Once earned it is kept, whatever `progress` does later. */
export interface Achievement<State> {
  /** Saved, so it stays as it is when the name or goal changes. Unique across the three places. */
  id: string;
  name: Message;
  /** What to do, as an instruction: it doubles as the player's next goal. */
  description: Message;
  /** Makes it a secret: this stands in for the description until it is earned, and it is never offered as a goal. */
  hint?: Message;
  /** Bronze, silver, gold or legendary. */
  rank: 1 | 2 | 3 | 4;
  /** What it counts, which picks the picture on its medal. */
  subject: string;
  goal: number;
  /** Asked after every command, so it must be cheap. */
  progress: (state: State) => number;
}

/** Earned when the place's `measure` reaches `goal`. */
export type AchievementRow<Measure> = [
  id: string,
  name: Message,
  rank: Achievement<unknown>['rank'],
  measure: Measure,
  goal: number,
  description: Message,
];

export function achievementsFrom<State, Measure extends string>(
  rows: readonly AchievementRow<Measure>[],
  measure: (state: State, what: Measure) => number,
): Achievement<State>[] {
  return rows.map(([id, name, rank, what, goal, description]) => ({
    id,
    name,
    description,
    rank,
    subject: what,
    goal,
    progress: (state) => measure(state, what),
  }));
}

/** For a system whose measures are a table of functions. */
export function achievementsMeasuredBy<State, Measure extends string>(
  rows: readonly AchievementRow<Measure>[],
  measures: Record<Measure, (state: State) => number>,
): Achievement<State>[] {
  return achievementsFrom(rows, (state: State, what) => measures[what](state));
}
