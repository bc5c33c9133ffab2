import { RULE_SETS, type RuleSet } from '../../shared/game/content/places';
import { imageUrl } from '../art/drawing';
import { SETTINGS_ART } from '../art/settings';
import { createDialog } from '../ui/dialog';
import { part, stamp } from '../ui/dom';
import { bindSettings } from '../ui/settings-fields';
import { mountVolumes } from '../ui/volumes';
import { mountBackups } from './backups';
import { sendCommand } from './send-command';
import './settings.css';
import html from './settings.html?raw';
import { mountTransfer } from './transfer';

const root = stamp(html);
const dialog = createDialog('Settings', root, 'large');
const ruleChoice = (rules: RuleSet) => part(root, `[name="rules"][value="${rules}"]`, HTMLInputElement);

bindSettings(root);
mountVolumes(part(root, '.settings__sound'));
mountTransfer(part(root, '.settings__saves'), dialog.close);
const refreshBackups = mountBackups(part(root, '.settings__saves'), dialog.close);

for (const [name, picture] of Object.entries(SETTINGS_ART)) {
  part(root, `[data-picture="${name}"]`, HTMLImageElement).src = imageUrl(picture);
}

for (const to of RULE_SETS) {
  ruleChoice(to).addEventListener('change', () =>
    sendCommand({ place: 'game', action: { type: 'switchRules', to } }),
  );
}

export function openSettings(playing: RuleSet): void {
  ruleChoice(playing).checked = true;
  void refreshBackups();
  dialog.open();
}
