import { DISHES } from '../../../shared/cafe/content/dishes';
import type { DayView } from '../../../shared/cafe/views/menu';
import { asList, asSentences, msg, type Phrase } from '../../../shared/text/phrase';

export function titleOf({ day, newDish, isLast }: DayView): Phrase {
  if (newDish) return msg('Day {day}: {dish}', { day, dish: DISHES[newDish].name });
  if (isLast) return msg('Day {day}: The last day', { day });
  return day === 1 ? msg('Day {day}: Opening day', { day }) : msg('Day {day}: The full menu', { day });
}

export function describeGoals({ best, starScores, opensNext }: DayView): Phrase {
  // "Points" agrees with the last of the scores.
  const values = { scores: asList(starScores, 'and'), last: starScores.at(-1) ?? 0 };
  return asSentences(
    msg('Stars at {last, plural, one {{scores} point} other {{scores} points}}.', values),
    best > 0 && msg('Your best is {best}.', { best }),
    opensNext && msg('One star opens the next day.'),
  );
}
