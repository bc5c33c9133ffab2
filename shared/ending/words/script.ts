import type { EndingView } from '../../game/ending';
import { RECIPE_IDS, RECIPES } from '../../recipes/content/recipes';
import type { Line } from '../../regulars/content/story';
import { asAmount, msg } from '../../text/phrase';
import { BUILDINGS } from '../../town/content/catalogue';
import { townName } from '../../town/words/names';
import { FAREWELLS, GUESTS } from '../content/farewells';
import { LAST_NIGHT } from '../content/last-night';
import { passage, type Passage } from '../content/passage';
import { POSTCARDS } from '../content/postcards';

/** The whole ending, as it goes for this player. */
export function writeEnding(view: EndingView): Passage[] {
  return [wayHome, town, party, cake, accounts, goodNight].flatMap((write) => write(view)).concat(LAST_NIGHT);
}

// prettier-ignore
function wayHome({ shops }: EndingView): Passage[] {
  return [
    passage('moon', 'all',
      ['narrator', msg('The last ribbon is pinned up. Fred wipes a counter that is already clean, and looks round for the next thing. There isn’t one.')],
      ['fred', 'surprised', msg('Oh. Is that all of it?')],
      ['fred', 'calm', msg('Then I think that I should like to go home, please.')],
      ['narrator', msg('In the rocket he gets out his postcards, and puts them in order. They will not stay on his knee.')]),
    ...shops.map(({ site }) => passage('shops', site, ['fred', 'calm', POSTCARDS[site].memory])),
    passage('shops', 'all', ['fred', 'happy', msg('Six shops. And I only ever meant to sit down.')]),
  ];
}

// prettier-ignore
function town({ town: { name, buildings, oldest, landmarks } }: EndingView): Passage[] {
  const built = { town: townName({ name }), count: buildings.length };
  const sights: Line[] = landmarks.length === 0 ? [] : [
    ['fred', 'happy', msg('And {count, plural, one {a landmark} other {# landmarks}}. We used to give directions by the gasworks.', { count: landmarks.length })],
  ];
  return [
    passage('town', 'door',
      ['narrator', msg('You are set down at teatime. Fred gets as far as his own door, and then makes the mistake of turning round.')]),
    ...(oldest ? [
      passage('town', 'all',
        ['fred', 'surprised', msg('That was a field.')],
        ['narrator', msg('{town} has {count, plural, one {one building now, and you chose the place for it} other {# buildings now, and you chose the place for every one}}.', built)]),
      passage('town', 'oldest',
        ['fred', 'calm', msg('That {building} has been there longest, in one form or another. I left you a hundred coins, you know. I thought that you might get a shed.', { building: BUILDINGS[oldest.type].name })]),
    ] : [
      passage('town', 'all', ['fred', 'happy', msg('{town}. It is still a field. I am glad that somebody has kept one.', built)]),
    ]),
    passage('town', 'all',
      ...sights,
      ['narrator', msg('The lamps are being lit. From the Café comes the unmistakable sound of eight people keeping quiet.')]),
  ];
}

// prettier-ignore
function party({ storiesTold, figures }: EndingView): Passage[] {
  return [
    passage('party', 'all',
      ['child', 'happy', msg('SURPRISE! We’ve been hiding since two o’clock and I was behind the curtain and the big gentleman was the sofa.')],
      ['fred', 'surprised', msg('{count, plural, =0 {But I have never had a leaving party.} one {But I have had a leaving party already.} other {But I have had # leaving parties already.}}', { count: figures.retirements })],
      ['granny', 'happy', msg('This is the one where you leave, dear. Stand there. We’ve all brought something.')]),
    ...GUESTS.map((who) => passage('party', who, ...FAREWELLS[who][storiesTold.includes(who) ? 'told' : 'untold'])),
  ];
}

// prettier-ignore
function cake({ recipes, favourite }: EndingView): Passage[] {
  const [first] = recipes;
  if (!first) return [];
  const left = RECIPE_IDS.length - recipes.length;
  return [
    passage('cake', 'all',
      ['narrator', msg('Then the cake is wheeled in. It is made of {count, plural, one {the one recipe} other {all # recipes}} that you got out of Fred’s riddles, in the order that you found them.', { count: recipes.length })]),
    passage('cake', first,
      ['fred', 'calm', msg('{recipe}. That was your first. I had not tasted it for years, and there it was, exactly as I had not written it down.', { recipe: RECIPES[first].name })]),
    ...(favourite && favourite !== first ? [
      passage('cake', favourite,
        ['fred', 'happy', msg('And {recipe}. You have a soft spot for that one. You make it better than I did, and I have decided not to mind.', { recipe: RECIPES[favourite].name })]),
    ] : []),
    passage('cake', 'all', left === 0
      ? ['fred', 'happy', msg('That is every one. There is nothing left in my head now but part of a tune. It is lovely and roomy.')]
      : ['fred', 'calm', msg('There {left, plural, one {is still one} other {are still #}} in my head somewhere. Bring me up a batch at any time. Not before eleven.', { left })]),
  ];
}

// prettier-ignore
function accounts({ figures }: EndingView): Passage[] {
  return [
    passage('accounts', 'all',
      ['banker', 'calm', msg('The closing figures. They will be taken as read, and then I shall read them. Donuts: {donuts}.', { donuts: asAmount(figures.donuts) })],
      ['fred', 'calm', msg('And how many holes?')],
      ['banker', 'happy', msg('The same number. Not one over. I have waited all my life to see a firm come out exactly.')]),
  ];
}

// prettier-ignore
function goodNight({ figures }: EndingView): Passage[] {
  return [
    passage('kitchen', 'hatOn',
      ['narrator', msg('It is past midnight when the last of them goes, though the Kitchen clock says four, as it always has. Fred walks round, saying good night to things.')],
      ['fred', 'calm', msg('I had a speech. I have had it for years. It was mostly about flour.')],
      ['fred', 'sad', msg('I only asked for somebody to mind the shop. I did not think that anybody would come. And then you came, and then you came back.')],
      ['fred', 'calm', msg('{days, plural, one {One day} other {# days}}, and whenever I looked round, there you were. I kept meaning to mention it.', { days: figures.days })]),
  ];
}
