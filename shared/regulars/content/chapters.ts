import type { CharacterId } from '../../cafe/content/characters';
import type { RecipeId } from '../../recipes/content/recipes';
import { msg, msgFor, type Phrase } from '../../text/phrase';
import type { Chapter } from './story';

const find = (recipe: RecipeId, words: Phrase) => ({ kind: 'find', recipe, words }) as const;
const special = (recipe: RecipeId, words: Phrase) => ({ kind: 'special', recipe, words }) as const;
const inWindow = (recipe: RecipeId, words: Phrase) => ({ kind: 'window', recipe, words }) as const;
const home = (words: Phrase) => ({ kind: 'home', words }) as const;

export const CHAPTERS_EACH = 5;
/** A last chapter waits until this many branches have opened, so that no story ends long before the game does. */
export const BRANCHES_BEFORE_THE_LAST = 3;

/** What opens each chapter and what it gives. The scenes are kept apart, since only the page needs them. */
// prettier-ignore
export const CHAPTERS: Record<CharacterId, Chapter[]> = {
  constable: [
    { title: msgFor('a chapter', 'Two Hours Unaccounted For'), request: null },
    { title: msgFor('a chapter', 'The Stake-Out'),
      request: find('night-shift', msg('I am anxious to trace a donut known as the Night Shift. It was last seen in my hand.')) },
    { title: msgFor('a chapter', 'Lighting-Up Time'), gives: 'favour',
      request: home(msg('I require lodgings with a place of work to keep an eye on. No Recording Studio: I sleep by day.')) },
    { title: msgFor('a chapter', 'The Accomplice'), gives: 'keepsake', after: [['granny', 3]],
      request: inWindow('blue-lamp', msg('Kindly display a Blue Lamp in the shop window. The station is losing its own, and I should like there to be one somewhere.')) },
    { title: msgFor('a chapter', 'The Arrest'), gives: 'settled',
      request: inWindow('kings-ransom', msg('Place a King’s Ransom in the window and act naturally. I expect a certain party to come and straighten it.')) },
  ],
  granny: [
    { title: msgFor('a chapter', 'Not a Wink'), request: null },
    { title: msgFor('a chapter', 'Thirty-One Times Round'),
      request: find('carousel', msg('Fred used to do one called the Carousel. Do find it, dear. I’m not one to mention how old I am.')) },
    { title: msgFor('a chapter', 'A Little to the Left'), gives: 'favour',
      request: home(msg('Somewhere without my stairs, dear, and near a Market Stall. And no Van. They park in front of things.')) },
    { title: msgFor('a chapter', 'Somebody Was Up'), gives: 'keepsake',
      request: find('wedding-ring', msg('It’s my anniversary, or it will be when you’ve found the Wedding Ring. I can move it. He won’t mind.')) },
    { title: msgFor('a chapter', 'Four O’Clock'), gives: 'settled', after: [['constable', 5], ['bear', 5]],
      request: find('closing-time', msg('There’s one he has never made, called Closing Time. Bring two, dear, and bring him.')) },
  ],
  child: [
    { title: msgFor('a chapter', 'Did She?'), request: null },
    { title: msgFor('a chapter', 'The Plan'),
      request: special('mud-pie', msg('Can Mud Pie be the special? It’s not for a plan.')) },
    { title: msgFor('a chapter', 'Research'), gives: 'favour',
      request: home(msg('Dad says we can move if it’s near a Library or a Nursery. I’m too old for the Nursery but I could be in charge of it.')) },
    { title: msgFor('a chapter', 'Instructions'), gives: 'keepsake',
      request: special('busy-bee', msg('Make Busy Bee the special so Fred has to come out and look at it. I need to see what his ears do.')) },
    { title: msgFor('a chapter', 'Twice'), gives: 'settled',
      request: special('caterpillar', msg('I’m going on the ACTUAL TRAIN and it’s a secret and I need Caterpillar to be the special, for strength.')) },
  ],
  captain: [
    { title: msgFor('a chapter', 'The Squid'), request: null },
    { title: msgFor('a chapter', 'Marooned'),
      request: special('castaway', msg('Run up the Castaway as your special, shipmate, and I’ll tell you how I came to eat my own hat.')) },
    { title: msgFor('a chapter', 'Two Lights'), gives: 'favour',
      request: home(msg('Find me a berth with a Lighthouse in sight. And no Factory: I’ll not have a thing hoot at me and never sail.')) },
    { title: msgFor('a chapter', 'Actual Size'), gives: 'keepsake',
      request: special('sundown', msg('Make Sundown the special. I’ve a thing to own up to, and I want everyone’s mouth full.')) },
    { title: msgFor('a chapter', 'Past the Wall'), gives: 'settled',
      request: find('ships-wheel', msg('Find me the Ship’s Wheel and I’ll put to sea that very day. Take your time, mind. Be thorough.')) },
  ],
  painter: [
    { title: msgFor('a chapter', 'Do Not Move'), request: null },
    { title: msgFor('a chapter', 'The Usual'),
      request: find('early-bird', msg('I must have an Early Bird. Bring it at the very break of day, about noon.')) },
    { title: msgFor('a chapter', 'Nineteen Freds'), gives: 'favour',
      request: home(msg('I cannot go on without a Windmill to look at. If I see an Office I shall lie down in the road.')) },
    { title: msgFor('a chapter', 'The Twentieth Fred'), gives: 'keepsake',
      request: inWindow('still-life', msg('Put a Still Life in the window. I need something beside him that is even less likely to move.')) },
    { title: msgFor('a chapter', 'The Real Thing'), gives: 'settled',
      request: find('red-sky', msg('Find the Red Sky, and hold it under my nose before sunrise. If I say terrible things, carry on.')) },
  ],
  banker: [
    { title: msgFor('a chapter', 'Ninety Seconds'), request: null },
    { title: msgFor('a chapter', 'The Principal'),
      request: find('nest-egg', msg('Required: one Nest Egg. Purpose: evidence.')) },
    { title: msgFor('a chapter', 'A Surplus'), gives: 'favour',
      request: home(msg('One home, next door to a Bank. Ample walls. Do not ask about the walls.')) },
    { title: msgFor('a chapter', 'The Audit'), gives: 'keepsake',
      request: special('after-dinner', msg('Make After Dinner the special. I shall be working late on your books, and do not have time for the dinner.')) },
    { title: msgFor('a chapter', 'A Delay'), gives: 'settled', after: [['painter', 3]],
      request: special('blossom-express', msg('The special is to be Blossom Express. Not for me. A third party is thought to like the colour.')) },
  ],
  gardener: [
    { title: msgFor('a chapter', 'Pot-Bound'), request: null },
    { title: msgFor('a chapter', 'The New Girl'), gives: { ingredient: 'petals' },
      request: special('first-snow', msg('Put First Snow on as the special, would you? It’s for the head gardener. He’ll not eat much else this week.')) },
    { title: msgFor('a chapter', 'Fallow'), gives: 'favour',
      request: home(msg('Two of us want repotting. Anywhere with bare ground beside it, and don’t go putting anything on it.')) },
    { title: msgFor('a chapter', 'The Other Mug'), gives: 'keepsake',
      request: find('forget-me-not', msg('There’s one called Forget-Me-Not. Yes, I know. Just find it.')) },
    { title: msgFor('a chapter', 'The Pear Tree'), gives: 'settled',
      request: find('winter-palace', msg('I’m taking Dad to see his old garden. Find us a Winter Palace for the trip, and come along in case it goes badly.')) },
  ],
  bear: [
    { title: msgFor('a chapter', 'An Ordinary Man'), request: null },
    { title: msgFor('a chapter', 'Business Abroad'), gives: { ingredient: 'honey' },
      request: find('lie-in', msg('I hear that there is a donut called the Lie-In. I enjoy a lie-in, of the normal length.')) },
    { title: msgFor('a chapter', 'Indoors'), gives: 'favour',
      request: home(msg('I should like another house, as I have had so many. At the quiet edge of town, please, where one can smell a Canteen.')) },
    { title: msgFor('a chapter', 'A Friend of Mine'), gives: 'keepsake',
      request: special('long-winter', msg('Might Long Winter be the special? It reminds me of something that happened to somebody else.')) },
    { title: msgFor('a chapter', 'The Answer'), gives: 'settled', after: [['granny', 4], ['banker', 4]],
      request: find('milky-way', msg('Please find the Milky Way, and ask Fred to bring it out to the bins. I have something to say, and I say it best near bins.')) },
  ],
};
