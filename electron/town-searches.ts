import { Refusal } from '../shared/basics/refusal';
import { townContext } from '../shared/game/context';
import { ignoreEvents } from '../shared/game/events';
import { askTown, type TownQuestion } from '../shared/game/queries';
import { msg } from '../shared/text/phrase';
import type { GameHost } from './game-host';
import type { JobRunner } from './worker/job-runner';

const MOST_SEARCHES = 3;

/** The questions that score the Town once for every lot or card go to the worker. */
export function answerAboutTown(host: GameHost, jobs: JobRunner, query: TownQuestion) {
  const game = host.current();
  if (query.type !== 'lotsToPlace' && query.type !== 'lotsToMove' && query.type !== 'replacements')
    return askTown(game, query);
  const { purse, managerPay, benefits } = townContext(game.career, ignoreEvents);
  const context = { purse: { coins: purse.coins }, managerPay, benefits };
  return jobs.run('askTown', { town: game.career.town, query, context });
}

/** Searches a copy of the Town, and again if the player has built or hired meanwhile. */
export async function seatWorkers(
  host: GameHost,
  jobs: JobRunner,
  job: 'findBestSeating' | 'findBenchSeating',
): Promise<void> {
  for (let search = 0; search < MOST_SEARCHES; search++) {
    if (host.seat(await jobs.run(job, host.current().career.town))) return;
  }
  throw new Refusal(
    'townKeptChanging',
    msg(
      'The town kept changing while the best assignment was being worked out, so nobody was moved. Try again.',
    ),
  );
}
