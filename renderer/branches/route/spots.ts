import { STATIONS, type StationId } from '../../../shared/branches/content/stations';

/** The stations' chart, with a margin for their pictures and signs. */
const SHEET = { left: -0.55, top: -0.35, width: 13.1, height: 8.55 };

/** Where a station stands on the sheet, in percent. */
export function spotOf(station: StationId): { x: number; y: number } {
  const { x, y } = STATIONS[station];
  return { x: (100 * (x - SHEET.left)) / SHEET.width, y: (100 * (y - SHEET.top)) / SHEET.height };
}

export function standAt({ style }: HTMLElement, { x, y }: { x: number; y: number }): void {
  style.left = `${x.toFixed(1)}%`;
  style.top = `${y.toFixed(1)}%`;
}
