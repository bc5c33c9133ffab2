import type { Scenery } from '../../../shared/game/scenery';
import { ITEMS } from '../../../shared/kitchen/content/items';
import type { StatsView } from '../../../shared/kitchen/views/types';
import { describeEffects } from '../../../shared/kitchen/words/effects';
import { asDuration, msgFor } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawUpgrade } from '../../art/kitchen/icons';
import { create, part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { showAmount, showFraction } from '../../ui/numbers';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';
import { attachTip } from '../../ui/tip';
import { upgradeNamed } from '../parts/upgrade-named';
import { asFactor, asPercent } from '../parts/wording';
import { mountChart } from './chart';
import './stats.css';
import html from './stats.html?raw';
import { systemTotals } from './system-totals';

type Cells = string[];

export const STATS_SCREEN: SystemScreen<'stats'> = {
  title: msgFor('statistics', 'Stats'),
  size: 'large',
  mount: (body) => ({ update: mountStats(body) }),
};

function mountStats(root: HTMLElement): (stats: StatsView, scenery: Scenery) => void {
  const page = root.appendChild(stamp(html));
  const list = (selector: string, createRow: (cells: Cells) => Row<Cells>, keyCells = 1) =>
    keyedList<Cells>(part(page, selector), (cells) => cells.slice(0, keyCells).join(), createRow);
  const showTotals = list('.stats__totals', () =>
    textRow(create('div', 'card card--inset stats__total'), ['dt', 'dd']),
  );
  const showProducers = list('.stats__producers', tableRow);
  const showBonuses = list('.stats__bonuses', tableRow, 3);
  const benefits = part(page, '.stats__benefits');
  const showBenefits = list('.stats__benefit-list', () =>
    textRow(create('div', 'stats__benefit'), ['dt', 'dd']),
  );
  const showShelf = keyedList<string>(part(page, '.stats__shelf'), (id) => id, ownedUpgrade);
  const shelfTitle = part(page, '.stats__shelf-title');
  const showChart = mountChart(part(page, '.stats__chart'));

  return (stats, scenery) => {
    showTotals([
      [say('Donuts ever made'), showAmount(stats.lifetimeDonuts)],
      [say('In this Kitchen'), showAmount(stats.donutsThisKitchen)],
      [say('Made by hand'), showAmount(stats.handmadeDonuts)],
      [say(msgFor('a total in Stats', 'Clicks')), showAmount(stats.clicks)],
      [say('Career so far'), say(asDuration(stats.careerSeconds))],
      [say('Time in this Kitchen'), say(asDuration(stats.kitchenSeconds))],
      [say('Golden donuts caught'), showAmount(stats.goldenDonutsCaught)],
      [say(msgFor('a total in Stats', 'Retirements')), showAmount(stats.retirements)],
      ...systemTotals(scenery),
    ]);
    showChart(stats.history);
    showProducers(
      stats.producers.map(({ id, donutsPerSecond, share }) => [
        say(ITEMS[id].plural),
        showFraction(donutsPerSecond, 1),
        say(asPercent(share)),
      ]),
    );
    showBonuses(
      stats.bonuses.map(({ source, target, factor }) => [say(source), say(target), say(asFactor(factor))]),
    );
    setShown(benefits, stats.benefits.length > 0);
    showBenefits(stats.benefits.map(({ source, does }) => [say(source), say(does)]));
    setText(shelfTitle, say('Upgrades owned: {count}', { count: stats.ownedUpgrades.length }));
    showShelf(stats.ownedUpgrades);
  };
}

function textRow(element: HTMLElement, tags: (keyof HTMLElementTagNameMap)[]): Row<Cells> {
  const cells = tags.map((tag) => element.appendChild(create(tag, '')));
  return { element, update: (texts) => cells.forEach((cell, index) => setText(cell, texts[index] ?? '')) };
}

function tableRow(): Row<Cells> {
  return textRow(create('tr', ''), ['td', 'td', 'td']);
}

function ownedUpgrade(id: string): Row<string> {
  const { name, line, picture, effects } = upgradeNamed(id);
  const element = create('li', '');
  const image = element.appendChild(create('img', 'stats__upgrade'));
  image.src = imageUrl(drawUpgrade(picture));
  image.alt = say(name);
  attachTip(image, () => ({ title: say(name), lines: [say(describeEffects(effects))], aside: say(line) }));
  return { element, update() {} };
}
