import type { KitchenEvent } from '../../shared/kitchen/events';
import { SURPRISE_IDS, type SurpriseId } from '../../shared/surprises/content/surprises';
import { CAT_POKES, CAT_REACTIONS, CAT_SIGHTS } from './rows/cat';
import { AWNING_POKES, CAFE_POKES, TOWN_POKES } from './rows/elsewhere';
import { FRED_POKES, FRED_REACTIONS, FRED_SIGHTS } from './rows/fred';
import { ROOM_POKES, ROOM_SIGHTS } from './rows/room';
import { WINDOW_POKES, WINDOW_SIGHTS } from './rows/window';
import type { Moment, Poke, Reaction, Sight } from './surprise';

/** An id with no row does not compile. The order matters: see `Poke` and `WINDOW_SIGHTS`. */
const TABLE: Record<SurpriseId, Poke | Reaction | Sight> = {
  ...ROOM_POKES,
  ...WINDOW_POKES,
  ...CAT_POKES,
  ...FRED_POKES,
  ...CAFE_POKES,
  ...TOWN_POKES,
  ...AWNING_POKES,
  ...CAT_REACTIONS,
  ...FRED_REACTIONS,
  ...WINDOW_SIGHTS,
  ...CAT_SIGHTS,
  ...FRED_SIGHTS,
  ...ROOM_SIGHTS,
};

export type WithId<Row> = Row & { id: SurpriseId };

const ROWS = Object.keys(TABLE).flatMap((key) =>
  SURPRISE_IDS.filter((id) => id === key).map((id) => ({ ...TABLE[id], id })),
);
const POKES = ROWS.filter((row) => 'spots' in row);
const REACTIONS = ROWS.filter((row) => 'after' in row);
const SIGHTS = ROWS.filter((row) => 'while' in row);

/** The answer to the last of the moment's pokes. */
export function answerToPoke(moment: Moment): WithId<Poke> | undefined {
  const { pokes } = moment;
  const latest = pokes.at(-1);
  const running = pokes.length - 1 - pokes.findLastIndex((spot) => spot !== latest);
  return POKES.find(
    ({ spots, every = 1, when }) =>
      spots.some((spot) => spot === latest) && running % every === 0 && (when?.(moment) ?? true),
  );
}

export function reactionTo(event: KitchenEvent, moment: Moment): WithId<Reaction> | undefined {
  return REACTIONS.find(({ after }) => after(event, moment));
}

export function sightsAt(moment: Moment): WithId<Sight>[] {
  return SIGHTS.filter((sight) => sight.while(moment));
}
