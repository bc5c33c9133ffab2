import { msgFor, withValues, type Phrase } from '../../../shared/text/phrase';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import type { TownView } from '../../../shared/town/view';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { mountResidents } from '../homes/residents';
import type { Situation } from '../mode';
import { mountFacts } from '../parts/facts';
import { hangSigns, thumbnailUrl } from '../pictures';
import { provisoFor } from '../words';
import { putAdvice } from './advice';
import { mountBuyButton } from './buy-button';
import { figuresOf, gainsOf, newsOf, rewardsOf } from './overview-facts';
import './overview.css';
import html from './overview.html?raw';

const MOST_ARRIVALS_PICTURED = 6;

export function createOverview(controls: Controls) {
  const element = hangSigns(stamp(html));
  const find = (name: string) => part(element, `.overview__${name}`);
  const drawGains = mountFacts(find('gains'));
  const drawRewards = mountFacts(find('rewards'));
  const drawFigures = mountFacts(find('figures'));
  const drawUnlocks = mountUnlocks(part(element, '.overview__next .overview__unlocks'));
  const drawArrivals = mountUnlocks(find('arrivals'));
  const drawResidents = mountResidents(find('residents'), controls);
  let followAdvice: (controls: Controls) => void;

  mountBuyButton(element, controls);
  for (const dialog of ['workers', 'friends'] as const) onPress(find(dialog), () => controls.open(dialog));
  onPress(find('act'), () => followAdvice(controls));
  onPress(find('thanks'), () => {
    find('act').focus();
    controls.send({ type: 'readNews' });
  });

  function update({ view, regulars, districts }: Situation): void {
    drawResidents(regulars?.residents ?? []);
    const { unseenGains, advice, nextLevel } = view;
    setShown(find('unseen'), unseenGains !== null);
    if (unseenGains) drawGains([...gainsOf(unseenGains), ...newsOf(view)]);
    drawArrivals(view.news.unlocked.slice(-MOST_ARRIVALS_PICTURED), view);

    const { reason, button, follow } = putAdvice(advice, districts !== null);
    const { count = 0, firstStep } = advice;
    const isNew = firstStep !== null;
    followAdvice = follow;
    setText(find('reason'), say(withValues(reason, { count })));
    setText(find('act'), say(button));
    setShown(find('first-steps'), isNew);
    for (const name of ['reason', 'more']) setShown(find(name), !isNew);
    [...find('steps').children].forEach((item, index) => {
      item.classList.toggle('overview__step--done', isNew && index < firstStep);
      setAttribute(item, 'aria-current', index === firstStep ? 'step' : null);
    });

    setShown(find('next'), nextLevel !== null);
    if (nextLevel) {
      setText(
        find('next-title'),
        say(msgFor('heading of a list', 'Level {level} brings', { level: nextLevel.level })),
      );
      drawUnlocks(nextLevel.unlocks, view);
      drawRewards(rewardsOf(nextLevel, view));
    }
    drawFigures(figuresOf(view));
  }

  return { element, update };
}

function mountUnlocks(list: HTMLElement): (types: BuildingType[], view: TownView) => void {
  const draw = keyedList<{ type: BuildingType; proviso: Phrase | null }>(
    list,
    ({ type }) => type,
    ({ type }) => {
      const unlock = create('li', 'overview__unlock');
      const note = create('span', 'card__note');
      unlock.append(createPicture('panel__picture', thumbnailUrl(type)), say(BUILDINGS[type].name), note);
      return { element: unlock, update: ({ proviso }) => setText(note, proviso ? say(proviso) : '') };
    },
  );
  return (types, view) => {
    setShown(list, types.length > 0);
    draw(types.map((type) => ({ type, proviso: provisoFor(type, view) })));
  };
}
