import type { PlaceName } from '../../shared/game/content/places';
import { request } from '../ui/request';

let watched: PlaceName | null | undefined;

/** Has main send views of a place, or none while the window is hidden. */
export function watchPlace(place: PlaceName): void {
  const wanted = document.hidden ? null : place;
  if (wanted === watched) return;
  watched = wanted;
  void request('watch', wanted);
}
