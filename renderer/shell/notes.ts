import type { Absence } from '../../shared/game/absence';
import type { ShellEvent } from '../../shared/game/events';
import { asAmount, asDuration, asList, msgFor } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { drawFredFace } from '../art/fred';
import { ICONS } from '../art/icons';
import { playSound } from '../audio/audio';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { medalUrl } from './medals';
import { ACHIEVEMENT, INTRODUCTION, LEVEL_UP } from './sounds';

export function showNote(event: Exclude<ShellEvent, { type: 'led' }>): void {
  switch (event.type) {
    case 'achievement': {
      const { achievement } = event;
      playSound(ACHIEVEMENT);
      return showToast({
        title: say('Achievement: {name}', { name: achievement.name }),
        text: say(achievement.description),
        picture: medalUrl(achievement),
      });
    }
    case 'levelUp':
      playSound(LEVEL_UP);
      return showToast({
        title: say('The Town is level {level}', { level: event.level }),
        text: say('It now speeds up the Kitchen by {percent}%.', {
          percent: Math.round((event.kitchenBonus - 1) * 100),
        }),
        picture: ICONS.level,
      });
    case 'introduced':
      // Fred's hint does the telling, since it waits to be read.
      return playSound(INTRODUCTION);
    case 'carriedOn':
      return showToast({
        text:
          event.from === null
            ? say('Carried on from the game in the sync folder.')
            : say('Carried on from where you left off on {computer}.', { computer: event.from }),
        picture: ICONS.donut,
      });
    case 'returned':
      return showToast({
        title: say('Welcome back, after {time}', { time: asDuration(event.absence.seconds) }),
        text: describeTakings(event.absence),
        picture: imageUrl(drawFredFace('happy')),
        seconds: 15,
      });
  }
}

function describeTakings({ donuts, coins, prestige, levels, achievements }: Absence): string {
  const takings = [
    Number(donuts) >= 1 &&
      msgFor('earned while away', '{count, plural, one {# donut} other {# donuts}}', {
        count: asAmount(donuts),
      }),
    coins > 0 &&
      msgFor('earned while away', '{count, plural, one {# coin} other {# coins}}', {
        count: asAmount(coins),
      }),
    prestige > 0 &&
      msgFor('earned while away', '{count, plural, other {# prestige}}', { count: asAmount(prestige) }),
    levels > 0 &&
      msgFor('earned while away', '{count, plural, one {# level} other {# levels}}', { count: levels }),
    achievements > 0 &&
      msgFor('earned while away', '{count, plural, one {# achievement} other {# achievements}}', {
        count: achievements,
      }),
  ].filter((line) => line !== false);
  if (takings.length === 0)
    return say('Nothing was baked. An Auto Clicker would have kept going without you.');
  return say('You earned {takings} while you were away.', { takings: asList(takings, 'and') });
}
