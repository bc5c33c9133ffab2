import type { Family } from '../content/building';
import { districtsShown, type Friend } from '../friend';
import { mapSizeOf, townLevel } from '../levels';
import { surveyTown } from '../scoring/survey';
import type { Town } from '../state';
import type { BuildingView } from './buildings';

interface TownSummary {
  id: string;
  level: number;
  prestige: number;
}

export interface LeaderboardRow extends TownSummary {
  name: Town['name'];
  /** Towns with the same prestige share a rank. */
  rank: number;
  yours: boolean;
}

/** A postcard does not tell workers' skills, so a visit shows no building's prestige. */
export interface Visit extends TownSummary {
  name: string;
  mapSize: number;
  buildings: Omit<BuildingView, 'filled' | 'prestige'>[];
  /** `members` and `home` are the ids of its buildings. */
  districts: { family: Family; name: number; members: number[] }[];
  residents: { who: NonNullable<Friend['buildings'][number]['resident']>; home: number }[];
  landmarks: NonNullable<Friend['landmarks']>;
}

export function viewLeaderboard(town: Town): LeaderboardRow[] {
  const towns = [town, ...town.friends].sort((first, second) => second.prestige - first.prestige);
  return towns.map((entry) => ({
    ...summarise(entry),
    name: entry.name,
    rank: towns.findIndex(({ prestige }) => prestige === entry.prestige) + 1,
    yours: entry === town,
  }));
}

export function viewVisit(friend: Friend): Visit {
  const buildings = surveyTown(friend.buildings).allStats.map(
    ({ type, x, y, status, range, slots }, index) => ({
      id: index + 1,
      type,
      x,
      y,
      status,
      range,
      slots,
    }),
  );
  const idOf = (building: Friend['buildings'][number]) => friend.buildings.indexOf(building) + 1;
  return {
    ...summarise(friend),
    name: friend.name,
    mapSize: mapSizeOf(friend),
    buildings,
    districts: districtsShown(friend).map(({ members, ...district }) => ({
      ...district,
      members: members.map(idOf),
    })),
    residents: friend.buildings.flatMap((home) =>
      home.resident ? { who: home.resident, home: idOf(home) } : [],
    ),
    landmarks: friend.landmarks ?? [],
  };
}

function summarise({ id, prestige }: Town | Friend): TownSummary {
  return { id, level: townLevel({ prestige }), prestige };
}
