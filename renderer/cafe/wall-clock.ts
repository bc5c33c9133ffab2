import { CLOSING_MINUTE, OPENING_MINUTE } from '../../shared/cafe/content/timing';
import type { CafeView } from '../../shared/cafe/view';
import { drawClockFace } from '../art/cafe/tokens';
import { imageUrl } from '../art/drawing';
import { part, stamp } from '../ui/dom';
import { setFigure } from '../ui/figure';
import './wall-clock.css';
import html from './wall-clock.html?raw';

/** "8:05 am", from minutes after midnight. */
export function clockTime(minute: number): string {
  const hour = Math.floor(minute / 60);
  return `${hour % 12 || 12}:${String(minute % 60).padStart(2, '0')} ${hour < 12 ? 'am' : 'pm'}`;
}

export function mountWallClock(stage: HTMLElement): (view: CafeView) => void {
  const clock = stage.appendChild(stamp(html));
  part(clock, '.wall-clock__face', HTMLImageElement).src = imageUrl(drawClockFace());
  let shown: number | undefined;

  return ({ shift, menu }) => {
    const minute = shift?.minute ?? (menu?.receipt ? CLOSING_MINUTE : OPENING_MINUTE);
    if (minute === shown) return;
    shown = minute;
    part(clock, '.wall-clock__hand--hour').style.rotate = `${minute / 2}deg`;
    part(clock, '.wall-clock__hand--minute').style.rotate = `${minute * 6}deg`;
    setFigure(part(clock, '.wall-clock__time'), clockTime(minute));
  };
}
