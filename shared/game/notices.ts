import { goldenDonutsWaiting } from '../kitchen/golden';
import { recipesScenery } from '../recipes/scenery';
import { msg, type Phrase } from '../text/phrase';
import type { Settings } from './content/settings';
import { nextToMeet } from './introductions';
import { checkBook, type ReadyItem } from './ready';
import type { Career, Game } from './state';
import { goldenDonutsItem, INTRODUCTION, newlyIntroduced } from './waiting';

/** A kind of thing that the player can ask to be notified of. */
export interface Notice {
  setting: Extract<keyof Settings, `notifyOf${string}`>;
  title: Phrase;
  body: Phrase;
  /** There is news when this rises. It is asked every second, so must be cheap. */
  count: (career: Career) => number;
  /** What a click opens. */
  item: (career: Career) => ReadyItem | null;
}

const RIBBON: ReadyItem = {
  id: 'ribbon',
  place: 'kitchen',
  opens: { screen: 'branches' },
  text: msg('Your shop has won its ribbon'),
};

/** The rarest first, since only one is sent in an hour. */
export const NOTICES: Notice[] = [
  {
    setting: 'notifyOfRibbons',
    title: RIBBON.text,
    body: msg('Fred is looking for a pin. Come and see it on the map.'),
    count: ({ branches }) => (branches && branches.here.ribbonAt !== null ? 1 : 0),
    item: () => RIBBON,
  },
  {
    setting: 'notifyOfIntroductions',
    title: msg('There is something new to meet'),
    body: INTRODUCTION.text,
    count(career) {
      const met = Object.keys(career.metAt).length;
      if (nextToMeet(career)) return met + 1;
      // A window that is left open behind other work meets it unseen.
      return newlyIntroduced(career) ? met : 0;
    },
    item: () => INTRODUCTION,
  },
  {
    setting: 'notifyOfTestBatches',
    title: msg('A test batch is ready'),
    body: msg('Fred has his napkin on, and is waiting to taste it.'),
    count: ({ recipes }) => (recipes ? recipesScenery(recipes).toTaste : 0),
    item: checkBook,
  },
  {
    setting: 'notifyOfGoldenDonuts',
    title: msg('A golden donut is waiting'),
    body: msg('Fred is keeping it warm for you.'),
    count: ({ kitchen }) => goldenDonutsWaiting(kitchen),
    item: goldenDonutsItem,
  },
];

/** In the order of `NOTICES`. Classic has none of these things. */
export function countNotices({ playing, career }: Game): number[] {
  return NOTICES.map(({ count }) => (playing === 'career' ? count(career) : 0));
}
