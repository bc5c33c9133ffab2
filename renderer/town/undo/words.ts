import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import type { Undoing } from '../../../shared/town/history/undo';
import { lotName } from '../../../shared/town/words/lots';
import { workerName } from '../../../shared/town/words/names';

/** The name of the change that is undone. */
export function nameChange({ type, is, was, worker }: Undoing): Phrase {
  const site = is ?? was;
  if (site) {
    const values = { building: BUILDINGS[site.type].name, lot: lotName(site) };
    if (!was) return msgFor('a change to undo', 'Buying the {building} on {lot}', values);
    if (!is) return msgFor('a change to undo', 'Selling the {building} on {lot}', values);
    return type === 'move'
      ? msgFor('a change to undo', 'Moving the {building} from {from} to {lot}', {
          ...values,
          from: lotName(was),
        })
      : msgFor('a change to undo', 'Replacing the {old} on {lot} with the {building}', {
          ...values,
          old: BUILDINGS[was.type].name,
        });
  }
  if (type === 'assignBest') return msg('Best assignment');
  if (worker === null) return msgFor('a change to undo', 'A change of seats');
  return type === 'bench'
    ? msgFor('a change to undo', 'Sending {worker} to the bench', { worker: workerName(worker) })
    : msgFor('a change to undo', 'Putting {worker} to work', { worker: workerName(worker) });
}

/** What the undo would do to a purse of `coins`, and why. */
export function describeTerms({ coins: change, forfeit, is }: Undoing, coins: number): Phrase[] {
  const size = Math.abs(change);
  const lines = [
    change === 0 && msg('No coins change hands.'),
    change > 0 && msg('It gives back {size, plural, one {# coin} other {# coins}}.', { size }),
    change < 0 && msg('It takes back {size, plural, one {# coin} other {# coins}}.', { size }),
    coins + change < 0 && msg('You have only {coins}.', { coins }),
    forfeit > 0 &&
      is &&
      msg('The {building} has been used, so it fetches its sale price: {forfeit} less than you paid.', {
        building: BUILDINGS[is.type].name,
        forfeit,
      }),
  ];
  return lines.filter((line) => line !== false && line !== null);
}
