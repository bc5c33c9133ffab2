import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { findAt, type Lot } from '../../../shared/town/content/lots';
import type { Forecast, LotRating } from '../../../shared/town/preview';
import type { BuildingView } from '../../../shared/town/views/buildings';
import type { Visit } from '../../../shared/town/views/friends';
import { showAmount } from '../../ui/numbers';
import { chosenBuilding, type Situation } from '../mode';
import { STATUS_NAMES, signedBriefly, toneOf } from '../words';

/** A building on the map. A friend's has no figures. */
export type Landmark = Visit['buildings'][number] & Partial<Pick<BuildingView, 'filled' | 'prestige'>>;

export interface Tag extends Lot {
  text: string;
  tone: 'good' | 'bad' | 'own' | 'best' | 'plain';
}

/** What the map shows. */
export interface Scene {
  mapSize: number;
  /** As the town stands. */
  built: readonly Landmark[];
  /** As a plan would leave it. */
  drawn: readonly Landmark[];
  /** The building whose area of effect is shown. */
  subject: Landmark | null;
  /** Whether the subject is only a plan. */
  ghost: boolean;
  /** The most important last. */
  tags: Tag[];
  ratings: LotRating[];
}

const MOST_BEST_LOTS = 4;

export function sceneOf({ view, mode, pointed, details, preview, ratings }: Situation): Scene {
  const { mapSize, buildings: built } = mode.doing === 'visiting' ? mode.visit : view;
  const still: Scene = { mapSize, built, drawn: built, subject: null, ghost: false, tags: [], ratings };
  if (mode.doing === 'looking' || mode.doing === 'visiting')
    return { ...still, tags: nameTag(built, pointed) };
  if (mode.doing === 'inspecting') {
    const subject = chosenBuilding(view, mode) ?? null;
    const affected = details?.affects.map((lot): Tag => ({ ...lot, text: '', tone: 'good' })) ?? [];
    const own = nameTag(built, subject).map((tag): Tag => ({ ...tag, tone: 'own' }));
    const hovered = nameTag(built, pointed).filter((lot) => !findAt(own, lot));
    return { ...still, subject, tags: [...affected, ...own, ...hovered] };
  }
  if (!preview?.possible) return { ...still, tags: bestLots(ratings) };

  const forecast = preview.onceManned ?? preview.result;
  const subject = forecast.subject?.building ?? chosenBuilding(view, mode) ?? null;
  const changed = new Map(
    [...built, ...forecast.changes.map(({ after }) => after)].map((building) => [building.id, building]),
  );
  if (subject) changed.set(subject.id, subject);
  const best = bestLots(ratings);
  const tags = forecastTags(forecast, best);
  return {
    ...still,
    drawn: [...changed.values()],
    subject,
    ghost: true,
    tags: [...best.filter((lot) => !findAt(tags, lot)), ...tags],
  };
}

function nameTag(buildings: readonly Landmark[], pointed: Lot | null): Tag[] {
  const building = pointed && findAt(buildings, pointed);
  if (!building) return [];
  const { x, y, type, status, prestige } = building;
  const state =
    status === 'unmanned' || prestige === undefined
      ? STATUS_NAMES[status]
      : `${showAmount(prestige)} a round`;
  return [{ x, y, text: `${BUILDINGS[type].name}\n${state}`, tone: 'plain' }];
}

/** Only worth marking when few lots share the top score. */
function bestLots(ratings: LotRating[]): Tag[] {
  const best = Math.max(...ratings.map(({ gain }) => gain));
  const lots = ratings.filter(({ gain }) => gain === best);
  if (best <= 0 || lots.length > MOST_BEST_LOTS || lots.length === ratings.length) return [];
  return lots.map(({ x, y }) => ({ x, y, text: 'Best', tone: 'best' }));
}

function forecastTags({ subject, changes }: Forecast, best: Lot[]): Tag[] {
  const sizeOf = ({ before, after }: Forecast['changes'][number]) =>
    Math.abs(after.prestige - before.prestige);
  const smallestFirst = changes.toSorted((first, second) => sizeOf(first) - sizeOf(second));
  const tags = smallestFirst.map(({ before, after }): Tag => {
    const gains = [after.prestige - before.prestige, after.range - before.range, after.slots - before.slots];
    const lines = gains.flatMap((gain, index) =>
      gain === 0 ? [] : `${['', 'Range ', 'Slots '][index]}${signedBriefly(gain)}`,
    );
    return {
      x: after.x,
      y: after.y,
      text: lines.join('\n') || 'Swaps',
      tone: toneOf(gains.find(Boolean) ?? 0) ?? 'plain',
    };
  });
  if (!subject) return tags;
  const { x, y, prestige } = subject.building;
  const praise = findAt(best, { x, y }) ? 'Best lot\n' : '';
  return [...tags, { x, y, text: `${praise}Makes ${signedBriefly(prestige).slice(1)}`, tone: 'own' }];
}
