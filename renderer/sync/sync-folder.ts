import type { FileFault } from '../../shared/sync/file';
import type { ComputerView } from '../../shared/sync/view';
import { asMoment, asSentences, msg, type Phrase } from '../../shared/text/phrase';
import { create, onPress, part, setShown, setText, stamp } from '../ui/dom';
import { keyedList, type Row } from '../ui/keyed-list';
import { request } from '../ui/request';
import { say } from '../ui/say';
import { changeSettings, followSettings } from '../ui/settings';
import { followSync } from './sync';
import './sync-folder.css';
import html from './sync-folder.html?raw';

const FAULTS: Record<FileFault, Phrase> = {
  arriving: msg('Waiting for its file. If this lasts, have your service keep the folder on this computer.'),
  newer: msg('It has a newer version of the game. Update this one.'),
  unusable: msg('Its file is too big, or is not a saved game, and is left alone.'),
};

/** The card in Settings: the folder, and when each computer last wrote there. */
export function mountSyncFolder(parent: HTMLElement): void {
  const root = parent.appendChild(stamp(html));
  const [path, choose, stop, trouble, list] = [
    part(root, '.sync-folder__path'),
    part(root, '.sync-folder__choose'),
    part(root, '.sync-folder__stop'),
    part(root, '.sync-folder__trouble'),
    part(root, '.sync-folder__computers'),
  ];
  const updateComputers = keyedList(list, ({ id }: ComputerView) => id, computerRow);

  onPress(choose, () => {
    void request('pickFolder', null).then((syncFolder) => syncFolder && changeSettings({ syncFolder }));
  });
  onPress(stop, () => {
    // This button is about to go.
    choose.focus();
    changeSettings({ syncFolder: null });
  });

  followSettings(({ syncFolder }) => {
    setText(path, syncFolder ?? '');
    setText(choose, syncFolder ? say('Change the folder') : say('Choose a folder'));
    for (const element of [path, stop]) setShown(element, syncFolder !== null);
  });
  followSync((view) => {
    setText(trouble, view?.trouble ?? '');
    setShown(trouble, Boolean(view?.trouble));
    updateComputers(view?.computers ?? []);
    setShown(list, list.childElementCount > 0);
  });
}

function computerRow(): Row<ComputerView> {
  const [element, title, note] = [
    create('li', 'sync-folder__computer'),
    create('p', ''),
    create('p', 'card__note'),
  ];
  element.append(title, note);
  return {
    element,
    update({ isThisOne, name, wroteAt, fault }) {
      setText(title, isThisOne ? say('This computer') : (name ?? say('Another computer')));
      const wrote = wroteAt !== null && msg('Last wrote {time}.', { time: asMoment(wroteAt) });
      setText(note, say(asSentences(wrote, fault && FAULTS[fault])));
    },
  };
}
