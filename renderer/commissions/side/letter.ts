import { VILLAGES } from '../../../shared/commissions/content/letters';
import {
  INGREDIENTS_GIVEN,
  MANAGER_PERCENT_PER_BUS,
  MEDALS,
  MEDALS_FOR_A_PLAN,
  type Medal,
} from '../../../shared/commissions/content/rewards';
import { valeOf } from '../../../shared/commissions/content/vales';
import { describeGoal } from '../../../shared/commissions/words/goals';
import { LANDMARK_NAMES } from '../../../shared/landmarks/content/landmarks';
import { INGREDIENTS } from '../../../shared/recipes/content/ingredients';
import { portraitUrl, signUrl, thumbnailUrl } from '../../town/pictures';
import '../../town/side/panel.css';
import { create, onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { fredUrl } from '../../ui/fred';
import { keyedList } from '../../ui/keyed-list';
import { createPicture, setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Controls, Sheet } from '../controls';
import { medalUrl } from '../pictures';
import { villager } from '../villagers';
import { MEDAL_NAMES } from '../words';
import './letter.css';
import html from './letter.html?raw';

/** What the village wants and what it will give, shown while no building is chosen. */
export function mountLetter(parent: HTMLElement, controls: Controls): (sheet: Sheet) => void {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.letter__${name}`);
  const rewards = MEDALS.map((medal) => {
    const [words, tick] = [
      create('span', ''),
      createPicture('letter__tick', signUrl('met'), say('Received')),
    ];
    find('rewards')
      .appendChild(create('li', 'letter__reward'))
      .append(createPicture('letter__medal', medalUrl(medal), say(MEDAL_NAMES[medal])), words, tick);
    return { medal, words, tick };
  });
  const drawCrew = keyedList<{ who: ReturnType<typeof villager>; isIdle: boolean }>(
    find('crew'),
    ({ who }) => who.id,
    ({ who }) => {
      const element = createPicture('letter__face', portraitUrl(who));
      return { element, update: ({ isIdle }) => void element.classList.toggle('letter__face--idle', isIdle) };
    },
  );
  setPicture(part(root, '.letter__fred', HTMLImageElement), fredUrl());
  onPress(find('ask'), () => controls.send({ type: 'askHint' }));

  return (sheet) => {
    const { village, puzzle, look, hinted, medals, bench } = sheet;
    const { name, emblem, letter, hint } = VILLAGES[village];
    const isAsking = document.activeElement === find('ask');
    setShown(root, look.piece === undefined);
    setPicture(part(root, '.letter__stamp', HTMLImageElement), thumbnailUrl(emblem));
    setText(find('words'), say(letter));
    setText(find('signature'), say('The parish council of {village}', { village: name }));
    setText(find('wish'), say(describeGoal(puzzle.goal).wish));
    setText(find('idea'), say(hint));
    setShown(find('hint'), hinted);
    setShown(part(root, '.panel__foot'), !hinted);
    if (hinted && isAsking) find('hint').focus();
    setText(find('count'), say('Workers ({idle} on the bench)', { idle: bench.length }));
    drawCrew(
      puzzle.workers.map((_, index) => ({ who: villager(village, index), isIdle: bench.includes(index) })),
    );
    for (const [index, { medal, words, tick }] of rewards.entries()) {
      setText(words, describeReward(medal, sheet));
      setShown(tick, index < medals);
    }
  };
}

function describeReward(medal: Medal, { village, gifts }: Sheet): string {
  const coins = gifts[medal];
  const ingredient = INGREDIENTS_GIVEN[village];
  if (medal === 'silver') return say('{coins, plural, one {# coin} other {# coins}}', { coins });
  if (medal === 'gold') {
    return say(
      '{coins, plural, one {# coin} other {# coins}}, and a bus to the Café: the manager earns {percent}% more',
      { coins, percent: MANAGER_PERCENT_PER_BUS },
    );
  }
  if (ingredient)
    return say('A new ingredient for the recipe book: {ingredient}', {
      ingredient: INGREDIENTS[ingredient].name,
    });
  return say('Any {needed} medals in this vale win the plans of the {landmark}', {
    needed: MEDALS_FOR_A_PLAN,
    landmark: LANDMARK_NAMES[valeOf(village).plan],
  });
}
