import { DISH_IDS, DISHES } from '../../../shared/cafe/content/dishes';
import type { DayView, MenuView } from '../../../shared/cafe/views/menu';
import { asList, asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { create, onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { dishPicture } from '../parts/dishes';
import { mountStars } from '../parts/stars';
import './day-picker.css';
import html from './day-picker.html?raw';

const DAYS_A_PAGE = 6;

/** Which day Play starts. It moves on by itself whenever a new one opens. */
export function mountDayPicker(root: HTMLElement) {
  const picker = root.appendChild(stamp(html));
  const earlier = part(picker, '.day-picker__turn--back');
  const later = part(picker, '.day-picker__turn--on');
  let days: DayView[] = [];
  let latestDay = 0;
  let chosen = 1;

  const showDays = keyedList<DayView>(part(picker, '.day-picker__days'), ({ day }) => day, createTile);

  function createTile({ day, newDish }: DayView) {
    const element = Object.assign(create('button', 'button day-picker__day', say('Day {day}', { day })), {
      type: 'button',
    });
    const dish = newDish ?? DISH_IDS[(day - 1) % DISH_IDS.length] ?? 'donut';
    element.append(createPicture('day-picker__dish', dishPicture(dish)));
    const showStars = mountStars(element.appendChild(create('span', 'day-picker__stars')));
    onPress(element, () => choose(day));
    return {
      element,
      update({ open, stars }: DayView) {
        setEnabled(element, open);
        setAttribute(element, 'aria-pressed', day === chosen);
        showStars(stars);
      },
    };
  }

  function choose(day: number): void {
    chosen = Math.max(1, Math.min(latestDay, day));
    const skipped = Math.floor((chosen - 1) / DAYS_A_PAGE) * DAYS_A_PAGE;
    showDays(days.slice(skipped, skipped + DAYS_A_PAGE));
    setEnabled(earlier, skipped > 0);
    setEnabled(later, skipped + DAYS_A_PAGE < latestDay);

    const shown = days[chosen - 1];
    if (!shown) return;
    setText(part(picker, '.day-picker__title'), say(titleOf(shown)));
    setText(part(picker, '.day-picker__goals'), say(describeGoals(shown)));
  }

  onPress(earlier, () => choose(chosen - DAYS_A_PAGE));
  onPress(later, () => choose(chosen + DAYS_A_PAGE));

  return {
    chosen: () => chosen,
    update(menu: MenuView): void {
      const day = menu.latestDay === latestDay ? chosen : menu.latestDay;
      ({ days, latestDay } = menu);
      choose(day);
    },
  };
}

function titleOf({ day, newDish }: DayView): Phrase {
  if (newDish) return msg('Day {day}: {dish}', { day, dish: DISHES[newDish].name });
  return day === 1 ? msg('Day {day}: Opening day', { day }) : msg('Day {day}: The full menu', { day });
}

function describeGoals({ best, starScores, opensNext }: DayView): Phrase {
  // "Points" agrees with the last of the scores.
  const values = { scores: asList(starScores, 'and'), last: starScores.at(-1) ?? 0 };
  return asSentences(
    msg('Stars at {last, plural, one {{scores} point} other {{scores} points}}.', values),
    best > 0 && msg('Your best is {best}.', { best }),
    opensNext && msg('One star opens the next day.'),
  );
}
