import type { AchievementView } from '../../shared/game/achievements';
import { imageUrl } from '../art/drawing';
import { drawMedal } from '../art/medal';

const urls = new Map<string, string>();

export function medalUrl({ place, rank }: AchievementView): string {
  const url = urls.get(`${place} ${rank}`) ?? imageUrl(drawMedal(place, rank));
  urls.set(`${place} ${rank}`, url);
  return url;
}
