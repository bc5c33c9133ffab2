import { BUILDINGS } from '../../shared/town/content/catalogue';
import type { TownEvent } from '../../shared/town/events';
import type { TownView } from '../../shared/town/view';
import { ICONS } from '../art/icons';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { showAmount } from '../ui/numbers';
import { showToast } from '../ui/toast';
import type { TownMap } from './map/town-map';
import { thumbnailUrl } from './pictures';
import { ASSIGNED, BUILT, MOVED, PRESTIGE, SOLD, WELCOMED } from './sounds';
import { lotName, signed, signedBriefly } from './words';

const MOST_FLOATING = 10;

/** The sound, motion and words that answer each event. */
export function reactTo(event: TownEvent, view: TownView, map: TownMap): void {
  const nameOf = (worker: number) => view.workers.find(({ id }) => id === worker)?.name ?? 'A worker';
  switch (event.type) {
    case 'buildingPlaced':
    case 'buildingMoved':
      playSound(event.type === 'buildingPlaced' ? BUILT : MOVED);
      map.land(event.id);
      return announce(`The ${BUILDINGS[event.building].name} stands on ${lotName(event)}.`);
    case 'buildingSold':
      playSound(SOLD);
      map.float(event, `${signed(event.coins)} coins`);
      return announce(`The ${BUILDINGS[event.building].name} is sold for ${showAmount(event.coins)} coins.`);
    case 'workerHired':
      playSound(WELCOMED);
      return announce(`${nameOf(event.id)} is hired.`);
    case 'workerAssigned':
      playSound(ASSIGNED);
      if (event.building !== null) map.land(event.building);
      return announce(`${nameOf(event.id)} is ${event.building === null ? 'on the bench' : 'at work'}.`);
    case 'bestAssigned':
      playSound(ASSIGNED);
      return showToast({
        picture: ICONS.star,
        text:
          event.gain > 0
            ? `Everyone has found a place: ${signed(event.gain)} prestige a round.`
            : 'No better assignment was found.',
      });
    case 'roundsPlayed':
      return event.prestige > 0 ? showTakings(view, map, event.rounds) : undefined;
    case 'townLevelReached':
      for (const type of event.unlocked) {
        showToast({ title: BUILDINGS[type].name, text: 'New at this level.', picture: thumbnailUrl(type) });
      }
      return;
    case 'postcardAdded':
      playSound(WELCOMED);
      return showToast({
        title: event.name,
        text: `${event.replaced ? 'Its postcard is up to date.' : 'It is on your leaderboard.'}${event.coins > 0 ? ` It came with ${showAmount(event.coins)} coins.` : ''}`,
      });
  }
}

/** The busiest buildings each let go of what they made. */
export function showTakings({ buildings }: TownView, map: TownMap, rounds = 1): void {
  playSound(PRESTIGE);
  buildings
    .filter(({ prestige }) => prestige > 0)
    .sort((first, second) => second.prestige - first.prestige)
    .slice(0, MOST_FLOATING)
    .forEach((building, index) => map.float(building, signedBriefly(building.prestige * rounds), index * 50));
}
