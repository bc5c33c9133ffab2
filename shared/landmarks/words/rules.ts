import { HOUR } from '../../basics/time';
import { describeEffect } from '../../kitchen/words/effects';
import { msg, type Phrase } from '../../text/phrase';
import { lotName } from '../../town/words/lots';
import type { LandmarkId } from '../content/landmarks';
import { LONGEST_ENCORE_WAIT, LONGEST_FLIGHT, POWERS, type Stage } from '../content/stages';

/** What a landmark does while it is lit. */
export function describeRule(id: LandmarkId, stage: Stage): Phrase {
  const power = POWERS[id][stage];
  switch (id) {
    case 'clock-tower':
      return describeEarshot(power);
    case 'glasshouse':
      return msg(
        'Each set in the shop window gives its ingredient’s bonus once more, at {percent}% strength.',
        {
          percent: power,
        },
      );
    case 'big-wheel':
      return msg(
        'Trippers leave a gift after every {count} of the manager’s shifts. It is one shift’s pay, with the Town’s bonus to Gifts.',
        { count: power },
      );
    case 'aqueduct':
      return describeEffect({ kind: 'levelling', percent: power });
    case 'observatory':
      return msg(
        'One golden donut in every {count} is a comet. Whatever else it holds, it starts a Sugar Rush and Quick Fingers together.',
        { count: power },
      );
    case 'opera-house':
      return msg(
        'A shift of your own ends in an encore. Each star bakes {percent}% of the time since the last encore again, looking back up to {hours} hours.',
        { percent: power, hours: LONGEST_ENCORE_WAIT / HOUR },
      );
    case 'balloon-port':
      return msg(
        'Every golden donut that you catch also brings {minutes} minutes of Slow Rise, up to {hours} hours in all.',
        { minutes: power, hours: LONGEST_FLIGHT / HOUR },
      );
    case 'great-donut':
      return msg(
        'Of the sprinkles that retiring would bring, {percent}% count already, for up to {percent}% more of everything. They are counted whenever you click the donut.',
        { percent: power },
      );
  }
}

export function describeEarshot(lots: number): Phrase {
  return msg('Buildings from {first} to {last} hear the bell, and make their prestige twice in each round.', {
    first: lotName({ x: 0, y: 0 }),
    last: lotName({ x: lots - 1, y: lots - 1 }),
  });
}

/** The part of its rule that grows with each stage. */
export function describePower(id: LandmarkId, stage: Stage): Phrase {
  const power = POWERS[id][stage];
  switch (id) {
    case 'clock-tower':
      return msg('{lots} by {lots} lots', { lots: power });
    case 'glasshouse':
      return msg('Sets at {percent}% again', { percent: power });
    case 'big-wheel':
      return msg('A gift every {count} shifts', { count: power });
    case 'aqueduct':
      return msg('{percent}% made up', { percent: power });
    case 'observatory':
      return msg('A comet in every {count}', { count: power });
    case 'opera-house':
      return msg('{percent}% for each star', { percent: power });
    case 'balloon-port':
      return msg('{minutes} minutes of Slow Rise', { minutes: power });
    case 'great-donut':
      return msg('{percent}% count already', { percent: power });
  }
}
