import { districtName } from '../../../shared/districts/words/names';
import type { Standing } from '../../../shared/landmarks/content/stages';
import { WISHES } from '../../../shared/regulars/content/wishes';
import type { HomeOption } from '../../../shared/regulars/homes/previews';
import type { Family } from '../../../shared/town/content/building';
import { msgFor, type Said } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { distance, findAt, type Lot } from '../../../shared/town/lots';
import type { Forecast } from '../../../shared/town/forecast';
import type { LotRating } from '../../../shared/town/preview';
import type { BuildingView } from '../../../shared/town/views/buildings';
import type { Visit } from '../../../shared/town/views/friends';
import { signed } from '../../../shared/town/words/numbers';
import { lotName } from '../../../shared/town/words/lots';
import { layOutDistricts, type MapDistrict } from '../../districts/paved';
import { say } from '../../ui/say';
import { showWishesMet } from '../homes/words';
import { chosenBuilding, needWorker, type Situation } from '../mode';
import { showCompactly, showSignedBriefly, STATUS_NAMES, toneOf } from '../words';

/** A building on the map. A friend's has no figures. */
export type MapBuilding = Visit['buildings'][number] & Partial<Pick<BuildingView, 'filled' | 'prestige'>>;

export interface Tag extends Lot {
  text: string;
  tone: 'good' | 'bad' | 'own' | 'best' | 'plain' | 'lit' | 'district' | 'figure' | 'helped' | 'deciding';
  /** True only once the building being bought has a worker. */
  hoped?: boolean;
  /** A district's, whose colour it takes. */
  family?: Family;
}

/** The town on the map, as it stands. */
export interface Setting {
  mapSize: number;
  built: readonly MapBuilding[];
  /** Left out until the player has met them. */
  districts?: readonly MapDistrict[] | undefined;
  /** None until the player has met them. A friend's town has only those that stand. */
  landmarks: readonly Standing[];
}

/** What the map shows of what the player is doing. */
export interface Scene extends Setting {
  /** As a plan would leave them. */
  drawn: readonly MapBuilding[];
  /** The building whose area of effect is shown. */
  subject: MapBuilding | null;
  /** Whether the subject is only a plan. */
  ghost: boolean;
  /** The most important last. */
  tags: Tag[];
  ratings: LotRating[];
  /** The lots that stand out, while every other building fades. */
  lit?: readonly Lot[] | undefined;
}

const MOST_BEST_LOTS = 4;
/** More would only cover one another. The panel lists every change. */
const MOST_CHANGES_TAGGED = 24;

export function settingOf({ view, mode, districts, landmarks }: Situation): Setting {
  const visit = mode.doing === 'visiting' ? mode.visit : null;
  const { mapSize, buildings: built } = visit ?? view;
  const named = visit ? visit.districts.length > 0 && visit.districts : districts?.all;
  return {
    mapSize,
    built,
    districts: named ? layOutDistricts(named, built) : undefined,
    landmarks: visit?.landmarks ?? landmarks?.standing ?? [],
  };
}

export function sceneOf(setting: Setting, situation: Situation): Scene {
  const scene = sceneOfMode(setting, situation);
  const { subject, drawn, tags, lit = tags } = scene;
  if (!subject) return withBell(scene, situation);
  const inRange = drawn.filter((lot) => distance(lot, subject) <= subject.range);
  return withBell({ ...scene, lit: [...inRange, ...lit] }, situation);
}

/** Names the outline of the lots that hear the Clock Tower, for someone choosing one. */
function withBell(scene: Scene, { mode, landmarks }: Situation): Scene {
  if (!('pinned' in mode) || !landmarks?.earshot) return scene;
  const bell: Tag = { x: 0, y: 0, text: say('The bell: twice the prestige'), tone: 'best' };
  return findAt(scene.tags, bell) ? scene : { ...scene, tags: [bell, ...scene.tags] };
}

/** The largest district's comes last. */
export function districtTags({ districts = [] }: Setting): (Tag & { family: Family })[] {
  return districts
    .map((district) => {
      const { heart, family } = district;
      return { ...heart, family, text: say(districtName(district)), tone: 'district' as const };
    })
    .reverse();
}

function sceneOfMode(
  setting: Setting,
  { view, mode, pointed, details, preview, ratings, homes }: Situation,
): Scene {
  const { built } = setting;
  const still: Scene = { ...setting, drawn: built, subject: null, ghost: false, tags: [], ratings };
  if (mode.doing === 'looking' || mode.doing === 'visiting')
    return { ...still, tags: [...districtTags(setting), ...nameTag(built, pointed)] };
  if (mode.doing === 'housing') {
    const home = view.buildings.find(({ id }) => id === mode.home);
    // The area shown is the furthest that their wishes look.
    const range = Math.max(...WISHES[mode.who].map((wish) => ('within' in wish ? wish.within : 1)));
    const tags = [...homeTags(homes ?? [], mode.home), ...nameTag(built, pointed)];
    return { ...still, subject: home ? { ...home, range } : null, tags };
  }
  if (mode.doing === 'inspecting') {
    const subject = chosenBuilding(view, mode) ?? null;
    const affected = details?.affects.map((lot): Tag => ({ ...lot, text: '', tone: 'good' })) ?? [];
    const own = nameTag(built, subject).map((tag): Tag => ({ ...tag, tone: 'own' }));
    const hovered = nameTag(built, pointed).filter((lot) => !findAt(own, lot));
    return { ...still, subject, tags: [...affected, ...own, ...hovered] };
  }
  if (!preview?.possible) return { ...still, tags: bestLots(ratings) };

  // A move shows what it does. A purchase does next to nothing until it is manned, so it shows that, and says so.
  const hope = mode.doing === 'placing' ? preview.onceManned : null;
  const forecast = hope ?? preview.result;
  const subject = forecast.subject?.building ?? chosenBuilding(view, mode) ?? null;
  const changed = new Map(
    [...built, ...forecast.changes.map(({ after }) => after)].map((building) => [building.id, building]),
  );
  if (subject) changed.set(subject.id, subject);
  const best = bestLots(ratings);
  const tags = forecastTags(forecast, best, hope !== null);
  return {
    ...still,
    drawn: [...changed.values()],
    subject,
    ghost: true,
    lit: subject ? forecast.changes.map(({ after }) => after) : undefined,
    tags: [...best.filter((lot) => !findAt(tags, lot)), ...tags],
  };
}

/** Picks out some lots, each under its name. A plan being previewed comes first. */
export function withLotsLit(scene: Scene, lit: readonly Lot[] | null): Scene {
  if (!lit || scene.ghost) return scene;
  const names = lit.map(({ x, y }): Tag => ({ x, y, text: lotName({ x, y }), tone: 'lit' }));
  return { ...scene, lit, tags: [...names, ...withoutDistricts(scene.tags)] };
}

export function withoutDistricts(tags: Tag[]): Tag[] {
  return tags.filter(({ tone }) => tone !== 'district');
}

function nameTag(buildings: readonly MapBuilding[], pointed: Lot | null): Tag[] {
  const building = pointed && findAt(buildings, pointed);
  if (!building) return [];
  const { x, y, type, status, prestige } = building;
  const state =
    status === 'unmanned' || prestige === undefined
      ? say(STATUS_NAMES[status])
      : say('{prestige} a round', { prestige });
  return [{ x, y, text: `${say(BUILDINGS[type].name)}\n${state}`, tone: 'plain' }];
}

function homeTags(homes: HomeOption[], chosen: number | null): Tag[] {
  return homes.toReversed().map(({ id, x, y, wishesMet }) => ({
    x,
    y,
    text: showWishesMet(wishesMet),
    tone: id === chosen ? 'own' : wishesMet.every(Boolean) ? 'good' : 'best',
  }));
}

/** Only worth marking when few lots share the top score. */
function bestLots(ratings: LotRating[]): Tag[] {
  const best = Math.max(...ratings.map(({ gain }) => gain));
  const lots = ratings.filter(({ gain }) => gain === best);
  if (best <= 0 || lots.length > MOST_BEST_LOTS || lots.length === ratings.length) return [];
  return lots.map(({ x, y }) => ({
    x,
    y,
    text: say(msgFor('a lot', 'Best')),
    tone: 'best',
    hoped: needWorker(ratings),
  }));
}

function forecastTags({ subject, changes }: Said<Forecast>, best: Lot[], hoped: boolean): Tag[] {
  const sizeOf = ({ before, after }: Forecast['changes'][number]) =>
    Math.abs(after.prestige - before.prestige);
  const smallestFirst = changes.toSorted((first, second) => sizeOf(first) - sizeOf(second));
  const tags = smallestFirst.slice(-MOST_CHANGES_TAGGED).map(({ before, after }): Tag => {
    const [prestige, range, slots] = [
      after.prestige - before.prestige,
      after.range - before.range,
      after.slots - before.slots,
    ];
    const lines = [
      prestige !== 0 && showSignedBriefly(prestige),
      range !== 0 && say('Range {change}', { change: signed(range) }),
      slots !== 0 && say('Slots {change}', { change: signed(slots) }),
    ].filter(Boolean);
    return {
      x: after.x,
      y: after.y,
      text: lines.join('\n') || say(msgFor('a building changes lots with another', 'Swaps')),
      tone: toneOf(prestige || range || slots) ?? 'plain',
      hoped,
    };
  });
  if (!subject) return tags;
  const { x, y, prestige } = subject.building;
  const values = { prestige: showCompactly(prestige) };
  const makes = hoped
    ? `${say('Makes {prestige}', { prestige: 0 })}\n${say('Once manned: {prestige}', values)}`
    : say('Makes {prestige}', values);
  const text = findAt(best, { x, y }) ? `${say('Best lot')}\n${makes}` : makes;
  return [...tags, { x, y, text, tone: 'own', hoped }];
}
