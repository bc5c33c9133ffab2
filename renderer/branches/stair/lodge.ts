import { HELPS, type FeatureId } from '../../../shared/branches/content/helps';
import type { Step } from '../../../shared/branches/stair/climb';
import type { StairView } from '../../../shared/branches/stair/view';
import type { ProducerId } from '../../../shared/kitchen/content/items';
import { drawLodgeWindow, drawLogWall } from '../../art/branches/twists/lodge-stair';
import { imageUrl } from '../../art/drawing';
import { create, part, stamp } from '../../ui/dom';
import { itemUrl } from '../../ui/items';
import { keyedList, type Row } from '../../ui/keyed-list';
import { createPicture, lendDrawing } from '../../ui/pictures';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import { dragBetweenSpots } from '../twists/drag';
import type { Hands } from './hands';
import { mountLobby } from './lobby';
import './lodge.css';
import html from './lodge.html?raw';
import { featureUrl } from './pictures';
import { createTread, type Tread } from './tread';
import { describeFeature } from './words';

/** The stair and the hall beneath it. A drag's spots are the steps' indexes, the machines in the hall, and the hall. */
export function mountLodge(root: HTMLElement, hands: Hands) {
  const element = root.appendChild(stamp(html));
  const stairway = part(element, '.lodge__steps');
  let latest: StairView | undefined;
  lendDrawing(element, '--logs', drawLogWall());
  part(element, '.lodge__window', HTMLImageElement).src = imageUrl(drawLodgeWindow());
  const showTreads = keyedList<Tread>(
    stairway,
    ({ index }) => index,
    (tread) => createTread(tread, hands),
  );
  const showNotices = keyedList<FeatureId>(part(element, '.lodge__notices'), String, createNotice);
  const roving = roveAmong(stairway, '.tread__stand');
  const showLobby = mountLobby(element, hands, roving.focus);

  const stepAt = (spot: string) => (Number.isInteger(Number(spot)) ? Number(spot) : null);
  const machineAt = (spot: string) =>
    latest?.steps[Number(spot)]?.producer ?? latest?.inTheHall.find((id) => id === spot);
  dragBetweenSpots(element, {
    pictureAt(spot) {
      const machine = machineAt(spot);
      return machine ? itemUrl(machine) : null;
    },
    drop(from, to) {
      const machine = machineAt(from);
      if (machine) hands.move(machine, stepAt(to));
    },
  });

  return (view: StairView, held: ProducerId | null): void => {
    latest = view;
    const { steps, plainShares } = view;
    element.classList.toggle('lodge--holding', held !== null);
    stairway.style.setProperty('--steps', String(steps.length));
    showTreads(
      steps.map((step, index) => ({
        step,
        index,
        passing: reachOf(steps[index - 1]),
        isTop: index === steps.length - 1,
        isHeld: held !== null && step.producer === held,
        share: step.producer ? plainShares[step.producer] : 0,
      })),
    );
    roving.refresh();
    showNotices(steps.flatMap(({ feature }) => feature ?? []));
    showLobby(view, held);
  };
}

function reachOf(step: Step | undefined): number {
  return step?.producer && HELPS[step.producer].reachesTwo ? step.gives : 0;
}

function createNotice(feature: FeatureId): Row<FeatureId> {
  const element = create('li', 'lodge__notice');
  element.append(createPicture('lodge__notice-picture', featureUrl(feature)), say(describeFeature(feature)));
  return { element, update() {} };
}
