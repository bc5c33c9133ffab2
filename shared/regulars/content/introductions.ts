import type { CharacterId } from '../../cafe/content/characters';
import { msg, type Phrase } from '../../text/phrase';

/** A line for each regular's card. It is seen before their story, so it keeps their secret. */
export const ABOUT: Record<CharacterId, Phrase> = {
  constable: msg('Twenty-two years on the night beat, and hopeful of a crime.'),
  granny: msg('Never sleeps a wink, she says, when you wake her.'),
  child: msg('Six and three quarters. Has a question.'),
  captain: msg('Has sailed all seven seas, and on a good day nine.'),
  painter: msg('Famous for her dawns. Not to be spoken to before lunch.'),
  banker: msg('Can spare you ninety seconds, and would like a receipt.'),
  gardener: msg('Thinks that most people would be fine if they were moved nearer a window.'),
  bear: msg('A local man.'),
};
