import { msgFor, type Phrase } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { findAt } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { currentSettings } from '../../ui/settings';
import type { Controls } from '../controls';
import { watchForChange } from '../map/watch';
import { aimOf, chosenBuilding, needWorker, type Situation } from '../mode';
import { thumbnailUrl } from '../pictures';
import { noRoom } from '../words';
import { mountOutcome } from './outcome';
import { abridged, outcomesOf, type Outcome } from './outcomes';
import './planner.css';
import html from './planner.html?raw';

/** What placing, replacing, moving or selling a building would do, before it is done. */
export function createPlanner(controls: Controls) {
  const element = stamp(html);
  const find = (name: string) => part(element, `.planner__${name}`);
  const drawSure = mountOutcome(part(element, '.panel__body'), 'sure');
  const drawHoped = mountOutcome(part(element, '.panel__body'), 'hoped');
  const isOtherPreview = watchForChange();
  onPress(find('cancel'), controls.cancel);
  onPress(find('sell'), controls.confirm);

  function update(situation: Situation): void {
    const { view, mode, preview, details } = situation;
    const building = chosenBuilding(view, mode);
    const type = mode.doing === 'placing' ? mode.building : building?.type;
    if (!type) return;

    setPicture(part(element, '.panel__picture', HTMLImageElement), thumbnailUrl(type, building?.id));
    setText(find('title'), titleFor(situation, BUILDINGS[type].name));
    setText(find('prompt'), promptFor(situation));
    setShown(find('sell'), mode.doing === 'selling');
    setText(
      find('sell'),
      details ? say('Sell for {coins}', { coins: details.refund }) : say(msgFor('a building', 'Sell')),
    );
    setText(find('refusal'), preview?.possible === false ? preview.refusal : '');
    const isPassing = 'pinned' in mode && !mode.pinned;
    if (!isOtherPreview(preview, view.revision, view.coins, isPassing, currentSettings())) return;
    const outcomes = preview?.possible ? outcomesOf(preview, view) : null;
    const show = (outcome: Outcome | null = null) => (outcome && isPassing ? abridged(outcome) : outcome);
    drawSure(show(outcomes?.sure));
    drawHoped(show(outcomes?.hoped));
  }

  return { element, update };
}

function titleFor({ view, mode, pointed }: Situation, building: Phrase): string {
  const { doing } = mode;
  const aim = aimOf(mode, pointed);
  if (doing === 'selling') return say('Sell the {building}', { building });
  if (!aim)
    return doing === 'placing'
      ? say('New {building}', { building })
      : say('Move the {building}', { building });
  const lot = lotName(aim);
  const other = findAt(view.buildings, aim);
  if (mode.doing === 'moving' && other && other.id !== mode.id)
    return say('Swap the {building} with the {other} on {lot}', {
      building,
      other: BUILDINGS[other.type].name,
      lot,
    });
  if (mode.doing === 'placing' && other && other.type !== mode.building)
    return say('{building} in place of the {other} on {lot}', {
      building,
      other: BUILDINGS[other.type].name,
      lot,
    });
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
  if (!lotsDiffer) return say('Click an empty lot, or a building to replace.');
  return needWorker(ratings)
    ? say('Click an empty lot. The more golden, the better once it is manned.')
    : say('Click an empty lot. The more golden, the better.');
}
