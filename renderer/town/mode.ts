import type { CharacterId } from '../../shared/cafe/content/characters';
import type { DistrictsScenery } from '../../shared/districts/scenery';
import type { TownReplies } from '../../shared/game/queries';
import type { LandmarksScenery } from '../../shared/landmarks/scenery';
import type { HomeOption } from '../../shared/regulars/homes/previews';
import type { RegularsScenery } from '../../shared/regulars/scenery';
import type { Said } from '../../shared/text/phrase';
import type { BuildingType } from '../../shared/town/content/catalogue';
import { findAt, type Lot } from '../../shared/town/lots';
import type { Plan } from '../../shared/town/plans';
import type { LotRating } from '../../shared/town/preview';
import type { TownQuery } from '../../shared/town/queries';
import type { TownView } from '../../shared/town/view';
import type { BuildingDetails, BuildingView } from '../../shared/town/views/buildings';
import type { Visit } from '../../shared/town/views/friends';
import { repeatedQuestion } from './questions';

/** What the player is doing. A building being aimed follows the pointer until it is `pinned` to a lot. */
export type Mode =
  | { doing: 'looking' }
  | { doing: 'inspecting' | 'selling'; id: number }
  | { doing: 'placing'; building: BuildingType; pinned: Lot | null }
  | { doing: 'moving'; id: number; pinned: Lot | null }
  | { doing: 'housing'; who: CharacterId; home: number | null }
  | { doing: 'visiting'; visit: Visit };

/** All that the map and the panels are drawn from. */
export interface Situation {
  view: TownView;
  mode: Mode;
  /** The lot under the pointer or the keyboard's cursor. */
  pointed: Lot | null;
  details: Said<BuildingDetails> | null;
  preview: Said<TownReplies['preview']> | null;
  ratings: LotRating[];
  /** Null until the regulars have been met. */
  regulars: RegularsScenery | null;
  /** Null until districts have been met. */
  districts: DistrictsScenery | null;
  /** Null until landmarks have been met. */
  landmarks: LandmarksScenery | null;
  /** Where the regular being housed could live. */
  homes: HomeOption[] | null;
}

const UNRATED: LotRating[] = [];

/** The building being inspected, moved or sold. */
export function chosenBuilding({ buildings }: TownView, mode: Mode): BuildingView | undefined {
  return 'id' in mode ? buildings.find(({ id }) => id === mode.id) : undefined;
}

/** The lot that a building being placed or moved is over. */
export function aimOf(mode: Mode, pointed: Lot | null): Lot | null {
  return 'pinned' in mode ? (mode.pinned ?? pointed) : null;
}

export function planOf({ view, mode, pointed }: Pick<Situation, 'view' | 'mode' | 'pointed'>): Plan | null {
  if (mode.doing === 'selling') return { type: 'sell', id: mode.id };
  const aim = aimOf(mode, pointed);
  if (aim && mode.doing === 'placing') {
    const [{ building }, old] = [mode, findAt(view.buildings, aim)];
    return old ? { type: 'replace', id: old.id, building } : { type: 'place', building, x: aim.x, y: aim.y };
  }
  if (aim && mode.doing === 'moving') return { type: 'move', id: mode.id, x: aim.x, y: aim.y };
  return null;
}

/** Whether these lots are rated for a worker that the building has yet to get. */
export function needWorker(ratings: LotRating[]): boolean {
  return ratings.some(({ untilManned }) => untilManned !== null);
}

/** Asks main whatever the mode needs to know, and calls `onAnswer` when there is more to draw. */
export function followSituation(onAnswer: () => void) {
  const askDetails = repeatedQuestion<{ type: 'building'; id: number }>(onAnswer);
  const askPreview = repeatedQuestion<{ type: 'preview'; plan: Plan }>(onAnswer);
  const askRatings = repeatedQuestion<NonNullable<ReturnType<typeof ratingsQuery>>>(onAnswer);
  const askHomes = repeatedQuestion<{ type: 'homes'; who: CharacterId }>(onAnswer);

  return ({
    view,
    mode,
    pointed,
    regulars,
    districts,
    landmarks,
  }: Pick<Situation, 'view' | 'mode' | 'pointed' | 'regulars' | 'districts' | 'landmarks'>): Situation => {
    const plan = planOf({ view, mode, pointed });
    const id = 'id' in mode ? mode.id : null;
    const details = askDetails(id === null ? null : { type: 'building', id }, view.revision);
    return {
      view,
      mode,
      pointed,
      details: details?.building.id === id ? details : null,
      preview: askPreview(plan && { type: 'preview', plan }, `${view.revision} ${view.coins}`),
      ratings: askRatings(ratingsQuery(mode), view.revision) ?? UNRATED,
      regulars,
      districts,
      landmarks,
      homes: askHomes(mode.doing === 'housing' ? { type: 'homes', who: mode.who } : null, view.revision),
    };
  };
}

export function ratingsQuery(mode: Mode): Extract<TownQuery, { type: 'lotsToPlace' | 'lotsToMove' }> | null {
  if (mode.doing === 'placing') return { type: 'lotsToPlace', building: mode.building };
  return mode.doing === 'moving' ? { type: 'lotsToMove', id: mode.id } : null;
}
