import { msgFor, type Phrase, type Said } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import type { Lot } from '../../../shared/town/lots';
import type { Preview } from '../../../shared/town/preview';
import type { TownView } from '../../../shared/town/view';
import { workerName } from '../../../shared/town/words/names';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { aimOf, chosenBuilding, type Mode, type Situation } from '../mode';
import { mountFacts } from '../parts/facts';
import { thumbnailUrl } from '../pictures';
import { lotName, noRoom, showSigned, toneOf } from '../words';
import { buildingChanges, townChanges } from './changes';
import './planner.css';
import html from './planner.html?raw';
import { mountExplanation } from './explanation';

/** What placing, moving or selling a building would do, before it is done. */
export function createPlanner(controls: Controls) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.planner__${name}`);
  const drawTotals = mountFacts(find('totals'));
  const drawOthers = mountFacts(find('others'));
  const drawExplanation = mountExplanation(find('explanation'));
  onPress(find('cancel'), controls.cancel);
  onPress(find('sell'), controls.confirm);

  function drawOutcome(preview: Said<Preview> | null, view: TownView): void {
    const forecast = preview?.possible ? (preview.onceManned ?? preview.result) : null;
    setText(find('refusal'), preview?.possible === false ? preview.refusal : '');
    setShown(find('outcome'), forecast !== null);
    drawExplanation(forecast?.subject ?? null);
    drawOthers(forecast ? buildingChanges(forecast) : []);
    if (!forecast || !preview?.possible) return;

    const gain = forecast.prestigePerRound.after - forecast.prestigePerRound.before;
    setText(find('gain'), showSigned(gain));
    setAttribute(find('gain'), 'class', `planner__gain planner__gain--${toneOf(gain) ?? 'plain'}`);
    const worker = preview.onceManned?.worker;
    setShown(find('proviso'), preview.onceManned !== null);
    setText(
      find('proviso'),
      worker
        ? say('Once {worker} works here.', { worker: workerName(worker) })
        : say('Once a beginner works here. Your bench is empty.'),
    );
    drawTotals(townChanges(preview, view));
  }

  function update(situation: Situation): void {
    const { view, mode, pointed, preview, details } = situation;
    const building = chosenBuilding(view, mode);
    const type = mode.doing === 'placing' ? mode.building : building?.type;
    if (!type) return;

    setPicture(part(element, '.panel__picture', HTMLImageElement), thumbnailUrl(type, building?.id));
    setText(find('title'), titleFor(mode, BUILDINGS[type].name, aimOf(mode, pointed)));
    setText(find('prompt'), promptFor(situation));
    setShown(find('sell'), mode.doing === 'selling');
    setText(
      find('sell'),
      details ? say('Sell for {coins}', { coins: details.refund }) : say(msgFor('a building', 'Sell')),
    );
    drawOutcome(preview, view);
  }

  return { element, update };
}

function titleFor({ doing }: Mode, building: Phrase, aim: Lot | null): string {
  if (doing === 'selling') return say('Sell the {building}', { building });
  if (!aim)
    return doing === 'placing'
      ? say('New {building}', { building })
      : say('Move the {building}', { building });
  const lot = lotName(aim);
  return doing === 'placing'
    ? say('New {building}: {lot}', { building, lot })
    : say('Move the {building}: {lot}', { building, lot });
}

function promptFor({ view, mode, ratings }: Situation): string {
  if (!('pinned' in mode))
    return chosenBuilding(view, mode)?.status === 'manned'
      ? say('Its workers go back to the bench.')
      : say('Nobody works here.');
  if (mode.pinned) return say('Press the green check mark, or try another lot.');
  if (mode.doing === 'moving') return say('Click a lot, or a building to swap with. Moving is free.');
  if (view.emptyLots === 0) return noRoom(view);
  const lotsDiffer = new Set(ratings.map(({ gain }) => gain)).size > 1;
  return lotsDiffer ? say('Click an empty lot. The more golden, the better.') : say('Click an empty lot.');
}
