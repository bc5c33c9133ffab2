import { asSentences, msg, type Phrase } from '../../shared/text/phrase';
import { BUILDINGS } from '../../shared/town/content/catalogue';
import type { TownEvent } from '../../shared/town/events';
import type { Undoing } from '../../shared/town/history/undo';
import type { TownView } from '../../shared/town/view';
import { townName, workerName } from '../../shared/town/words/names';
import { signed } from '../../shared/town/words/numbers';
import { lotName } from '../../shared/town/words/lots';
import { ICONS } from '../art/icons';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { say, sayValue } from '../ui/say';
import { showToast } from '../ui/toast';
import type { TownMap } from './map/town-map';
import { tellOfLand, tellOfRoles } from './news';
import { signUrl, thumbnailUrl } from './pictures';
import { ASSIGNED, BUILT, DISMISSED, MOVED, PRESTIGE, REPLACED, SOLD, UNDONE, WELCOMED } from './sounds';
import { nameChange } from './undo/words';
import { provisoFor, showSignedBriefly } from './words';

const MOST_FLOATING = 10;

/** The sound, motion and words that answer each event. */
export function reactTo(event: TownEvent, view: TownView, map: TownMap): void {
  switch (event.type) {
    case 'buildingPlaced':
    case 'buildingMoved':
      playSound(event.type === 'buildingPlaced' ? BUILT : MOVED);
      map.land(event.id);
      return announce(
        say('The {building} stands on {lot}.', {
          building: BUILDINGS[event.building].name,
          lot: lotName(event),
        }),
      );
    case 'buildingSold':
      playSound(SOLD);
      map.float(event, say('{coins, plural, one {+# coin} other {+# coins}}', { coins: event.coins }));
      return announce(
        say('The {building} is sold for {coins, plural, one {# coin} other {# coins}}.', {
          building: BUILDINGS[event.building].name,
          coins: event.coins,
        }),
      );
    case 'buildingReplaced':
      playSound(REPLACED);
      map.land(event.id);
      return announce(
        say('The {building} stands on {lot}, in place of the {old}.', {
          building: BUILDINGS[event.building].name,
          old: BUILDINGS[event.old].name,
          lot: lotName(event),
        }),
      );
    case 'stepUndone':
      return showUndoing(event.undoing, map);
    case 'workerDismissed':
      playSound(DISMISSED);
      return announce(say('{worker} has left.', { worker: workerName(event.id) }));
    case 'rolesChanged':
      return tellOfRoles(event.changes);
    case 'workerHired':
      playSound(WELCOMED);
      return announce(say('{worker} is hired.', { worker: workerName(event.id) }));
    case 'workerAssigned':
      playSound(ASSIGNED);
      if (event.building === null)
        return announce(say('{worker} is on the bench.', { worker: workerName(event.id) }));
      map.land(event.building);
      return announce(say('{worker} is at work.', { worker: workerName(event.id) }));
    case 'bestAssigned':
      playSound(ASSIGNED);
      return showToast({ picture: ICONS.star, text: say(describeSeating(event)) });
    case 'roundsPlayed':
      return event.prestige > 0 ? showTakings(view, map, event) : undefined;
    case 'townLevelReached':
      if (event.mapGrew) tellOfLand(view);
      for (const type of event.unlocked) {
        showToast({
          title: say(BUILDINGS[type].name),
          text: say(asSentences(msg('New at this level.'), provisoFor(type, view))),
          picture: thumbnailUrl(type),
        });
      }
      return;
    case 'postcardAdded':
      playSound(WELCOMED);
      return showToast({
        title: sayValue(townName(event)),
        text: say(
          asSentences(
            event.replaced ? msg('Its postcard is up to date.') : msg('It is on your leaderboard.'),
            event.coins > 0 &&
              msg('It came with {coins, plural, one {# coin} other {# coins}}.', { coins: event.coins }),
          ),
        ),
      });
  }
}

function showUndoing(undoing: Undoing, map: TownMap): void {
  const { was, is, coins } = undoing;
  const site = was ?? is;
  const size = Math.abs(coins);
  playSound(UNDONE);
  if (site) map.reveal(site);
  if (was) map.land(was.id);
  if (site && coins !== 0)
    map.float(
      site,
      say('{change} {size, plural, one {coin} other {coins}}', { change: signed(coins), size }),
    );
  showToast({ title: say('Undone'), text: say(nameChange(undoing)), picture: signUrl('undo'), seconds: 3 });
}

function describeSeating({ gain, onBench }: { gain: number; onBench: number }): Phrase {
  if (gain === 0) return msg('No better assignment was found.');
  return onBench === 0
    ? msg('Everyone has found a place: {gain} prestige a round.', { gain: signed(gain) })
    : msg(
        'The new assignment brings {gain} prestige a round. {onBench, plural, one {# worker is} other {# workers are}} on the bench.',
        { gain: signed(gain), onBench },
      );
}

/** The busiest buildings each let go of what they made. */
export function showTakings(
  { buildings, prestigePerRound }: TownView,
  map: TownMap,
  { rounds, prestige: made }: { rounds: number; prestige: number },
): void {
  // If the town's rate has changed meanwhile, each building's share is unknown, and only its rate can be told.
  const wasSteady = prestigePerRound * rounds === made;
  const describe = (prestige: number) =>
    wasSteady
      ? showSignedBriefly(prestige * rounds)
      : say('{prestige} a round', { prestige: showSignedBriefly(prestige) });
  playSound(PRESTIGE);
  buildings
    .filter(({ prestige }) => prestige > 0)
    .sort((first, second) => second.prestige - first.prestige)
    .slice(0, MOST_FLOATING)
    .forEach((building, index) => map.float(building, describe(building.prestige), index * 50));
}
