import { msg, type Phrase } from '../../text/phrase';
import type { LandmarkId } from './landmarks';
import type { Stage } from './stages';

/** What each stage builds, and Fred's word on it once it stands. */
// prettier-ignore
export const WORKS: Record<LandmarkId, Record<Stage, { name: Phrase; line: Phrase }>> = {
  'clock-tower': {
    1: { name: msg('The gatehouse'), line: msg('One bell, and a man to hit it. He guesses.') },
    2: { name: msg('The clock'), line: msg('Now I can see exactly how early it is. Thank you.') },
    3: { name: msg('The belfry and spire'), line: msg('It strikes thirteen at noon. A baker made it.') },
  },
  glasshouse: {
    1: { name: msg('The palm house'), line: msg('I have asked the children not to throw anything. Even buns.') },
    2: { name: msg('The wings'), line: msg('They grow vanilla in there. I had always thought it came in bottles.') },
    3: { name: msg('The great dome'), line: msg('The palm reached the roof, so we moved the roof.') },
  },
  'big-wheel': {
    1: { name: msg('The little wheel'), line: msg('You go up, and then you come down. People pay for this.') },
    2: { name: msg('The tall wheel'), line: msg('From the top you can see the queue for the wheel.') },
    3: { name: msg('The iced wheel'), line: msg('I did not tell them to make it that shape. I only sighed, in a ring.') },
  },
  aqueduct: {
    1: { name: msg('The low arches'), line: msg('A bridge for water. It was managing quite well without.') },
    2: { name: msg('The upper arches'), line: msg('We have put a second one on top, in case.') },
    3: { name: msg('The water palace'), line: msg('A duck went over this morning. It looked straight through me.') },
  },
  observatory: {
    1: { name: msg('The lookout'), line: msg('At last, somebody else who is up at four.') },
    2: { name: msg('The dome'), line: msg('They have found a new star. It was sugar on the lens, but still.') },
    3: { name: msg('The great telescope'), line: msg('It turns out that most of the sky is hole.') },
  },
  'opera-house': {
    1: { name: msg('The concert hall'), line: msg('Warm, dark, and three hours long. I go every night.') },
    2: { name: msg('The grand front'), line: msg('The soprano has done for eleven windows and a meringue.') },
    3: { name: msg('The golden crown'), line: msg('They are doing the Ring. I took a box of them along, and there was a misunderstanding.') },
  },
  'balloon-port': {
    1: { name: msg('The first balloon'), line: msg('Warm air, and patience. It is only dough with a basket.') },
    2: { name: msg('The mooring tower'), line: msg('Departures are on the hour. Arrivals are wherever they can manage.') },
    3: { name: msg('The airship'), line: msg('It is not an éclair. I have checked, and so has the Bear.') },
  },
  'great-donut': {
    1: { name: msg('The lower half'), line: msg('They built the hole first, and are working outwards.') },
    2: { name: msg('The whole ring'), line: msg('Plain, like the first one I ever made. That was nearly as hard.') },
    3: { name: msg('The icing'), line: msg('Forty years. I would like to sit and look at it for a bit, if nobody minds.') },
  },
};

/** Fred's word on the plans, before anything stands. */
export const UNBUILT: Record<LandmarkId, Phrase> = {
  'clock-tower': msg('Everybody here is late. This way they will know by how much.'),
  glasshouse: msg('A house that is all shop window. I can see the appeal, and everything else.'),
  'big-wheel': msg('It goes nowhere, slowly, with a view. I could have done that for them.'),
  aqueduct: msg('It takes from where there is plenty to where there is not. Only water, mind.'),
  observatory: msg('I have often wondered where the golden ones come from.'),
  'opera-house': msg('If they clap long enough, you have to do it all again. Like baking.'),
  'balloon-port': msg('Everything rises if you leave it somewhere warm.'),
  'great-donut': msg('I drew this on a paper bag when I was nine. I did not mean them to find it.'),
};
