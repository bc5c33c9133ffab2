import { DISH_IDS } from '../../../shared/cafe/content/dishes';
import type { DayView, MenuView } from '../../../shared/cafe/views/menu';
import { create, onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { dishUrl } from '../parts/dishes';
import { mountStars } from '../parts/stars';
import './day-picker.css';
import html from './day-picker.html?raw';
import { describeGoals, titleOf } from './day-words';

const DAYS_A_PAGE = 6;
/** With fewer days than this, the arrows are as quick as a slider. */
const SLIDER_FROM_DAY = 3 * DAYS_A_PAGE + 1;

/** Which day Play starts. It moves on by itself whenever a new one opens. */
export function mountDayPicker(root: HTMLElement) {
  const picker = root.appendChild(stamp(html));
  const earlier = part(picker, '.day-picker__turn--back');
  const later = part(picker, '.day-picker__turn--on');
  const first = part(picker, '.day-picker__turn--first');
  const latest = part(picker, '.day-picker__turn--latest');
  const slider = part(picker, '.day-picker__jump', HTMLInputElement);
  let days: DayView[] = [];
  let latestDay = 0;
  let chosen = 1;

  const showDays = keyedList<DayView>(part(picker, '.day-picker__days'), ({ day }) => day, createTile);

  function createTile({ day, newDish }: DayView) {
    const element = Object.assign(create('button', 'button day-picker__day', say('Day {day}', { day })), {
      type: 'button',
    });
    const dish = newDish ?? DISH_IDS[(day - 1) % DISH_IDS.length] ?? 'donut';
    element.append(createPicture('day-picker__dish', dishUrl(dish)));
    const showStars = mountStars(element.appendChild(create('span', 'stars--plate day-picker__stars')));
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
    setEnabled(first, chosen > 1);
    setEnabled(latest, chosen < latestDay);
    setShown(slider, latestDay >= SLIDER_FROM_DAY);
    setAttribute(slider, 'max', String(latestDay));
    if (slider.valueAsNumber !== chosen) slider.valueAsNumber = chosen;

    const shown = days[chosen - 1];
    if (!shown) return;
    setText(part(picker, '.day-picker__title'), say(titleOf(shown)));
    setText(part(picker, '.day-picker__goals'), say(describeGoals(shown)));
  }

  onPress(earlier, () => choose(chosen - DAYS_A_PAGE));
  onPress(later, () => choose(chosen + DAYS_A_PAGE));
  onPress(first, () => choose(1));
  onPress(latest, () => choose(latestDay));
  slider.addEventListener('input', () => choose(slider.valueAsNumber));

  return {
    chosen: () => chosen,
    update(menu: MenuView): void {
      const day = menu.latestDay === latestDay ? chosen : menu.latestDay;
      ({ days, latestDay } = menu);
      choose(day);
    },
  };
}
