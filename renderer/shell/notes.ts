import type { ShellEvent } from '../../shared/game/events';
import { describeAbsence, greetAfter } from '../../shared/game/words/absence';
import { ICONS } from '../art/icons';
import { playSound } from '../audio/audio';
import { fredUrl } from '../ui/fred';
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
        title: say(greetAfter(event.absence)),
        text: say(describeAbsence(event.absence)),
        picture: fredUrl('happy'),
        seconds: 15,
      });
  }
}
