import { star } from '../cafe/tokens';
import { drawing } from '../drawing';
import { shrunk, tube } from '../forms';
import { PAINT } from '../palette';
import { box, disc, path, repeat } from '../shapes';
import { cardSubject, type CardId } from './cards';
import { dish, plate } from './cards/props';

const { butter, cream, leaf } = PAINT;

const link = tube('M-7 -8h14a8 8 0 0 1 0 16h-14a8 8 0 0 1 0-16z', butter[1], 4);
const chain =
  repeat(3, (index) => dish('donut', index * 46 - 46, 12, 0.85) + shrunk(star, index * 46 - 32, -36, 0.7)) +
  repeat(5, (index) => shrunk(link, index * 27 - 54, 36));

const timer = disc(0, 0, 19, cream[0]) + path('M0 0v-15a15 15 0 1 1-13 22z', leaf[1], 'stroke-width="1.5"');
const cooking = plate(-14, 42, 46) + dish('tea', -14, 42, 1.6) + shrunk(timer, 44, -26);

const HAND: CardId[] = ['coach-party', 'armchairs', 'roller-skates'];
const hand = HAND.map((id, index) =>
  shrunk(
    box(-26, -38, 52, 74, 6, cream[0]) + shrunk(cardSubject(id), 0, -10, 0.42) + path('M-15 19h30M-15 27h20'),
    index * 44 - 44,
    index === 1 ? -4 : 4,
    1,
    index * 14 - 14,
  ),
).join('');

const LESSONS: Partial<Record<string, string>> = {
  chain,
  week: hand,
  cook: cooking,
  glaze: shrunk(cardSubject('glazing-bar'), 0, 0, 1.15),
};

/** The pictures of How to play that go beyond a first shift. */
export function drawLaterLesson(lesson: string): string | undefined {
  const shapes = LESSONS[lesson];
  return shapes && drawing(160, 130, shrunk(shapes, 80, 65));
}
