import type { FloorPlan } from '../../../shared/cafe/content/floor-plans';
import type { Point } from '../../../shared/cafe/content/room';
import { STEPS_PER_SECOND } from '../../../shared/cafe/content/timing';
import type { CafeEvent } from '../../../shared/cafe/events';
import type { Verdict } from '../../../shared/cafe/special';
import type { ShiftView } from '../../../shared/cafe/views/shift';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { PAINT } from '../../art/palette';
import { PROPS } from './cast';
import type { Marks } from './marks';
import type { Sprite } from './sprites';

/** Something that drifts away and fades. It is timed by the shift's steps, so a pause freezes it. */
interface Puff {
  from: Point;
  drift: Point;
  seconds: number;
  paint: (marks: Marks, x: number, y: number) => void;
}

const { butter, cream, mint, strawberry } = PAINT;
const STREAK_WORTH_TELLING = 3;
const SCORE_BOARD = { x: 470, y: 80 };

function words(text: Phrase, x: number, y: number, size = 20, colour: string = cream[0]): Puff {
  return {
    from: { x, y },
    drift: { x: 0, y: -34 },
    seconds: 1.3,
    paint: (marks, ...at) => marks.words(text, ...at, size, colour),
  };
}

function thrown(sprite: Sprite, from: Point, drift: Point, seconds = 0.9): Puff {
  return { from, drift, seconds, paint: (marks, x, y) => marks.sprite(sprite, x, y) };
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

function puffsFor(event: CafeEvent, plan: FloorPlan, { player }: ShiftView): Puff[] {
  if (event.type === 'trayFull') return [words(msg('Tray full'), player.x, player.y + 34)];
  if (event.type === 'starEarned') {
    return [-2, -1, 0, 1, 2].map((side) =>
      thrown(PROPS.star, SCORE_BOARD, { x: side * 52, y: 96 - Math.abs(side) * 14 }, 1.4),
    );
  }
  const bin = event.type === 'binned' && plan.bins[event.bin];
  if (bin) return [words(msgFor('thrown away', 'Binned'), bin.x, bin.y - 84)];
  const table = 'table' in event && plan.tables[event.table];
  if (!table) return [];
  const { x, y } = table;
  if (event.type === 'wrongDish')
    return [words(player.tray.length > 0 ? msg('Not my order') : msg('Your tray is empty'), x, y + 34)];
  if (event.type === 'walkedOut') return [words(msg('Too slow!'), x, y - 130, 24, strawberry[0])];
  if (event.type !== 'served') return [];

  const puffs = [
    words(
      msgFor('points scored', '+{points}', { points: event.points }),
      x,
      y - 140,
      34,
      event.delighted ? butter[1] : cream[0],
    ),
  ];
  if (event.delighted)
    puffs.push(
      ...[-1, 1].map((side) =>
        thrown(PROPS.heart, { x: x + side * 30, y: y - 90 }, { x: side * 42, y: -44 }),
      ),
    );
  if (event.verdict) puffs.push({ ...verdictPuff(event.verdict, x, y + 30), seconds: 2 });
  if (event.gift)
    puffs.push(thrown(PROPS.gift, { x, y: y - 10 }, { x: 74, y: -30 }, 2.6), {
      ...words(msg('A gift!'), x + 74, y + (event.verdict ? 58 : 28)),
      seconds: 2.6,
    });
  else if (event.delighted && event.streak >= STREAK_WORTH_TELLING)
    puffs.push(words(describeStreak(event.streak), x, y + 58, 20, mint[0]));
  return puffs;
}

export function createEffects() {
  let live: (Puff & { born: number })[] = [];
  return {
    add(event: CafeEvent, plan: FloorPlan, shift: ShiftView): void {
      live.push(...puffsFor(event, plan, shift).map((puff) => ({ ...puff, born: shift.steps })));
    },

    paint(marks: Marks, steps: number, bounce: number): void {
      const ageOf = ({ born, seconds }: (typeof live)[number]) =>
        (steps - born) / (seconds * STEPS_PER_SECOND);
      live = live.filter((puff) => ageOf(puff) >= 0 && ageOf(puff) < 1);
      for (const puff of live) {
        const age = ageOf(puff);
        const travelled = bounce ? 1 - (1 - age) ** 3 : 1;
        const { from, drift } = puff;
        marks.faded(Math.min(1, (1 - age) * 4), () =>
          puff.paint(marks, from.x + drift.x * travelled, from.y + drift.y * travelled),
        );
      }
    },
  };
}
