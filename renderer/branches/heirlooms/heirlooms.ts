import { msg } from '../../../shared/text/phrase';
import type { SystemScreen } from '../../ui/system-screen';

export const HEIRLOOMS_SCREEN: SystemScreen<'heirlooms'> = {
  title: msg('Heirlooms'),
  size: 'large',
  mount: () => ({ update() {} }),
};
