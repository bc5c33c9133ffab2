import { CHARACTER_IDS, type CharacterId } from '../../../shared/cafe/content/characters';
import { msg, type Phrase } from '../../../shared/text/phrase';
import type { Daylight } from '../../art/kitchen/daylight';
import * as art from '../../art/surprises/outdoors';
import type { Weather } from '../outlook';
import { KNOCK, SQUEAK, TWINKLE, WARBLE } from '../sounds';
import type { Moment, Poke, Sight } from '../surprise';

const GREETINGS: Record<CharacterId, Phrase> = {
  constable: msg('Just checking that the donuts are safe. I may need to take one in.'),
  granny: msg('You look thin, dear. In a bakery. How do you manage it?'),
  child: msg('I wasn’t licking the glass. It was like that already.'),
  captain: msg('Ahoy! Finest life belts I ever ate.'),
  painter: msg('Do not move! The light on that moustache!'),
  banker: msg('I am eleven seconds late, and it was worth nine of them.'),
  gardener: msg('I planted the sprinkles. I’ll let you know.'),
  bear: msg('Hello, fellow person. I am out walking, on two legs, as ever.'),
};

const ON_THE_HOUR: Record<Daylight, Phrase> = {
  morning: msg('Sunrise. I have been up so long that it feels like a late guest.'),
  noon: msg('Broad daylight. So this is what other people get.'),
  evening: msg('Look at that sky. Apricot glaze, if ever I saw it.'),
  night: msg('All those stars, and not one of them has to be up at four.'),
};

const ON_THE_WEATHER: Partial<Record<Weather, Phrase>> = {
  rain: msg('Rain. Good for the garden, and for selling anything warm.'),
  rainbow: msg('Ours go all the way round. There is no pot of gold, but there is a hole.'),
  sprinkles: msg('Scattered sprinkles, clearing later. Somebody put a bucket out.'),
  robin: msg('That robin has run up quite a bill in crumbs.'),
};

/** There is no weather on the Moon, but for sprinkles. */
const weatherOf = ({ weather, isAirless }: Moment) =>
  isAirless && weather !== 'sprinkles' ? 'clear' : weather;
const during = (weather: Weather) => (moment: Moment) => weatherOf(moment) === weather;
const regularOf = ({ traveller }: Moment) => CHARACTER_IDS.find((who) => who === traveller);
const isRegularPassing = (moment: Moment) => regularOf(moment) !== undefined;
const whoIsPassing = (moment: Moment) => regularOf(moment) ?? 'bear';

function gearFor(moment: Moment): art.Gear {
  if (moment.isAirless) return 'helmet';
  return moment.weather === 'rain' || moment.weather === 'sprinkles' ? 'umbrella' : 'none';
}

/** From the back to the front. */
export const WINDOW_SIGHTS = {
  rainbow: { while: during('rainbow'), picture: art.rainbow, outside: 'still' },
  rain: { while: during('rain'), picture: art.rain, outside: 'bobbing' },
  snow: { while: during('snow'), picture: art.snow, outside: 'bobbing' },
  'sprinkle-shower': { while: during('sprinkles'), picture: art.sprinkleShower, outside: 'bobbing' },
  fog: { while: during('fog'), picture: art.fog, outside: 'still' },
  saucer: { while: ({ traveller }) => traveller === 'saucer', picture: art.saucer, outside: 'crossing' },
  ducklings: {
    while: ({ traveller }) => traveller === 'ducklings',
    picture: art.ducklings,
    outside: 'crossing',
  },
  'passer-by': {
    while: isRegularPassing,
    picture: (moment) => art.passerBy(whoIsPassing(moment), gearFor(moment)),
    outside: 'crossing',
  },
  robin: { while: during('robin'), picture: art.robin },
} satisfies Record<string, Sight>;

const AT_THE_WINDOW = { spots: ['window'], voice: 'fred', sound: () => KNOCK } as const;

export const WINDOW_POKES = {
  greeting: {
    ...AT_THE_WINDOW,
    when: isRegularPassing,
    voice: 'outside',
    lines: (moment) => [GREETINGS[whoIsPassing(moment)]],
    picture: (moment) => art.greeting(whoIsPassing(moment), gearFor(moment)),
    entrance: 'rise',
    isOutside: true,
  },
  'close-encounter': {
    ...AT_THE_WINDOW,
    when: ({ traveller }) => traveller === 'saucer',
    lines: () => [msg('They come all this way, and they never have the right change.')],
    picture: art.closeEncounter,
    isOutside: true,
    sound: () => WARBLE,
  },
  'finger-painting': {
    ...AT_THE_WINDOW,
    when: during('fog'),
    lines: () => [msg('I have just cleaned that. It is a good likeness, though.')],
    picture: art.fingerPainting,
    isOutside: true,
    sound: () => SQUEAK,
  },
  snowman: {
    ...AT_THE_WINDOW,
    when: during('snow'),
    lines: () => [msg('Yesterday’s batch. He will keep until the thaw, or the pigeons.')],
    picture: art.snowman,
    entrance: 'rise',
    isOutside: true,
  },
  'shooting-star': {
    ...AT_THE_WINDOW,
    every: 3,
    lines: ({ daylight }) => [
      daylight === 'night'
        ? msg('Quick, a wish! Mine was a lie-in. Oh. Now I have told you.')
        : msg('A shooting star, at this hour? You have knocked one loose.'),
    ],
    picture: art.shootingStar,
    entrance: 'fall',
    isOutside: true,
    sound: () => TWINKLE,
  },
  'time-of-day': {
    ...AT_THE_WINDOW,
    lines: (moment) => [
      moment.isAirless
        ? msg('Gently. That glass is all that keeps the smell in.')
        : (ON_THE_WEATHER[moment.weather] ?? ON_THE_HOUR[moment.daylight]),
    ],
  },
} satisfies Record<string, Poke>;
