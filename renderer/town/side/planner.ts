import { BUILDINGS } from '../../../shared/town/content/catalogue';
import type { Preview } from '../../../shared/town/preview';
import type { TownView } from '../../../shared/town/view';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { setPicture } from '../../ui/pictures';
import type { Controls } from '../controls';
import { aimOf, chosenBuilding, type Situation } from '../mode';
import { mountFacts } from '../parts/facts';
import { thumbnailUrl } from '../pictures';
import { lotName, noRoom, signed, toneOf } from '../words';
import { buildingChanges, townChanges } from './changes';
import './planner.css';
import html from './planner.html?raw';
import { mountReckoning } from './reckoning';

/** What placing, moving or selling a building would do, before it is done. */
export function createPlanner(controls: Controls) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.planner__${name}`);
  const drawTotals = mountFacts(find('totals'));
  const drawOthers = mountFacts(find('others'));
  const drawReckoning = mountReckoning(find('reckoning'));
  onPress(find('cancel'), controls.cancel);
  // It lies where Sell did, so a double click must not reach it.
  onPress(find('sell'), ({ detail }) => detail < 2 && controls.confirm());

  function drawOutcome(preview: Preview | null, view: TownView): void {
    const forecast = preview?.possible ? (preview.onceManned ?? preview.result) : null;
    setText(find('refusal'), preview?.possible === false ? preview.refusal : '');
    setShown(find('outcome'), forecast !== null);
    drawReckoning(forecast?.subject ?? null);
    drawOthers(forecast ? buildingChanges(forecast) : []);
    if (!forecast || !preview?.possible) return;

    const gain = forecast.prestigePerRound.after - forecast.prestigePerRound.before;
    setText(find('gain'), signed(gain));
    setAttribute(find('gain'), 'class', `planner__gain planner__gain--${toneOf(gain) ?? 'plain'}`);
    const worker = view.workers.find(({ id }) => id === preview.onceManned?.worker);
    setShown(find('proviso'), preview.onceManned !== null);
    setText(
      find('proviso'),
      worker ? `Once ${worker.name} works here.` : 'Once a beginner works here. Your bench is empty.',
    );
    drawTotals(townChanges(preview, view));
  }

  function update(situation: Situation): void {
    const { view, mode, pointed, preview, details } = situation;
    const building = chosenBuilding(view, mode);
    const type = mode.doing === 'placing' ? mode.building : building?.type;
    if (!type) return;
    const aim = aimOf(mode, pointed);
    const verb = mode.doing === 'placing' ? 'New' : mode.doing === 'moving' ? 'Move the' : 'Sell the';
    setPicture(part(element, '.panel__picture', HTMLImageElement), thumbnailUrl(type, building?.id));
    setText(find('title'), `${verb} ${BUILDINGS[type].name}${aim ? `: ${lotName(aim)}` : ''}`);
    setText(find('prompt'), promptFor(situation));
    setShown(find('sell'), mode.doing === 'selling');
    setText(find('sell'), details ? `Sell for ${showAmount(details.refund)}` : 'Sell');
    drawOutcome(preview, view);
  }

  return { element, update };
}

function promptFor({ view, mode, ratings }: Situation): string {
  if (!('pinned' in mode))
    return chosenBuilding(view, mode)?.status === 'manned'
      ? 'Its workers go back to the bench.'
      : 'Nobody works here.';
  if (mode.pinned) return 'Press the green check mark, or try another lot.';
  if (mode.doing === 'moving') return 'Click a lot, or a building to swap with. Moving is free.';
  if (view.emptyLots === 0) return noRoom(view);
  const lotsDiffer = new Set(ratings.map(({ gain }) => gain)).size > 1;
  return `Click an empty lot.${lotsDiffer ? ' The more golden, the better.' : ''}`;
}
