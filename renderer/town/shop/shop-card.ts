import { FAMILIES } from '../../../shared/town/content/building';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { describeEffect } from '../../../shared/town/content/wording';
import type { ShopCard } from '../../../shared/town/shop';
import { create, onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { showAmount, showPrice } from '../../ui/numbers';
import { mountTabs } from '../../ui/tabs';
import { createPicture, setPicture } from '../../ui/pictures';
import { hasDragged } from '../map/pointer';
import { mountFacts } from '../parts/facts';
import { explain } from '../parts/keyword';
import { createSlotLabel } from '../parts/slot-label';
import { hangSigns, signUrl, thumbnailUrl } from '../pictures';
import './shop-card.css';
import html from './shop-card.html?raw';

const BASE_VALUE = [
  'The prestige that one worker of skill 1 makes here in a round.',
  'Each point of skill adds a tenth of it.',
];
const AUTOMATED_VALUE = ['The prestige that it makes by itself in a round.'];
const RANGE = ['How many lots its effect reaches in every direction, corners included.'];

export function createShopCard(type: BuildingType, choose: (drag?: PointerEvent) => void): Row<ShopCard> {
  const { name, cost, level } = BUILDINGS[type];
  const element = hangSigns(stamp(html));
  const find = (what: string) => part(element, `.shop-card__${what}`);
  const button = find('choose');
  print(element, type);

  onPress(button, () => choose());
  onPress(find('top'), () => button.click());
  let press: PointerEvent | undefined;
  find('top').addEventListener('pointerdown', (event) => (press = event));
  element.addEventListener('pointerleave', () => (press = undefined));
  element.addEventListener('pointermove', (event) => {
    if (event.buttons !== 1) press = undefined;
    if (press && button.ariaDisabled !== 'true' && hasDragged(press, event)) choose(event);
  });

  const drawNeeds = keyedList<ShopCard['prerequisites'][number]>(
    find('needs'),
    ({ label }) => label,
    ({ label }) => {
      const row = create('li', 'shop-card__need');
      const [tick, count] = [createPicture('shop-card__icon'), create('span', 'card__note')];
      row.append(tick, label, count);
      return {
        element: row,
        update({ met, have }) {
          setPicture(tick, signUrl(met ? 'met' : 'unmet'));
          setAttribute(tick, 'alt', met ? 'Met:' : 'Not met:');
          setText(count, `(yours: ${have})`);
        },
      };
    },
  );

  return {
    element,
    update({ status, prerequisites, owned }) {
      element.classList.toggle('shop-card--locked', status === 'locked');
      element.classList.toggle('shop-card--ready', status === 'ready');
      setText(find('price'), showPrice(cost, status === 'ready'));
      setText(find('owned'), owned > 0 ? `${owned} in town` : '');
      drawNeeds(prerequisites);
      setEnabled(button, status === 'ready');
      button.toggleAttribute('autofocus', status === 'ready');
      setText(
        button,
        { ready: `Choose ${name}`, unaffordable: 'Not enough coins', locked: `Unlocks at level ${level}` }[
          status
        ],
      );
    },
  };
}

/** The parts of a card that never change. */
function print(card: HTMLElement, type: BuildingType): void {
  const { name, family, base, range, slots, effects, description } = BUILDINGS[type];
  const find = (what: string) => part(card, `.shop-card__${what}`);
  card.classList.add(`shop-card--${family}`);
  card.ariaLabel = name;
  setPicture(part(card, '.shop-card__picture', HTMLImageElement), thumbnailUrl(type));
  const words = {
    name,
    family: FAMILIES[family].name,
    base: showAmount(base),
    range: `${range}`,
    description,
  };
  for (const [what, text] of Object.entries(words)) setText(find(what), text);
  explain(find('base-word'), () => ({
    title: 'Base value',
    lines: slots.length > 0 ? BASE_VALUE : AUTOMATED_VALUE,
  }));
  explain(find('range-word'), () => ({ title: 'Range', lines: RANGE }));

  for (const slot of slots)
    find('slots').appendChild(create('li', 'shop-card__slot')).append(createSlotLabel(slot));
  if (slots.length === 0) {
    const row = find('slots').appendChild(create('li', 'shop-card__slot'));
    row.append(createPicture('shop-card__icon', signUrl('automated')), 'Automated: needs no workers');
  }
  const wordings = effects.map((effect) => describeEffect(effect, type));
  mountFacts(find('effects'))(
    wordings.map(({ keyword, headline, detail }) => ({ keyword, label: `${headline} ${detail}` })),
  );

  for (const tab of ['details', 'prerequisites']) {
    const page = part(card, `[data-page="${tab}"]`);
    page.id = `${type}-${tab}`;
    page.ariaLabel = `${name}: ${tab}`;
    setAttribute(part(card, `[data-tab="${tab}"]`), 'aria-controls', page.id);
  }
  mountTabs(find('tabs'));
}
