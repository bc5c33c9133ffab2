import { findAt, isSameLot, type Lot } from '../../shared/town/lots';
import { chosenBuilding, type Mode, type Situation } from './mode';

/** What the map's gestures and the Town's keys mean in each mode. Each answers with the mode that follows. */

export function afterPick({ view, mode, homes }: Situation, lot: Lot | null): Mode {
  if (mode.doing === 'visiting') return mode;
  const occupant = lot && findAt(view.buildings, lot);
  if (mode.doing === 'placing') return { ...mode, pinned: occupant?.type === mode.building ? null : lot };
  if (mode.doing === 'moving') return { ...mode, pinned: occupant?.id === mode.id ? null : lot };
  if (mode.doing === 'housing' && occupant && findAt(homes ?? [], occupant))
    return { ...mode, home: occupant.id };
  return occupant ? { doing: 'inspecting', id: occupant.id } : { doing: 'looking' };
}

/** A building put back where it stood has not moved. */
export function afterDrop(situation: Situation, lot: Lot | null): Mode {
  const { view, mode } = situation;
  const isHome = mode.doing === 'moving' && lot !== null && findAt(view.buildings, lot)?.id === mode.id;
  return isHome ? afterCancel(mode) : afterPick(situation, lot);
}

/** Null when the drag pans instead. Zoomed in, there may be no bare ground to pan by, so only the chosen building lifts. */
export function afterLift({ view, mode }: Situation, lot: Lot | null, zoomed: boolean): Mode | null {
  if (!lot || mode.doing === 'visiting') return null;
  if ('pinned' in mode) {
    const isOnGhost = mode.pinned !== null && isSameLot(mode.pinned, lot);
    return zoomed && !isOnGhost ? null : { ...mode, pinned: null };
  }
  const id = findAt(view.buildings, lot)?.id;
  const isChosen = 'id' in mode && mode.id === id;
  return id !== undefined && (isChosen || !zoomed) ? { doing: 'moving', id, pinned: null } : null;
}

export function afterCancel(mode: Mode): Mode {
  return mode.doing === 'moving' || mode.doing === 'selling'
    ? { doing: 'inspecting', id: mode.id }
    : { doing: 'looking' };
}

/** The building that a key acts on: the one under the keyboard's `cursor`, or the chosen one when that is off the map. */
export function buildingForKeys({ view, mode }: Situation, cursor: Lot | null): number | undefined {
  if (mode.doing !== 'looking' && mode.doing !== 'inspecting') return undefined;
  return (cursor ? findAt(view.buildings, cursor) : chosenBuilding(view, mode))?.id;
}

export function afterKey(mode: Mode, key: string, id: number | undefined): Mode | null {
  if (key === 'escape') return mode.doing === 'looking' ? null : afterCancel(mode);
  if (id === undefined) return null;
  if (key === 'm') return { doing: 'moving', id, pinned: null };
  return key === 'delete' || key === 'backspace' ? { doing: 'selling', id } : null;
}
