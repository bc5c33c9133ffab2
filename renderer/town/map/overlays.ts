import { asList, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { FAMILIES } from '../../../shared/town/content/building';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { KEYWORDS, type Keyword } from '../../../shared/town/content/keywords';
import { allLots, distance, isSameLot, type Lot } from '../../../shared/town/lots';
import type { LotRating } from '../../../shared/town/preview';
import { lotName } from '../../../shared/town/words/lots';
import { signed } from '../../../shared/town/words/numbers';
import type { Sign } from '../../art/town/signs';
import { say } from '../../ui/say';
import { needWorker } from '../mode';
import { showCompactly } from '../words';
import {
  districtTags,
  withoutDistricts,
  type MapBuilding,
  type Scene,
  type Setting,
  type Tag,
} from './scene';

/** A figure on a lot, small enough for every lot to have one. */
export interface Mark extends Lot {
  text: string;
  /** From 0 for the least on the map to 1 for the most. It only repeats what the text says. */
  heat: number;
}

/** What an overlay puts on the map. */
export interface Reading {
  /** Says how to read it. */
  caption: Phrase;
  marks?: Mark[];
  tags?: Tag[];
  /** The buildings that do not fade. */
  lit?: readonly Lot[];
}

/** What an overlay may heed besides the town. Each is given only the one that it names. */
export interface Interest {
  /** The lot being pointed at or worked on. */
  focus?: Lot | null | undefined;
  /** What the building in hand would add on every lot: null while that is being worked out. */
  ratings?: LotRating[] | null | undefined;
}

interface Overlay {
  name: Phrase;
  sign: Sign;
  /** A postcard does not hold what these need. */
  ownTownOnly?: true;
  heeds?: keyof Interest;
  read: (setting: Setting, interest: Interest) => Reading;
}

export type OverlayId = 'makes' | 'unmanned' | 'cover' | 'districts' | 'inHand';

export const OVERLAYS: Record<OverlayId, Overlay> = {
  makes: { name: msg('What each building makes'), sign: 'makes', ownTownOnly: true, read: readMakes },
  unmanned: { name: msg('Who is un-manned'), sign: 'asleep', read: readUnmanned },
  cover: { name: msg('What covers a lot'), sign: 'cover', heeds: 'focus', read: readCover },
  districts: { name: msg('Where the districts are'), sign: 'district', read: readDistricts },
  inHand: {
    name: msg('What the building in hand would add'),
    sign: 'inHand',
    ownTownOnly: true,
    heeds: 'ratings',
    read: readInHand,
  },
};

/** The keywords that do something for other buildings. */
const COVERING: readonly Keyword[] = ['reach', 'staff', 'teamwork', 'prestige', 'training'];
const MARK_DIGITS = 2;
/** The nearest. The rest are lit and counted. */
const MOST_GIVERS_TAGGED = 24;

/** The scene, with an overlay's labels under its own. */
export function withReading(scene: Scene, { marks = [], tags = [], lit }: Reading): Scene {
  // Labels would hide the figures. The panel and the caption tell what they would.
  if (marks.length > 0) return { ...scene, lit, tags: scene.tags.filter(({ text }) => text === '') };
  if (scene.ghost) return scene;
  return { ...scene, lit, tags: [...tags, ...withoutDistricts(scene.tags)] };
}

function readMakes({ built }: Setting): Reading {
  return {
    caption: msg('The prestige that each building makes in a round.'),
    marks: marksFor(built, ({ prestige = 0 }) => prestige, showRoughly),
    lit: [],
  };
}

function readUnmanned({ built }: Setting): Reading {
  const idle = built.filter(({ status }) => status === 'unmanned');
  return {
    caption: msg(
      '{count, plural, =0 {No building is} one {# building is} other {# buildings are}} un-manned.',
      {
        count: idle.length,
      },
    ),
    marks: idle.map(({ x, y }) => ({ x, y, text: lotName({ x, y }), heat: 1 })),
    lit: idle,
  };
}

function readCover({ built, mapSize }: Setting, { focus }: Interest): Reading {
  const givers = built.filter(
    (building) => building.status !== 'unmanned' && keywordsOf(building).length > 0,
  );
  const covering = (lot: Lot) =>
    givers.filter((giver) => distance(giver, lot) <= giver.range && !isSameLot(giver, lot));
  if (!focus) {
    return {
      caption: msg(
        'How many working buildings have each lot in range of an effect. Point at a lot to see which.',
      ),
      marks: marksFor(allLots(mapSize), (lot) => covering(lot).length, showRoughly),
      lit: [],
    };
  }
  const found = covering(focus);
  const given = found.flatMap(keywordsOf);
  const counts = COVERING.flatMap((keyword) => {
    const count = given.filter((each) => each === keyword).length;
    return count > 0
      ? msgFor('how many buildings give an effect', '{keyword} from {count}', {
          keyword: KEYWORDS[keyword].name,
          count,
        })
      : [];
  });
  const lot = lotName(focus);
  return {
    caption:
      found.length > 0
        ? msg('{lot} is in range of {effects}.', { lot, effects: asList(counts, 'and') })
        : msg('{lot} is in range of no effect.', { lot }),
    tags: found
      .toSorted((one, other) => distance(other, focus) - distance(one, focus))
      .slice(-MOST_GIVERS_TAGGED)
      .map((giver) => ({
        x: giver.x,
        y: giver.y,
        text: keywordsOf(giver)
          .map((keyword) => say(KEYWORDS[keyword].name))
          .join('\n'),
        tone: 'lit',
      })),
    lit: [...found, focus],
  };
}

function readDistricts(setting: Setting): Reading {
  const { districts = [] } = setting;
  return {
    caption: msg(
      '{count, plural, =0 {No district yet} one {# district} other {# districts}}. Each family has its own paving.',
      {
        count: districts.length,
      },
    ),
    tags: districtTags(setting).map((tag) => ({
      ...tag,
      text: `${tag.text}\n${say(FAMILIES[tag.family].name)}`,
    })),
    lit: [],
  };
}

function readInHand(_town: Setting, { ratings }: Interest): Reading {
  if (ratings === undefined)
    return { caption: msg('Buy or move a building to see what it would add on each lot.') };
  if (ratings === null) return { caption: msg('Trying it on every lot…') };
  return {
    caption: needWorker(ratings)
      ? msg('The prestige that it would add to a round on each lot, taken or not, once manned.')
      : msg('The prestige that it would add to a round on each lot, taken or not.'),
    marks: marksFor(
      ratings,
      ({ gain }) => gain,
      (gain) => say(signed(gain, showRoughly(Math.abs(gain)))),
    ),
    lit: [],
  };
}

function keywordsOf({ type }: MapBuilding): Keyword[] {
  return COVERING.filter((keyword) => BUILDINGS[type].effects.some((effect) => effect.keyword === keyword));
}

function showRoughly(amount: number): string {
  return showCompactly(amount, amount < 1000 ? MARK_DIGITS + 1 : MARK_DIGITS);
}

/** Heat goes by rank, or one giant would leave all the rest cold. */
function marksFor<Item extends Lot>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
  show: (value: number) => string,
): Mark[] {
  const valued = items.map((item) => ({ x: item.x, y: item.y, value: valueOf(item) }));
  const ranked = [...new Set(valued.map(({ value }) => value))].sort((first, second) => first - second);
  return valued.map(({ x, y, value }) => ({
    x,
    y,
    text: show(value),
    heat: ranked.indexOf(value) / Math.max(1, ranked.length - 1),
  }));
}
