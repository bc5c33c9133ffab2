import { PLACES, type PlaceName } from '../../shared/game/content/places';

// A change of language loads the page afresh. While Settings is open, the end of the page's address names
// the place behind it, so that the player comes back to both.

export function leaveBookmark(place: PlaceName | undefined): void {
  history.replaceState(null, '', `#${place ?? ''}`);
}

export function bookmarkedPlace(): PlaceName | undefined {
  return PLACES.find((place) => location.hash === `#${place}`);
}
