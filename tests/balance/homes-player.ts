import type { CharacterId } from '../../shared/cafe/content/characters';
import { townContext } from '../../shared/game/context';
import { ignoreEvents } from '../../shared/game/events';
import { neighbourhoodOf } from '../../shared/game/neighbourhood';
import { askTown } from '../../shared/game/queries';
import { viewScenery } from '../../shared/game/scenery';
import { HOME_TYPES, WISHES } from '../../shared/regulars/content/wishes';
import { residentOf } from '../../shared/regulars/homes/residents';
import type { Neighbour, Neighbourhood } from '../../shared/regulars/homes/wishes';
import type { TownAction } from '../../shared/town/actions';
import type { BuildingType } from '../../shared/town/content/catalogue';
import { allLots, distance, findAt, type Lot } from '../../shared/town/lots';
import { viewTown } from '../../shared/town/view';
import type { Playthrough } from './playthrough';

type Move = Extract<TownAction, { type: 'move' }>;

const residentsIn = ({ game }: Playthrough) =>
  viewScenery(game.career, game.advancedTo).regulars?.residents ?? [];
const look = ({ game: { career } }: Playthrough) => viewTown(career.town, townContext(career, ignoreEvents));
const inTown = (play: Playthrough, action: TownAction) => play.send({ place: 'town', action });

/** Tries to make one unhappy resident happy, from their wishes and the map. Returns the kinds of decision made. */
export function visitHomes(play: Playthrough): string[] {
  return residentsIn(play).some(({ who, happy }) => !happy && house(play, who)) ? ['home'] : [];
}

/** The empty lot that the gardener's wish depends on, which the player then leaves alone. */
export function lotsKeptBare(play: Playthrough): Lot[] {
  const { regulars, town } = play.game.career;
  const { buildings, mapSize } = neighbourhoodOf(town);
  const lot = buildings.find(({ id }) => id === regulars?.homes.gardener);
  if (!lot) return [];
  return allLots(mapSize)
    .filter((other) => distance(other, lot) === 1 && !findAt(buildings, other))
    .slice(0, 1);
}

function house(play: Playthrough, who: CharacterId): boolean {
  const wanted = WISHES[who].flatMap((wish) => (wish.kind === 'near' ? [wish.types] : []));
  if (
    !wanted.every(
      (types) => look(play).buildings.some(({ type }) => types.includes(type)) || buy(play, types),
    )
  )
    return false;
  const options = () => askTown(play.game, { type: 'homes', who });
  if (options().length === 0 && !buy(play, HOME_TYPES)) return false;

  const { id, wishesMet } = options()[0];
  play.send({ place: 'regulars', action: { type: 'moveIn', who, building: id } });
  if (wishesMet.every(Boolean)) return true;
  if (who === 'gardener') clearALot(play);
  const moves = movesThatSuit(play, who, id, wanted.flat());
  for (const move of moves) inTown(play, move);
  return moves.length > 0;
}

/** Moves the home, and if that is not enough, brings the building wished for next door to it. Upsets nobody else. */
function movesThatSuit(play: Playthrough, who: CharacterId, home: number, wanted: BuildingType[]): Move[] {
  const town = look(play);
  const pleased = residentsIn(play).filter((one) => one.happy || one.who === who);
  const suits = (moves: Move[]) => {
    const planned = moves.reduce(moved, town);
    return pleased.every((one) => residentOf(one.who, one.home, planned).happy);
  };
  const lots = allLots(town.mapSize);
  const move = (id: number, lot: Lot): Move => ({ type: 'move', id, ...lot });
  const fetched = town.buildings.find(({ type }) => wanted.includes(type));
  const pairs = fetched
    ? lots
        .filter(({ x }) => x > 0)
        .map(({ x, y }) => [move(home, { x, y }), move(fetched.id, { x: x - 1, y })])
    : [];
  return [...lots.map((lot) => [move(home, lot)]), ...pairs].find(suits) ?? [];
}

function moved({ buildings, mapSize }: Neighbourhood, { id, x, y }: Move): Neighbourhood {
  const from = buildings.find((one) => one.id === id)!;
  const after = (one: Neighbour) => {
    if (one === from) return { ...one, x, y };
    return one.x === x && one.y === y ? { ...one, x: from.x, y: from.y } : one;
  };
  return { mapSize, buildings: buildings.map(after) };
}

function buy(play: Playthrough, types: readonly BuildingType[]): boolean {
  const card = look(play).shop.find(({ type, status }) => types.includes(type) && status === 'ready');
  if (card) inTown(play, { type: 'place', building: card.type, ...clearALot(play) });
  return card !== undefined;
}

/** Finds an empty lot, or makes one by selling the weakest building that nobody lives in or wishes for. */
function clearALot(play: Playthrough): Lot {
  const { buildings, mapSize } = look(play);
  const kept = lotsKeptBare(play);
  const empty = allLots(mapSize).find((lot) => !findAt(buildings, lot) && !findAt(kept, lot));
  if (empty) return empty;
  const upsets = (id: number) => {
    const preview = askTown(play.game, { type: 'preview', plan: { type: 'sell', id } });
    return !preview.possible || preview.residents!.some(({ before }) => before.happy || before.home === id);
  };
  const { id, x, y } = buildings
    .toSorted((one, other) => one.prestige - other.prestige)
    .find((one) => !upsets(one.id))!;
  inTown(play, { type: 'sell', id });
  return { x, y };
}
