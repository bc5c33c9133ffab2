import { RULE_SETS, type PlaceName, type RuleSet } from '../../shared/game/content/places';
import type { LanguageOnOffer } from '../../shared/text/language';
import { NOTATIONS, type Notation } from '../../shared/text/numbers';
import { msgFor, withValues, type Message } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { SETTINGS_ART } from '../art/settings';
import { mountSyncFolder } from '../sync/sync-folder';
import { createDialog } from '../ui/dialog';
import { part, setShown, stamp } from '../ui/dom';
import { request } from '../ui/request';
import { say, sayInNotation } from '../ui/say';
import { sendCommand } from '../ui/send-command';
import { bindSettings } from '../ui/settings-fields';
import { mountVolumes } from '../ui/volumes';
import { mountBackups } from './backups';
import { bookmarkedPlace, leaveBookmark } from './bookmark';
import { drawLanguageChoice } from './language-choice';
import './settings.css';
import html from './settings.html?raw';
import { mountTransfer } from './transfer';

const SAMPLE = 12_345_678;
const NOTATION_LABELS: Record<Notation, Message> = {
  words: msgFor('notation', 'Words, {sample}'),
  short: msgFor('notation', 'Short, {sample}'),
  scientific: msgFor('notation', 'Scientific, {sample}'),
  engineering: msgFor('notation', 'Engineering, {sample}'),
};

type Open = (playing: RuleSet, behind: PlaceName) => void;

let mounting: Promise<Open> | undefined;

export async function openSettings(playing: RuleSet, behind: PlaceName): Promise<void> {
  const open = await (mounting ??= request('listLanguages', null).then((listed) =>
    mountSettings(listed ?? []),
  ));
  open(playing, behind);
}

function mountSettings(languages: LanguageOnOffer[]): Open {
  const root = stamp(html);
  const dialog = createDialog(say('Settings'), root, 'large');
  const choice = (name: string, value: string) =>
    part(root, `[name="${name}"][value="${value}"]`, HTMLInputElement);

  part(root, '.settings__numbers').before(drawLanguageChoice(languages));
  bindSettings(root);
  void request('canPlaceWindows', null).then((canPlace) => {
    setShown(part(root, '.settings__wayland'), canPlace === false);
    setShown(part(root, 'label:has([name="counterTopOnTop"])'), canPlace !== false);
  });
  mountVolumes(part(root, '.settings__sound'));
  mountTransfer(part(root, '.settings__saves'), dialog.close);
  mountSyncFolder(root);
  const refreshBackups = mountBackups(root, dialog.close);

  for (const [name, picture] of Object.entries(SETTINGS_ART)) {
    part(root, `[data-picture="${name}"]`, HTMLImageElement).src = imageUrl(picture);
  }

  for (const notation of NOTATIONS) {
    const label = withValues(NOTATION_LABELS[notation], { sample: SAMPLE });
    choice('notation', notation).after(sayInNotation(notation, label));
  }

  for (const to of RULE_SETS) {
    choice('rules', to).addEventListener('change', () =>
      sendCommand({ place: 'game', action: { type: 'switchRules', to } }),
    );
  }

  dialog.element.addEventListener('close', () => leaveBookmark(undefined));

  return (playing, behind) => {
    choice('rules', playing).checked = true;
    void refreshBackups();
    dialog.open();
    if (bookmarkedPlace()) root.querySelector<HTMLElement>('[name="language"]:checked')?.focus();
    leaveBookmark(behind);
  };
}
