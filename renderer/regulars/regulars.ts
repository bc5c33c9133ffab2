import { msg } from '../../shared/text/phrase';
import type { SystemScreen } from '../ui/system-screen';

export const REGULARS_SCREEN: SystemScreen<'regulars'> = {
  title: msg('Regulars'),
  size: 'full',
  mount: () => ({ update() {} }),
};
