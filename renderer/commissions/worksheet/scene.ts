import type { PieceView } from '../../../shared/commissions/board-view';
import type { Terrain } from '../../../shared/commissions/content/puzzle';
import { msg, withValues, type Message } from '../../../shared/text/phrase';
import { findAt, type Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { signed } from '../../../shared/town/words/numbers';
import type { Scene, Tag } from '../../town/map/scene';
import { showSigned, toneOf } from '../../town/words';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import type { Sheet } from '../controls';

const OBSTACLES: Record<Terrain, Message | null> = {
  lot: null,
  pond: msg('{lot}, a pond'),
  rocks: msg('{lot}, rocks'),
  wood: msg('{lot}, a wood'),
};

/** A village as the Town's map takes it. */
export function sceneOf(sheet: Sheet): Scene {
  const { puzzle, now, preview, subject, look, lots } = sheet;
  const isInTheAir = look.held === true && !preview;
  return {
    mapSize: puzzle.size,
    built: now.buildings,
    drawn: (preview ?? now).buildings,
    subject: isInTheAir ? null : (subject?.building ?? null),
    ghost: preview !== null,
    landmarks: [],
    tags: preview ? changeTags(sheet, preview.buildings) : figureTags(sheet),
    ratings: lots
      .filter((lot) => !findAt(now.buildings, lot))
      .map(({ x, y, change }) => ({ x, y, gain: change, untilManned: null })),
  };
}

/** Undefined for a lot that the Town's own words fit. */
export function describeLot({ puzzle, now, lots }: Sheet, lot: Lot): string | undefined {
  const values = { lot: lotName(lot) };
  const obstacle = OBSTACLES[findAt(puzzle.tiles, lot)?.terrain ?? 'lot'];
  if (obstacle) return say(withValues(obstacle, values));
  const move = findAt(now.buildings, lot) ? undefined : findAt(lots, lot);
  return move && say('{lot}, empty, {change} to the score here', { ...values, change: signed(move.change) });
}

/** What each building gives towards the goal. Those that the chosen one helps are green. */
function figureTags({ puzzle: { goal }, now, subject }: Sheet): Tag[] {
  const least = Math.min(...now.buildings.map(({ share }) => share));
  const counts = ({ type }: PieceView) => goal.of !== 'building' || type === goal.type;
  return now.buildings.flatMap((building): Tag[] => {
    const { x, y, share } = building;
    const isHelped = subject !== null && findAt(subject.affects, building) !== undefined;
    const isDeciding = goal.of === 'building' || (goal.of === 'least' && share === least);
    if (!counts(building)) return isHelped ? [{ x, y, text: '', tone: 'helped' }] : [];
    const tone = isDeciding ? 'deciding' : isHelped ? 'helped' : 'figure';
    return [{ x, y, text: showAmount(share), tone }];
  });
}

function changeTags({ now, preview, look }: Sheet, after: PieceView[]): Tag[] {
  const tags = after.flatMap((building): Tag[] => {
    const before = now.buildings.find(({ piece }) => piece === building.piece);
    if (!before || building.piece === look.piece) return [];
    const changeOf = (figure: 'share' | 'range' | 'slots') => building[figure] - before[figure];
    const [share, range, slots] = [changeOf('share'), changeOf('range'), changeOf('slots')];
    const lines = [
      share !== 0 && showSigned(share),
      range !== 0 && say('Range {change}', { change: signed(range) }),
      slots !== 0 && say('Slots {change}', { change: signed(slots) }),
    ].filter(Boolean);
    const tone = toneOf(share || range || slots);
    return tone ? [{ x: building.x, y: building.y, text: lines.join('\n'), tone }] : [];
  });
  if (!preview || !look.over) return tags;
  const text = say('Score {change}', { change: signed(preview.score - now.score) });
  return [...tags, { ...look.over, text, tone: 'own' }];
}
