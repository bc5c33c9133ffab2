import type { CafeView } from '../../../shared/cafe/view';
import { asTimeOfDay } from '../../../shared/text/phrase';
import { drawClockFace } from '../../art/cafe/tokens';
import { imageUrl } from '../../art/drawing';
import { part, stamp } from '../../ui/dom';
import { setFigure } from '../../ui/figure';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { spellsOf } from '../floor/dressing/dressing';
import './wall-clock.css';
import html from './wall-clock.html?raw';

export function mountWallClock(stage: HTMLElement): (view: CafeView) => void {
  const clock = stage.appendChild(stamp(html));
  let shown: string | undefined;

  return ({ hours, terms, shift, menu }) => {
    const minute = shift?.minute ?? (menu?.receipt ? hours.closing : hours.opening);
    const key = [minute, terms?.event, hours.opening, hours.closing].join();
    if (key === shown) return;
    shown = key;
    setPicture(
      part(clock, '.wall-clock__face', HTMLImageElement),
      imageUrl(drawClockFace(hours, spellsOf(terms))),
    );
    part(clock, '.wall-clock__hand--hour').style.rotate = `${minute / 2}deg`;
    part(clock, '.wall-clock__hand--minute').style.rotate = `${minute * 6}deg`;
    setFigure(part(clock, '.wall-clock__time'), say(asTimeOfDay(minute)));
  };
}
