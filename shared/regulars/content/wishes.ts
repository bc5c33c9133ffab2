import type { CharacterId } from '../../cafe/content/characters';
import type { BuildingType } from '../../town/content/catalogue';

/** Each holds one regular. */
export const HOME_TYPES: readonly BuildingType[] = ['house', 'apartment', 'hotel'];

/** Something asked of the neighbours, manned or not. `within` is counted as a range is. */
export type Wish =
  | { kind: 'near' | 'away'; types: BuildingType[]; within: number }
  | { kind: 'bareGround' }
  | { kind: 'quiet'; mostNeighbours: number };

const near = (within: number, ...types: BuildingType[]): Wish => ({ kind: 'near', types, within });
const away = (within: number, ...types: BuildingType[]): Wish => ({ kind: 'away', types, within });

/** No wish can be undone by the map growing, so a favour never stops while the player is away. */
export const WISHES: Record<CharacterId, Wish[]> = {
  constable: [near(1, 'office', 'big-office', 'warehouse', 'factory'), away(2, 'recording-studio')],
  granny: [near(1, 'market-stall'), away(2, 'van')],
  child: [near(2, 'library', 'nursery')],
  captain: [near(4, 'lighthouse'), away(3, 'factory')],
  painter: [near(3, 'windmill'), away(2, 'office', 'big-office')],
  banker: [near(1, 'bank')],
  gardener: [{ kind: 'bareGround' }],
  // A lot on the edge of the map has five round it.
  bear: [{ kind: 'quiet', mostNeighbours: 5 }, near(2, 'canteen')],
};
