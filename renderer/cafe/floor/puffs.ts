import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { ROOM, type Point } from '../../../shared/cafe/content/room';
import type { CafeEvent } from '../../../shared/cafe/events';
import { clamp, offset } from '../../../shared/cafe/movement';
import type { Verdict } from '../../../shared/cafe/special';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { COUNTER_TOP } from '../../art/cafe/counter';
import { FRED } from '../../art/cafe/room';
import { PAINT } from '../../art/palette';
import { dishSprite, PROPS } from './cast';
import { linkSprite } from './chain';
import { GRIEVANCE_SECONDS, GRIEVANCES } from './grievances';
import { spread } from './layout';
import type { Marks } from './marks';
import type { Scene } from './scene';
import type { Sprite } from './sprites';
import { middleOfStation } from './stations';

/** Something that drifts away and fades. */
export interface Puff {
  from: Point;
  drift: Point;
  seconds: number;
  paint: (marks: Marks, x: number, y: number) => void;
}

type Told<Type extends CafeEvent['type']> = Extract<CafeEvent, { type: Type }>;

const { butter, cream, mint, strawberry } = PAINT;
const STREAK_WORTH_TELLING = 3;
const SCORE_BOARD = { x: 470, y: 80 };
/** Words keep this far inside the room, so that none is cut off. */
const MARGIN = { across: 140, down: 16 };

const OBJECTIONS: Record<NonNullable<Told<'wrongDish'>['because']>, Phrase> = {
  unglazed: msg('It needs glazing'),
  notWholeOrder: msg('All at once, please'),
};

/** What is seen of an event. `links` are where the chain lay. */
export function puffsFor(event: CafeEvent, scene: Scene, links: Point[]): Puff[] {
  const { plan, shift } = scene;
  const { player } = shift;
  const { x, y } = ('table' in event && plan.tables[event.table]) || player;
  const atStation = (text: Phrase, dish: MenuItem, colour?: string) => [
    words(text, middleOfStation(scene, dish), COUNTER_TOP - 34, 22, colour),
  ];
  switch (event.type) {
    case 'served':
      return [...flightOf(event, player, { x, y }), ...servingPuffs(event, { x, y })];
    case 'walkedOut':
      return walkOutPuffs(event, { x, y });
    case 'wrongDish':
      return [words(objectionTo(event, scene), x, y + 34)];
    case 'changedMind':
      return [{ ...words(msg('On second thoughts…'), x, y + 34, 22, butter[1]), seconds: 2 }];
    case 'trayFull':
      return [words(msg('Tray full'), x, y + 34)];
    case 'binned':
      return plan.bins
        .slice(event.bin, event.bin + 1)
        .map((bin) => words(msgFor('thrown away', 'Binned'), bin.x, bin.y - 84));
    case 'glazed':
      return [words(msgFor('given icing', 'Glazed!'), x, y - 116, 22, strawberry[0])];
    case 'cookingDone':
      return atStation(msgFor('cooked', 'Ready!'), event.dish, butter[1]);
    case 'notReady':
      return atStation(msgFor('still cooking', 'Not yet'), event.dish);
    case 'catMoved':
      return event.shooed ? atStation(msgFor('to the cat', 'Shoo!'), event.dish) : [];
    case 'danceBegan':
      return [words(msgFor('a dance', 'All change!'), FRED.x, FRED.y + 20, 32, butter[1])];
    case 'cheered':
      return shift.customers
        .filter(({ phase }) => phase === 'waiting')
        .map((each) => thrown(PROPS.star, { x, y: y - 70 }, offset(player, each)));
    case 'chainEnded':
      return [
        ...links.map((link, index) =>
          thrown(linkSprite(index), link, { x: Math.sin(index * 5) * 46, y: Math.cos(index * 3) * 30 }),
        ),
        ...(event.links > 1 ? [words(describeBreak(event), x, y + 34, 22, strawberry[0])] : []),
      ];
    case 'starEarned':
      return [-2, -1, 0, 1, 2].map((side) =>
        thrown(PROPS.star, SCORE_BOARD, { x: side * 52, y: 96 - Math.abs(side) * 14 }, 1.4),
      );
    default:
      return [];
  }
}

function words(text: Phrase, x: number, y: number, size = 20, colour: string = cream[0]): Puff {
  return {
    from: {
      x: clamp(x, MARGIN.across, ROOM.width - MARGIN.across),
      y: Math.min(y, ROOM.height - MARGIN.down),
    },
    drift: { x: 0, y: -34 },
    seconds: 1.3,
    paint: (marks, ...at) => marks.words(text, ...at, size, colour),
  };
}

function thrown(sprite: Sprite, from: Point, drift: Point, seconds = 0.9): Puff {
  return { from, drift, seconds, paint: (marks, x, y) => marks.sprite(sprite, x, y) };
}

function objectionTo({ because }: Told<'wrongDish'>, { shift: { player } }: Scene): Phrase {
  if (because) return OBJECTIONS[because];
  return player.tray.length > 0 || player.plain ? msg('Not my order') : msg('Your tray is empty');
}

function walkOutPuffs({ because, fine }: Told<'walkedOut'>, { x, y }: Point): Puff[] {
  const puffs = [words(GRIEVANCES[because], x, y - 40, 24, strawberry[0])];
  if (fine)
    puffs.push(words(msgFor('points lost', '−{points}', { points: fine }), x, y - 6, 30, strawberry[1]));
  return puffs.map((puff) => ({ ...puff, seconds: GRIEVANCE_SECONDS }));
}

function flightOf({ thrownBy, dishes }: Told<'served'>, player: Point, table: Point): Puff[] {
  if (!thrownBy) return [];
  const hand = thrownBy === 'fred' ? { x: FRED.x, y: FRED.y - 80 } : { x: player.x, y: player.y - 40 };
  return dishes.map((dish, index) =>
    thrown(
      dishSprite(dish, 'ordered'),
      { x: hand.x + spread(index, dishes.length) * 28, y: hand.y },
      offset(hand, table),
      0.6,
    ),
  );
}

function servingPuffs(event: Told<'served'>, { x, y }: Point): Puff[] {
  const { points, bonusPercent = 0, complete, delighted, verdict, gift, streak } = event;
  // While some of the order is still to come, its bubble is in the way.
  const top = complete ? y - 140 : y - 30;
  const puffs = [
    words(msgFor('points scored', '+{points}', { points }), x, top, 34, delighted ? butter[1] : cream[0]),
  ];
  if (bonusPercent > 0)
    puffs.push(words(msg('{percent}% bonus', { percent: bonusPercent }), x, top + 27, 18, mint[0]));
  if (delighted)
    puffs.push(
      ...[-1, 1].map((side) =>
        thrown(PROPS.heart, { x: x + side * 30, y: y - 90 }, { x: side * 42, y: -44 }),
      ),
    );
  if (verdict) puffs.push({ ...verdictPuff(verdict, x, y + 30), seconds: 2 });
  if (gift)
    puffs.push(thrown(PROPS.gift, { x, y: y - 10 }, { x: 74, y: -30 }, 2.6), {
      ...words(msg('A gift!'), x + 74, y + (verdict ? 58 : 28)),
      seconds: 2.6,
    });
  else if (delighted && streak >= STREAK_WORTH_TELLING)
    puffs.push(words(describeStreak(streak), x, y + 58, 20, mint[0]));
  return puffs;
}

/** A walk-out and the bin speak for themselves. */
function describeBreak({ by }: Told<'chainEnded'>): Phrase {
  return by === 'lateDish' ? msg('Too late for the chain') : msg('Chain broken');
}

function describeStreak(streak: number): Phrase {
  return msgFor('customers delighted', '{streak, plural, one {# in a row} other {# in a row}}', { streak });
}

function verdictPuff({ opinion, tip }: Verdict, x: number, y: number): Puff {
  if (opinion === 'loves') return words(msg('Loves it! Tip +{tip}', { tip }), x, y, 24, butter[1]);
  if (opinion === 'likes') return words(msg('Likes it! Tip +{tip}', { tip }), x, y, 24, butter[1]);
  return opinion === 'dislikes'
    ? words(msgFor('of the special', 'Not for me'), x, y, 22, strawberry[0])
    : words(msgFor('of the special', 'Not bad'), x, y);
}
