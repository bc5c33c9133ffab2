import { DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { TWISTS } from '../../../shared/cafe/content/twists';
import { asList, msg, type Phrase } from '../../../shared/text/phrase';
import { DAYS_IN_WEEK, MOST_STARS_A_WEEK } from '../../../shared/weeks/content/tuning';
import type { DayView, WeekView } from '../../../shared/weeks/views/week';
import { mountStars } from '../../cafe/parts/stars';
import { onPress, part, setAttribute, setShown, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { paperUrl, tierUrl, tokenUrl } from '../parts/pictures';
import { nameOfTier } from '../parts/rules';
import { writerFor } from '../parts/writing';
import './calendar.css';
import html from './leaf.html?raw';
import { detailsOf, statusOf } from './words';

/** A weekday, counted from 0, or the last leaf of the calendar. */
export type Leaf = number | 'review';

interface Entry {
  picture: string;
  name: Phrase;
}

interface LeafFace {
  name: Phrase;
  entries: [Entry, Entry | null];
  status: Phrase | null;
  stars: number | null;
  /** For its tip, since a small window has room only for the pictures. */
  details: Phrase[];
}

export function mountCalendar(calendar: HTMLElement, turnTo: (leaf: Leaf) => void) {
  const days = Array.from({ length: DAYS_IN_WEEK }, (_, day) => mountLeaf(calendar, () => turnTo(day)));
  const review = mountLeaf(calendar, () => turnTo('review'));
  return (week: WeekView, chosen: Leaf): void => {
    for (const day of week.days) days[day.day]?.(faceOfDay(day), day.day === chosen);
    review(faceOfReview(week), chosen === 'review');
  };
}

function faceOfDay(day: DayView): LeafFace {
  const { name, event, twist, state, result } = day;
  return {
    name,
    entries: [
      { picture: tokenUrl(event), name: DAY_EVENTS[event].name },
      twist && { picture: tokenUrl(twist), name: TWISTS[twist].name },
    ],
    status: statusOf(day),
    stars: state === 'worked' ? (result?.stars ?? 0) : null,
    details: detailsOf(day),
  };
}

function faceOfReview({ tier, stars }: WeekView): LeafFace {
  return {
    name: msg('Review'),
    entries: [
      { picture: tierUrl(tier), name: msg('Tier {tier}', { tier }) },
      { picture: paperUrl(), name: msg('The paper') },
    ],
    status: msg('{stars} of {most} stars', { stars, most: MOST_STARS_A_WEEK }),
    stars: null,
    details: [nameOfTier(tier)],
  };
}

function mountLeaf(calendar: HTMLElement, choose: () => void): (face: LeafFace, isChosen: boolean) => void {
  const leaf = calendar.appendChild(stamp(html));
  const write = writerFor(leaf);
  const starRow = part(leaf, '.calendar__stars');
  const showStars = mountStars(starRow);
  const slots = [...leaf.querySelectorAll('.calendar__entry')];
  let lines: Phrase[] = [];
  onPress(leaf, choose);
  attachTip(leaf, () => ({ lines: lines.map((line) => say(line)) }), 'bottom', { labelSuffices: true });

  return ({ name, entries, status, stars, details }, isChosen) => {
    // The chosen day is spelt out just below, where a long tip would cover it.
    lines = isChosen
      ? [
          asList(
            entries.flatMap((entry) => entry?.name ?? []),
            'and',
          ),
        ]
      : details;
    setAttribute(leaf, 'aria-pressed', isChosen);
    write('.calendar__name', name);
    write('.calendar__status', status);
    setShown(starRow, stars !== null);
    showStars(stars ?? 0);
    slots.forEach((slot, index) => {
      const entry = entries[index];
      const picture = part(slot, 'img', HTMLImageElement);
      slot.classList.toggle('calendar__entry--empty', !entry);
      setShown(picture, Boolean(entry));
      writerFor(slot)('.calendar__caption', entry?.name ?? null);
      if (entry) setPicture(picture, entry.picture);
    });
  };
}
