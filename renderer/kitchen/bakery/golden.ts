import type { ScreenRequest } from '../../../shared/game/system-screens';
import type { SplitId } from '../../../shared/kitchen/content/split-donuts';
import type { BoostView, CareerView } from '../../../shared/kitchen/views/types';
import { msgFor } from '../../../shared/text/phrase';
import { drawGoldenDonut } from '../../art/kitchen/icons';
import { create, onPress, part, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { onShortcut } from '../../ui/shortcuts';
import { mountMiniature } from '../painting/miniature';
import '../parts/offer-badge.css';
import { whenLoaded } from '../parts/when-loaded';
import type { Send } from '../send';
import { boostRow } from './boost';
import './golden.css';
import html from './golden.html?raw';

/** Golden donuts hovering in the bakery, and the bonuses that came out of earlier ones. */
export function mountGolden(root: HTMLElement, send: Send, openScreen: (request: ScreenRequest) => void) {
  const golden = root.appendChild(stamp(html));
  const showBoosts = keyedList<BoostView>(part(golden, '.golden__boosts'), ({ id }) => id, boostRow);
  const showDonuts = keyedList<number>(part(golden, '.golden__donuts'), (perch) => perch, goldenDonut);
  const splits = part(golden, '.golden__splits');
  const showSplits = whenLoaded<SplitId[]>(async () =>
    (await import('./split-donut')).mountSplitDonuts(splits, openScreen),
  );
  /** Where each waiting donut is. The rules only count them, but the one that is pressed must be the one to go. */
  let perches: number[] = [];

  function goldenDonut(perch: number) {
    const element = create('button', `golden__donut artwork golden__donut--perch-${perch}`);
    element.type = 'button';
    element.ariaLabel = say('Catch the golden donut');
    element.ariaKeyShortcuts = 'G';
    element.dataset.sight = 'golden';
    const picture = create('img', 'golden__picture');
    picture.alt = '';
    mountMiniature(picture)(drawGoldenDonut);
    element.append(
      picture,
      create('span', 'golden__label offer-badge', say(msgFor('label on a golden donut', 'Catch'))),
    );
    onPress(element, () => {
      perches = [perch, ...perches.filter((other) => other !== perch)];
      send({ type: 'catchGolden' });
    });
    return { element, update() {} };
  }

  onShortcut('g', golden, () => {
    if (perches.length > 0) send({ type: 'catchGolden' });
  });

  return {
    update(career: CareerView | null): void {
      const waiting = career?.goldenDonuts ?? 0;
      perches.splice(0, perches.length - waiting);
      for (let perch = 0; perches.length < waiting; perch++) {
        if (!perches.includes(perch)) perches.push(perch);
      }
      showDonuts(perches.toSorted((first, second) => first - second));
      showBoosts(career?.boosts ?? []);
      const caught = career?.splitDonuts ?? [];
      if (caught.length > 0 || splits.hasChildNodes()) showSplits(caught);
    },
    beat(count: number): void {
      golden.classList.toggle('golden--tilted', perches.length > 0 && count % 2 === 1);
    },
  };
}
