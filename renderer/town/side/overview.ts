import { formatCount } from '../../../shared/basics/format';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { KITCHEN_PERCENT_PER_LEVEL } from '../../../shared/town/content/numbers';
import type { TownView } from '../../../shared/town/view';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { showAmount } from '../../ui/numbers';
import { createPicture } from '../../ui/pictures';
import type { Controls } from '../controls';
import type { Situation } from '../mode';
import { mountFacts, type Fact } from '../parts/facts';
import { hangSigns, thumbnailUrl } from '../pictures';
import { signed } from '../words';
import { adviceFor } from './advice';
import { mountBuyButton } from './buy-button';
import './overview.css';
import html from './overview.html?raw';

export function createOverview(controls: Controls) {
  const element = hangSigns(stamp(html));
  const find = (name: string) => part(element, `.overview__${name}`);
  const drawTakings = mountFacts(find('takings'));
  const drawRewards = mountFacts(find('rewards'));
  const drawFigures = mountFacts(find('figures'));
  const drawUnlocks = keyedList<BuildingType>(find('unlocks'), String, (type) => {
    const unlock = create('li', 'overview__unlock');
    unlock.append(createPicture('panel__picture', thumbnailUrl(type)), BUILDINGS[type].name);
    return { element: unlock, update() {} };
  });
  let followAdvice: (controls: Controls) => void;

  mountBuyButton(element, controls);
  for (const dialog of ['workers', 'friends'] as const) onPress(find(dialog), () => controls.open(dialog));
  onPress(find('act'), () => followAdvice(controls));
  onPress(find('thanks'), () => {
    find('act').focus();
    controls.send({ type: 'readNews' });
  });

  function update({ view }: Situation): void {
    const { news, nextLevel } = view;
    setShown(find('news'), news !== null);
    if (news) drawTakings(takingsOf(news));

    const { step, reason, button, act } = adviceFor(view);
    const isNew = view.prestige === 0;
    followAdvice = act;
    setText(find('reason'), reason);
    setText(find('act'), button);
    setShown(find('first-steps'), isNew);
    for (const name of ['reason', 'more']) setShown(find(name), !isNew);
    [...find('steps').children].forEach((item, index) => {
      item.classList.toggle('overview__step--done', index < step);
      setAttribute(item, 'aria-current', index === step ? 'step' : null);
    });

    setShown(find('next'), nextLevel !== null);
    if (nextLevel) {
      setText(find('next-title'), `Level ${nextLevel.level} brings`);
      drawUnlocks(nextLevel.unlocks);
      const land =
        view.mapGrowsAtLevel === nextLevel.level
          ? [{ label: 'More land', value: square(view.mapSize + 1) }]
          : [];
      drawRewards([
        { label: 'A faster Kitchen', value: `+${KITCHEN_PERCENT_PER_LEVEL}%` },
        { label: 'A gift', value: `${showAmount(nextLevel.giftCoins)} coins` },
        ...land,
      ]);
    }
    drawFigures(figuresOf(view));
  }

  return { element, update };
}

function square(side: number): string {
  return `${side} × ${side} lots`;
}

function takingsOf({
  rounds,
  prestige,
  levelsGained,
  giftCoins,
  skillsGained,
}: NonNullable<TownView['news']>): Fact[] {
  const gains = {
    [`Prestige from ${formatCount(rounds, 'round')}`]: prestige,
    Levels: levelsGained,
    'Coins in gifts': giftCoins,
    'Skill points learnt': skillsGained,
  };
  return Object.entries(gains).flatMap(([label, gain]) =>
    gain > 0 ? { label, value: signed(gain), tone: 'good' } : [],
  );
}

function figuresOf(view: TownView): Fact[] {
  const { buildings, workers, mapGrowsAtLevel, giftBonusPercent, workerDiscountPercent } = view;
  const facts: (Fact | false)[] = [
    { label: 'Kitchen speed', value: `+${view.kitchenBonusPercent}%` },
    { label: 'Buildings', value: `${buildings.length}` },
    { label: 'Workers at work', value: `${workers.filter(({ post }) => post).length} of ${workers.length}` },
    {
      label: mapGrowsAtLevel ? `Land (grows at level ${mapGrowsAtLevel})` : 'Land',
      value: square(view.mapSize),
    },
    giftBonusPercent > 0 && { keyword: 'gifts', label: 'Gifts', value: `+${giftBonusPercent}%` },
    workerDiscountPercent > 0 && {
      keyword: 'workerCost',
      label: 'Worker cost',
      value: `−${workerDiscountPercent}%`,
    },
  ];
  return facts.filter((fact) => fact !== false);
}
