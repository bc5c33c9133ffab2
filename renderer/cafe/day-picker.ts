import { formatAmount, formatList } from '../../shared/basics/format';
import { DISH_IDS } from '../../shared/cafe/content/dishes';
import type { DayView, MenuView } from '../../shared/cafe/view';
import { create, onPress, part, setAttribute, setEnabled, setText, stamp } from '../ui/dom';
import { keyedList } from '../ui/keyed-list';
import { createPicture } from '../ui/pictures';
import './day-picker.css';
import html from './day-picker.html?raw';
import { dishName, dishPicture } from './dishes';
import { mountStars } from './stars';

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
    const element = Object.assign(create('button', 'button day-picker__day', `Day ${day}`), {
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

    const { newDish, best = 0, starScores = [] } = days[chosen - 1] ?? {};
    const theme = newDish ? dishName(newDish) : chosen === 1 ? 'Opening day' : 'The full menu';
    const scores = starScores.map((score) => formatAmount(score));
    const goals = `Stars at ${formatList(scores, 'and')} points.`;
    setText(part(picker, '.day-picker__title'), `Day ${chosen}: ${theme}`);
    setText(
      part(picker, '.day-picker__goals'),
      `${goals} ${best > 0 ? `Your best is ${formatAmount(best)}.` : 'One star opens the next day.'}`,
    );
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
