import type { AchievementView } from '../../shared/game/achievements';
import { PLACE_TITLES, PLACES } from '../../shared/game/content/places';
import { msgFor, type Said } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { EMBLEMS } from '../art/emblems';
import { drawMedal } from '../art/medal';
import { showDialog } from '../ui/dialog';
import { part, setShown, setText, stamp } from '../ui/dom';
import { showWhenSeen } from '../ui/pictures';
import { request } from '../ui/request';
import { say } from '../ui/say';
import { mountTabs } from '../ui/tabs';
import './achievement.css';
import rowHtml from './achievement.html?raw';
import './achievements.css';
import html from './achievements.html?raw';

export async function openAchievements(): Promise<void> {
  const achievements = await request('listAchievements', null);
  if (!achievements) return;
  const root = stamp(html);
  const inPlace = (name: string) => achievements.filter(({ place }) => place === name);
  const list = (name: string) =>
    part(root, '.achievements__list').replaceChildren(...inPlace(name).map(drawRow));

  for (const place of PLACES) {
    const label = msgFor('achievements earned in a place', '{place}: {earned} of {total}', {
      place: PLACE_TITLES[place],
      ...tally(inPlace(place)),
    });
    setText(part(root, `[data-tab="${place}"]`), say(label));
  }
  mountTabs(part(root, '.tabs'), list);
  list('kitchen');
  showDialog(say('Achievements: {earned} of {total}', tally(achievements)), root, 'large');
}

function tally(achievements: Said<AchievementView>[]) {
  return { earned: achievements.filter(({ earned }) => earned).length, total: achievements.length };
}

function drawRow(achievement: Said<AchievementView>): HTMLElement {
  const { name, description, place, rank, subject, earned, progress, goal } = achievement;
  const row = stamp(rowHtml);
  row.classList.toggle('achievement--earned', earned);
  showWhenSeen(part(row, '.achievement__medal', HTMLImageElement), () =>
    imageUrl(drawMedal(place, rank, EMBLEMS[subject])),
  );
  setText(part(row, '.achievement__name'), name);
  setText(part(row, '.card__note'), description);
  const meter = part(row, '.achievement__progress', HTMLProgressElement);
  meter.value = progress / goal;
  meter.ariaLabel = name;
  setShown(meter, !earned);
  setShown(part(row, '.achievement__earned'), earned);
  return row;
}
