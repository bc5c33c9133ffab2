import { msg, msgFor } from '../../../shared/text/phrase';
import { FAMILIES } from '../../../shared/town/content/building';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import type { Replacement } from '../../../shared/town/replacements';
import type { ShopCard } from '../../../shared/town/shop';
import { describeEffect } from '../../../shared/town/words/effects';
import { describeNeed } from '../../../shared/town/words/needs';
import { create, onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { showAmount, showPrice } from '../../ui/numbers';
import { say } from '../../ui/say';
import { mountTabs } from '../../ui/tabs';
import { createPicture, setPicture } from '../../ui/pictures';
import { onDragFrom } from '../map/pointer';
import { mountFacts, type Fact } from '../parts/facts';
import { explain } from '../parts/keyword';
import { createSlotLabel } from '../parts/slot-label';
import { hangSigns, signUrl, thumbnailUrl } from '../pictures';
import { netCoins } from '../side/changes';
import { showSigned, toneOf } from '../words';
import './shop-card.css';
import html from './shop-card.html?raw';

const BASE_VALUE = [
  msg('The prestige that one worker of skill 1 makes here in a round.'),
  msg('Each point of skill adds a tenth of it.'),
];
const AUTOMATED_VALUE = [msg('The prestige that it makes by itself in a round.')];
const RANGE = msg('How many lots its effect reaches in every direction, corners included.');

export interface Offer extends ShopCard {
  /** What it would do in the place of the building being replaced, if one is. */
  replacement: Replacement | undefined;
}

interface CardListener {
  choose: (drag?: PointerEvent) => void;
  showOwned: () => void;
}

export function createShopCard(type: BuildingType, { choose, showOwned }: CardListener): Row<Offer> {
  const { cost } = BUILDINGS[type];
  const element = hangSigns(stamp(html));
  const find = (what: string) => part(element, `.shop-card__${what}`);
  const button = find('choose');
  const drawExchange = mountFacts(find('exchange'));
  print(element, type);

  onPress(button, () => choose());
  onPress(find('top'), () => button.click());
  onPress(find('owned'), (event) => {
    event.stopPropagation();
    showOwned();
  });
  onDragFrom(find('top'), (event) => {
    if (button.ariaDisabled !== 'true') choose(event);
  });

  const drawNeeds = keyedList<ShopCard['prerequisites'][number]>(
    find('needs'),
    (need) => say(describeNeed(need)),
    (need) => {
      const row = create('li', 'shop-card__need');
      const [tick, count] = [createPicture('shop-card__icon'), create('span', 'card__note')];
      row.append(tick, say(describeNeed(need)), count);
      return {
        element: row,
        update({ met, have }) {
          setPicture(tick, signUrl(met ? 'met' : 'unmet'));
          setAttribute(
            tick,
            'alt',
            say(met ? msgFor('a prerequisite', 'Met:') : msgFor('a prerequisite', 'Not met:')),
          );
          setText(count, say('(yours: {have})', { have }));
        },
      };
    },
  );

  return {
    element,
    update({ status, prerequisites, owned, replacement }) {
      element.classList.toggle('shop-card--locked', status === 'locked');
      element.classList.toggle('shop-card--ready', status === 'ready');
      setText(find('price'), showPrice(cost, status === 'ready'));
      setShown(find('owned'), owned > 0);
      setText(find('owned'), say('{owned, plural, one {# in town} other {# in town}}', { owned }));
      drawExchange(replacement ? exchangeFacts(replacement) : []);
      drawNeeds(prerequisites);
      setEnabled(button, status === 'ready');
      button.toggleAttribute('autofocus', status === 'ready');
      setText(button, buttonText(type, status));
    },
  };
}

function exchangeFacts({ gain, needsWorker, coins }: Replacement): Fact[] {
  return [
    {
      label: needsWorker ? say('A round, once manned') : say('Prestige a round'),
      value: showSigned(gain),
      tone: toneOf(gain),
    },
    netCoins(coins),
  ];
}

function buttonText(type: BuildingType, status: ShopCard['status']): string {
  const { name: building, level } = BUILDINGS[type];
  if (status === 'locked') return say('Unlocks at level {level}', { level });
  return status === 'ready' ? say('Choose {building}', { building }) : say('Not enough coins');
}

/** The parts of a card that never change. */
function print(card: HTMLElement, type: BuildingType): void {
  const { name, family, base, range, slots, effects, description } = BUILDINGS[type];
  const find = (what: string) => part(card, `.shop-card__${what}`);
  card.classList.add(`shop-card--${family}`);
  card.ariaLabel = say(name);
  setPicture(part(card, '.shop-card__picture', HTMLImageElement), thumbnailUrl(type));
  const words = {
    name: say(name),
    family: say(FAMILIES[family].name),
    base: showAmount(base),
    range: showAmount(range),
    description: say(description),
  };
  for (const [what, text] of Object.entries(words)) setText(find(what), text);
  explain(find('base-word'), () => ({
    title: say('Base value'),
    lines: (slots.length > 0 ? BASE_VALUE : AUTOMATED_VALUE).map((line) => say(line)),
  }));
  explain(find('range-word'), () => ({ title: say(msgFor('of an effect', 'Range')), lines: [say(RANGE)] }));

  for (const slot of slots)
    find('slots').appendChild(create('li', 'shop-card__slot')).append(createSlotLabel(slot));
  if (slots.length === 0) {
    const row = find('slots').appendChild(create('li', 'shop-card__slot'));
    row.append(createPicture('shop-card__icon', signUrl('automated')), say('Automated: needs no workers'));
  }
  const wordings = effects.map((effect) => describeEffect(effect, type));
  mountFacts(find('effects'))(wordings.map(({ keyword, label }) => ({ keyword, label: say(label) })));

  const pageNames = {
    details: say('{building}: details', { building: name }),
    prerequisites: say('{building}: prerequisites', { building: name }),
  };
  for (const [tab, pageName] of Object.entries(pageNames)) {
    const page = part(card, `[data-page="${tab}"]`);
    page.id = `${type}-${tab}`;
    page.ariaLabel = pageName;
    setAttribute(part(card, `[data-tab="${tab}"]`), 'aria-controls', page.id);
  }
  mountTabs(find('tabs'));
}
