import { formatCount, formatDuration, formatList } from '../../shared/basics/format';
import type { Absence } from '../../shared/game/absence';
import type { ShellEvent } from '../../shared/game/events';
import { imageUrl } from '../art/drawing';
import { drawFredFace } from '../art/fred';
import { ICONS } from '../art/icons';
import { playSound } from '../audio/audio';
import { showAmount } from '../ui/numbers';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { medalUrl } from './medals';
import { ACHIEVEMENT, LEVEL_UP } from './sounds';

export function showNote(event: ShellEvent): void {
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
        title: `The Town is level ${event.level}`,
        text: `It now speeds up the Kitchen by ${Math.round((event.kitchenBonus - 1) * 100)}%.`,
        picture: ICONS.level,
      });
    case 'returned':
      return showToast({
        title: `Welcome back, after ${formatDuration(event.absence.seconds)}`,
        text: describeTakings(event.absence),
        picture: imageUrl(drawFredFace('happy')),
        seconds: 15,
      });
  }
}

function describeTakings({ donuts, coins, prestige, levels, achievements }: Absence): string {
  const takings = [
    Number(donuts) >= 1 && `${showAmount(donuts)} donuts`,
    coins > 0 && `${showAmount(coins)} coins`,
    prestige > 0 && `${showAmount(prestige)} prestige`,
    levels > 0 && formatCount(levels, 'level'),
    achievements > 0 && formatCount(achievements, 'achievement'),
  ].filter((line) => line !== false);
  if (takings.length === 0) return 'Nothing was baked. An Auto Clicker would have kept going without you.';
  return `You earned ${formatList(takings, 'and')} while you were away.`;
}
