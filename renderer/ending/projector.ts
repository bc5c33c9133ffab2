import type { Passage, ShotId } from '../../shared/ending/content/passage';
import type { EndingView } from '../../shared/game/ending';
import { setAttribute } from '../ui/dom';
import { mountAccounts } from './shots/accounts';
import { mountMorning, mountNight } from './shots/bedroom';
import { mountCake } from './shots/cake';
import { mountParty } from './shots/party';
import { mountKitchen, mountMoon, mountStreet } from './shots/places';
import { mountPostcards } from './shots/postcards';
import { mountTown, mountWindow } from './shots/town';
import { createTableau, type Moment, type Shot } from './tableau';

const SHOTS: { [Id in ShotId]: Shot<Id> } = {
  moon: mountMoon,
  shops: mountPostcards,
  town: mountTown,
  party: mountParty,
  cake: mountCake,
  accounts: mountAccounts,
  kitchen: mountKitchen,
  window: mountWindow,
  night: mountNight,
  street: mountStreet,
  morning: mountMorning,
};

/** Shows one shot at a time, or none. Each is made while the one before is showing, so that it fades in whole. */
export function mountProjector(root: HTMLElement, view: EndingView, passages: readonly Passage[]) {
  const made = new Map<ShotId, { tableau: HTMLElement; show: (moment: Moment) => void }>();

  function setUp(moment: Moment): HTMLElement {
    const shot = made.get(moment.shot) ?? make(moment.shot);
    setAttribute(shot.tableau, 'data-cue', moment.cue);
    shot.show(moment);
    return shot.tableau;
  }

  function make(id: ShotId) {
    const tableau = root.appendChild(createTableau(id));
    // A shot is only ever given its own moments, but the compiler cannot follow that.
    const shot = { tableau, show: (SHOTS[id] as Shot<ShotId>)(tableau, view) };
    made.set(id, shot);
    return shot;
  }

  return (moment: Moment | undefined): void => {
    const shown = moment && setUp(moment);
    for (const { tableau } of made.values()) tableau.classList.toggle('tableau--shown', tableau === shown);
    const next = moment && passages[passages.findLastIndex(({ shot }) => shot === moment.shot) + 1];
    if (next && !made.has(next.shot)) setUp({ ...next, at: 0 });
  };
}
