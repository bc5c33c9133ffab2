import { msg, type Phrase } from '../../text/phrase';
import type { IngredientId } from './ingredients';

/** What Fred says of a batch that is no open riddle's answer, by the most parts that it got right for any. */
export const VERDICTS: Phrase[][] = [
  [
    msg('Not one thing right. That is more use than it sounds: cross them all off.'),
    msg('I have never tasted this before, and I have a good memory for regret.'),
    msg('It is certainly round.'),
    msg('The cat had a sniff and has gone to stay with friends.'),
  ],
  [
    msg('Something in there rang a bell. The rest put a cushion over it.'),
    msg('One part took me right back. The other two left me at the station.'),
    msg('I know that from somewhere. Not in that company, though.'),
    msg('A third of a memory. I have run this shop on less.'),
  ],
  [
    msg('Oh, that is close. My left eye has gone damp.'),
    msg('So nearly. It is like meeting an old friend in the wrong hat.'),
    msg('Change one thing and I shall have to sit down.'),
    msg('I ate all six, to be sure that it was wrong.'),
  ],
];

/** For a batch left over when the last open riddle was solved. */
export const NO_RIDDLE_VERDICT = msg('No riddle left to hold it up to. I shall just have to enjoy it.');

/** Pairs that he cannot let pass without a word of their own. */
export const REMARKS: [IngredientId, IngredientId, Phrase][] = [
  ['lemon', 'salt', msg('My face has gone in. Give it a minute and it will come out again.')],
  ['cocoa', 'coconut', msg('It looks like my coat after a day with the cat.')],
  ['mint', 'sprinkles', msg('It is like brushing your teeth at a party.')],
  ['honey', 'coconut', msg('I shall be finding this in my moustache until spring.')],
  ['cloud', 'nuts', msg('The nuts have gone straight through. They are on the floor.')],
  ['gingerbread', 'petals', msg('A brick with flowers on. I feel I should say a few words.')],
  ['mochi', 'honey', msg('Mmf. Mm-hm. Mmmf.')],
  ['lemon', 'stardust', msg('So that is what a comet tastes like. No wonder they keep moving.')],
];
