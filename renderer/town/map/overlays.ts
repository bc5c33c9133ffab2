import { districtName } from '../../../shared/districts/words/names';
import { asList, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { FAMILIES } from '../../../shared/town/content/building';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { KEYWORDS, type Keyword } from '../../../shared/town/content/keywords';
import { allLots, distance, isSameLot, type Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { signed } from '../../../shared/town/words/numbers';
import type { Sign } from '../../art/town/signs';
import { say } from '../../ui/say';
import { needWorker } from '../mode';
import { showCompactly } from '../words';
import { withoutDistricts, type MapBuilding, type Scene, type Tag } from './scene';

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

interface Overlay {
  name: Phrase;
  sign: Sign;
  /** A postcard does not hold what these need. */
  ownTownOnly?: true;
  /** `focus` is the lot being pointed at or worked on. */
  read: (scene: Scene, focus: Lot | null) => Reading;
}

export const OVERLAYS = {
  makes: { name: msg('What each building makes'), sign: 'makes', ownTownOnly: true, read: readMakes },
  unmanned: { name: msg('Who is un-manned'), sign: 'asleep', read: readUnmanned },
  cover: { name: msg('What covers a lot'), sign: 'cover', read: readCover },
  districts: { name: msg('Where the districts are'), sign: 'district', read: readDistricts },
  inHand: {
    name: msg('What the building in hand would add'),
    sign: 'inHand',
    ownTownOnly: true,
    read: readInHand,
  },
} satisfies Record<string, Overlay>;
export type OverlayId = keyof typeof OVERLAYS;

/** The keywords that do something for other buildings. */
const COVERING: readonly Keyword[] = ['reach', 'staff', 'teamwork', 'prestige', 'training'];
const MARK_DIGITS = 2;

/** The scene, with an overlay's labels under its own. A plan being previewed keeps the say over what fades. */
export function withReading(scene: Scene, { tags = [], lit }: Reading): Scene {
  if (scene.ghost) return scene;
  return { ...scene, lit, tags: [...tags, ...withoutDistricts(scene.tags)] };
}

function readMakes({ built }: Scene): Reading {
  return {
    caption: msg('The prestige that each building makes in a round.'),
    marks: marksFor(built, ({ prestige = 0 }) => prestige, showRoughly),
    lit: [],
  };
}

function readUnmanned({ built }: Scene): Reading {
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

function readCover({ built, mapSize }: Scene, focus: Lot | null): Reading {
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
  const counts = COVERING.flatMap((keyword) => {
    const count = found.filter((giver) => keywordsOf(giver).includes(keyword)).length;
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
    tags: found.map((giver) => ({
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

function readDistricts({ districts = [] }: Scene): Reading {
  return {
    caption: msg(
      '{count, plural, =0 {No district yet} one {# district} other {# districts}}. Each family has its own paving.',
      {
        count: districts.length,
      },
    ),
    tags: districts.toReversed().map((district) => ({
      ...district.heart,
      text: `${say(districtName(district))}\n${say(FAMILIES[district.family].name)}`,
      tone: 'district',
    })),
    lit: [],
  };
}

function readInHand({ ratings }: Scene): Reading {
  if (ratings.length === 0)
    return { caption: msg('Buy or move a building to see what it would add on each lot.') };
  return {
    caption: needWorker(ratings)
      ? msg('The prestige that it would add to a round on each lot, once manned.')
      : msg('The prestige that it would add to a round on each lot.'),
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
