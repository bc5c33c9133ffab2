import { BUILDINGS } from '../../../shared/town/content/catalogue';
import type { Preview } from '../../../shared/town/preview';
import type { TownView } from '../../../shared/town/view';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { setPicture } from '../../ui/pictures';
import type { Controls } from '../controls';
import { aimOf, type Mode, type Situation } from '../mode';
import { mountFacts } from '../parts/facts';
import { thumbnailUrl } from '../pictures';
import { lotName, signed, toneOf } from '../words';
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

  function update({ view, mode, pointed, preview, details, ratings }: Situation): void {
    const type = mode.doing === 'placing' ? mode.building : details?.building.type;
    if (!type) return;
    const aim = aimOf(mode, pointed);
    const verb = mode.doing === 'placing' ? 'New' : mode.doing === 'moving' ? 'Move the' : 'Sell the';
    setPicture(part(element, '.panel__picture', HTMLImageElement), thumbnailUrl(type, details?.building.id));
    setText(find('title'), `${verb} ${BUILDINGS[type].name}${aim ? `: ${lotName(aim)}` : ''}`);
    setText(find('prompt'), promptFor(mode, new Set(ratings.map(({ gain }) => gain)).size > 1));
    setShown(find('sell'), mode.doing === 'selling');
    setText(find('sell'), `Sell for ${showAmount(details?.refund ?? 0)}`);
    drawOutcome(preview, view);
  }

  return { element, update };
}

function promptFor(mode: Mode, lotsDiffer: boolean): string {
  if (!('pinned' in mode)) return 'Its workers go back to the bench.';
  if (mode.pinned) return 'Press the green check mark, or try another lot.';
  if (mode.doing === 'moving') return 'Click a lot, or a building to swap with. Moving is free.';
  return `Click an empty lot.${lotsDiffer ? ' The more golden, the better.' : ''}`;
}
