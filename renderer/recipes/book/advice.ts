import type { BookView } from '../../../shared/recipes/book/view';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import type { Mood } from '../../../shared/regulars/content/story';
import { asList, msg, type Phrase } from '../../../shared/text/phrase';
import { isWhole, type Draft } from './draft';
import { numberOf } from './words';

export interface Advice {
  words: Phrase;
  mood: Mood;
  /** `pointless` can be baked, but would teach nothing. */
  baking: 'impossible' | 'pointless' | 'useful';
}

const wait = (words: Phrase, mood: Mood = 'calm'): Advice => ({ words, mood, baking: 'impossible' });
const warn = (words: Phrase): Advice => ({ words, mood: 'cross', baking: 'pointless' });

/** What Fred says over the bench: the next step, or what the draft would be good for. */
export function advise({ riddles, batches, trays, draft: trial }: BookView, draft: Draft): Advice {
  const hasFreeTray = batches.length < trays;
  const isOneDone = batches.some(({ secondsLeft }) => secondsLeft === 0);
  if (isOneDone && !(hasFreeTray && isWhole(draft) && !trial?.isOnATray))
    return wait(msg('Something smells done. Let me have a taste.'), 'surprised');
  if (riddles.length === 0) return wait(msg('No riddles just now. I shall rest my eyes.'), 'happy');
  if (!hasFreeTray) return wait(msg('Now we wait. It is the part that I am best at.'), 'happy');
  if (!draft.dough) return wait(msg('Pick a dough from the larder. Read the labels: they are clues.'));
  if (!draft.glaze) return wait(msg('Now a glaze.'));
  if (!draft.topping || !trial) return wait(msg('And something to go on top.'));
  if (trial.isOnATray) return warn(msg('That one is on a tray already. A second would teach us nothing.'));
  if (trial.teaches.length === 0) {
    return trial.known
      ? warn(
          msg('That is {name}. Lovely, but it would teach us nothing.', { name: RECIPES[trial.known].name }),
        )
      : warn(msg('That would teach us nothing. Try a part that is not crossed out.'));
  }
  const words = msg('That would tell us something about {riddles}.', {
    riddles: asList(trial.teaches.map(numberOf), 'and'),
  });
  return { words, mood: 'happy', baking: 'useful' };
}
