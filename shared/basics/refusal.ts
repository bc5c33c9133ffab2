import type { Phrase } from '../text/phrase';

/** The rules saying no. Thrown before anything has changed. */
export class Refusal extends Error {
  override name = 'Refusal';

  /** `id` names the cause for code and tests, and `reason` tells it to the player. */
  constructor(
    readonly id: string,
    readonly reason: Phrase,
  ) {
    super(id);
  }
}
