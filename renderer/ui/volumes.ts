import { stamp } from './dom';
import { bindSettings } from './settings-fields';
import html from './volumes.html?raw';

/** Music, effects and mute: the same controls in Settings and in the Café's options. */
export function mountVolumes(root: Element): void {
  const volumes = stamp(html);
  bindSettings(volumes);
  root.append(volumes);
}
