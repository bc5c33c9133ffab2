/** The rules saying no, in words for the player. Thrown before anything has changed. */
export class Refusal extends Error {
  override name = 'Refusal';
}
