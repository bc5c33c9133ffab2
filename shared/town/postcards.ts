import * as z from 'zod';
import { packParcel, unpackParcel } from '../basics/parcel';
import { parseOrRefuse } from '../basics/parse';
import { Refusal } from '../basics/refusal';
import { msg, withValues } from '../text/phrase';
import { GIFT_SHIFTS, MOST_FRIEND_GIFTS, MOST_FRIENDS } from './content/numbers';
import type { TownContext } from './context';
import { newFriendSchema, type Friend } from './friend';
import { receiveGift } from './gifts';
import { townLevel } from './levels';
import { townNameSchema } from './schemas';
import { siteOf } from './scoring/score';
import type { Town } from './state';
import { shortTownName, townName } from './words/names';

const POSTCARD_VERSION = 2;
const IMPOSSIBLE = msg('This postcard shows a town that cannot exist ({fault}).');

/** What a postcard has besides its town. `fullName` is there when `name` had to be shortened. */
const extrasSchema = z.looseObject({ level: z.int(), fullName: townNameSchema.optional() });

/** What the rest of the game adds to a town. */
export interface Sights {
  /** By building id. */
  districts?: ReadonlyMap<number, number>;
  residents?: ReadonlyMap<number, Friend['buildings'][number]['resident']>;
  landmarks?: Friend['landmarks'];
}

/** A postcard holds its name as text. A town that has yet to be named goes by `suggestedName`, or in English. */
export function writePostcard(town: Town, suggestedName?: string, sights: Sights = {}): string {
  const { districts, residents, landmarks = [] } = sights;
  const { id, prestige, edition } = town;
  const known = townName(town);
  const fullName = typeof known === 'string' ? known : (suggestedName ?? known.source);
  const name = shortTownName(fullName);
  return packParcel('postcard', {
    postcardVersion: POSTCARD_VERSION,
    id,
    name,
    ...(name !== fullName && { fullName }),
    level: townLevel(town),
    prestige,
    edition,
    buildings: town.buildings.map((building) => ({
      ...siteOf(building),
      district: districts?.get(building.id),
      resident: residents?.get(building.id),
    })),
    landmarks,
  });
}

export function addPostcard(town: Town, text: string, context: TownContext): void {
  const friend = readPostcard(text);
  const { id, name } = friend;
  if (id === town.id)
    throw new Refusal('ownPostcard', msg('This postcard is of your own town. Send it to a friend!'));
  const known = town.friends.find((other) => other.id === id);
  if (known && (friend.prestige - known.prestige || friend.edition - known.edition) < 0) {
    throw new Refusal('olderPostcard', msg('You already have a newer postcard of this town.'));
  }
  if (!known && town.friends.length >= MOST_FRIENDS) {
    throw new Refusal(
      'leaderboardFull',
      msg(
        'The leaderboard has room for {most, plural, one {# friend} other {# friends}}. Remove one to add another.',
        { most: MOST_FRIENDS },
      ),
    );
  }

  town.friends = [...town.friends.filter((other) => other !== known), friend];
  const bringsGift = town.giftsFrom.length < MOST_FRIEND_GIFTS && !town.giftsFrom.includes(id);
  if (bringsGift) town.giftsFrom.push(id);
  const coins = bringsGift ? receiveGift(town, GIFT_SHIFTS.friend, context) : 0;
  context.emit({ type: 'postcardAdded', id, name, replaced: known !== undefined, coins });
}

export function findFriend(town: Town, id: string): Friend {
  const friend = town.friends.find((other) => other.id === id);
  if (!friend) throw new Refusal('noSuchFriend', msg('That town is not on your leaderboard.'));
  return friend;
}

function readPostcard(text: string): Friend {
  const postcard = unpackParcel('postcard', text);
  const versioned = z.object({ postcardVersion: z.int().positive() });
  if (
    parseOrRefuse(versioned, postcard, 'unreadablePostcard', msg('This postcard cannot be read ({fault}).'))
      .postcardVersion > POSTCARD_VERSION
  ) {
    throw new Refusal(
      'postcardTooNew',
      msg('This postcard is from a newer version of the game. Update yours to open it.'),
    );
  }
  const { level, fullName, ...fields } = parseOrRefuse(
    extrasSchema,
    postcard,
    'impossiblePostcard',
    IMPOSSIBLE,
  );
  const named = { ...fields, name: fullName ?? fields.name };
  const friend = parseOrRefuse(newFriendSchema, named, 'impossiblePostcard', IMPOSSIBLE);
  if (level !== townLevel(friend)) {
    throw new Refusal(
      'impossiblePostcard',
      withValues(IMPOSSIBLE, {
        fault: msg('{prestige} prestige is level {earned}, not {level}', {
          prestige: friend.prestige,
          earned: townLevel(friend),
          level,
        }),
      }),
    );
  }
  return friend;
}
