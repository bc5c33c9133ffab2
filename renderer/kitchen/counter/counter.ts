import type { Scenery } from '../../../shared/game/scenery';
import type { ScreenRequest } from '../../../shared/game/system-screens';
import type { KitchenView } from '../../../shared/kitchen/views/types';
import { asAmount, msgFor } from '../../../shared/text/phrase';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { setFigure } from '../../ui/figure';
import { asFraction, showAmount, showFraction } from '../../ui/numbers';
import { say } from '../../ui/say';
import { mountOffice } from '../office/office';
import type { Send } from '../send';
import './counter.css';
import html from './counter.html?raw';
import { mountDonut } from './donut';

/** The donut, the count above it, and what a click is worth. */
export function mountCounter(root: HTMLElement, send: Send, openScreen: (request: ScreenRequest) => void) {
  const counter = root.appendChild(stamp(html));
  const count = part(counter, '.counter__count');
  const unit = part(counter, '.counter__unit');
  const rate = part(counter, '.counter__rate');
  const prompt = part(counter, '.counter__prompt');
  const clickValue = part(counter, '[data-testid="click-value"]');
  const donut = mountDonut(part(counter, '.counter__donut'), send);
  const office = mountOffice(counter, send, openScreen);

  return {
    update({ core, career }: KitchenView, scenery: Scenery): void {
      const donuts = showAmount(core.donuts);
      setFigure(count, donuts);
      count.style.setProperty('--letters', String(donuts.length));
      setText(
        unit,
        say(
          msgFor('the caption under the count', '{count, plural, one {donut} other {donuts}}', {
            count: asAmount(core.donuts),
          }),
        ),
      );
      setText(rate, say('{donuts} a second', { donuts: asFraction(core.donutsPerSecond, 1) }));
      rate.classList.toggle('counter__rate--none', core.donutsPerSecond === '0');
      setText(clickValue, showFraction(core.clickValue));
      setShown(prompt, core.multipliers.count === 0 && core.autoClickers.count === 0);
      donut.update(core, scenery.recipes?.worn ?? null);
      office(career, scenery);
    },
    beat: donut.beat,
  };
}
