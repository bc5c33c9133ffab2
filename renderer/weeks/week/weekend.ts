import { msg } from '../../../shared/text/phrase';
import { MOST_STARS_A_WEEK } from '../../../shared/weeks/content/tuning';
import type { WeeksView } from '../../../shared/weeks/view';
import type { WeekView } from '../../../shared/weeks/views/week';
import { onPress, part, setAttribute, setEnabled, setShown, stamp } from '../../ui/dom';
import { act } from '../act';
import { paperUrl } from '../parts/pictures';
import { writerFor } from '../parts/writing';
import './weekend.css';
import html from './weekend.html?raw';
import { describeWeek, hasNoStar } from './words';

/** How the week stands, and the paper on the mat once it is worked. */
export function mountWeekend(
  root: HTMLElement,
  turnTo: (day: number) => void,
): (week: WeekView | null, buzz: WeeksView['buzz']) => void {
  const block = root.appendChild(stamp(html));
  const read = part(block, '.weekend__read');
  const meter = part(block, '.meter');
  const write = writerFor(block);
  let starless = 0;

  part(block, '.weekend__paper', HTMLImageElement).src = paperUrl();
  setAttribute(meter, 'max', String(MOST_STARS_A_WEEK));
  onPress(read, () => act({ type: 'finishWeek' }));
  onPress(part(block, '.weekend__replay'), () => turnTo(starless));

  return (week, buzz) => {
    setShown(block, week !== null);
    if (!week) return;
    const { stars, canFinish, days } = week;
    const missed = days.find(hasNoStar);
    starless = missed?.day ?? 0;
    write('.weekend__stars', msg('{stars, plural, one {# star} other {# stars}} this week', { stars }));
    write('.weekend__words', describeWeek(week, buzz));
    write('.weekend__replay', missed !== undefined && msg('Back to {day}', { day: missed.name }));
    setAttribute(meter, 'value', String(stars));
    setEnabled(read, canFinish);
  };
}
