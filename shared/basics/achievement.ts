/** One row of a place's achievement table. Once earned it is kept, whatever `progress` does later. */
export interface Achievement<State> {
  /** Saved, so never renamed. Unique across the three places. */
  id: string;
  name: string;
  /** What to do, as an instruction: it doubles as the player's next goal. */
  description: string;
  /** Bronze, silver, gold or legendary. */
  rank: 1 | 2 | 3 | 4;
  goal: number;
  /** Asked after every command, so it must be cheap. */
  progress: (state: State) => number;
}
