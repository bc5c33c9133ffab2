import type { Phrase } from '../../../shared/text/phrase';
import { part, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import './particular.css';
import html from './particular.html?raw';

/** One thing to know about a branch. */
export interface Particular {
  /** An image URL, and no two in a list alike. */
  picture: string;
  name: Phrase;
  detail: Phrase;
}

export function mountParticulars(list: HTMLElement): (particulars: Particular[]) => void {
  return keyedList<Particular>(
    list,
    ({ picture }) => picture,
    ({ picture }) => {
      const element = stamp(html);
      setPicture(part(element, 'img', HTMLImageElement), picture);
      return {
        element,
        update({ name, detail }) {
          setText(part(element, '.particular__name'), say(name));
          setText(part(element, '.particular__detail'), say(detail));
        },
      };
    },
  );
}
