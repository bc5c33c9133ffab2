import type { TwistId } from '../../../../shared/cafe/content/twists';
import { msg } from '../../../../shared/text/phrase';
import { bib, bowTie, camera, goggles, paperChain, skates } from '../../../art/cafe/attire';
import { coach, owl } from '../../../art/cafe/outdoors';
import * as props from '../../../art/cafe/props';
import * as things from '../../../art/cafe/table-things';
import { danceSteps, skidMarks } from '../../../art/cafe/underfoot';
import { CUES } from './sounds';
import * as live from './live';
import type { Dressing } from './row';

export const TWIST_DRESSING: Record<TwistId, Dressing> = {
  'coach-party': {
    outside: coach,
    standing: props.luggage,
    customers: camera,
    sounds: { doorBell: CUES.horn },
  },
  'roller-skates': {
    player: skates,
    underfoot: skidMarks,
    live: live.paintSkid,
    sounds: { pickedUp: CUES.wheels },
  },
  'second-bin': { figures: live.secondBin },
  'table-numbers': { live: live.paintTableNumbers, sounds: { ordered: CUES.pencil } },
  'big-tray': { tray: props.woodenTray },
  'short-menu': { onTable: things.shortMenu },
  'long-menu': { onTable: things.longMenu },
  'happy-hour': {
    standing: props.smilingLamp,
    figures: live.partyLights,
    spell: { news: msg('It’s happy hour!'), sound: CUES.fanfare },
  },
  'family-portions': { customers: bib },
  'express-tables': { onTable: things.hourglass },
  armchairs: { chair: props.armchair },
  takeaway: { onTable: things.paperBag, live: live.paintCarrierBags, sounds: { served: CUES.rustle } },
  'coffee-morning': { standing: props.beanSack },
  'glazing-bar': { figures: live.glazingBar },
  'pancake-day': { standing: props.batterBowl },
  'tea-dance': { underfoot: danceSteps, live: live.paintDance },
  'flying-saucers': { player: goggles, standing: props.saucerStack },
  'loyalty-cards': { live: live.paintLoyaltyCards, sounds: { served: CUES.stamp } },
  'silver-service': { player: bowTie, tray: props.laceCloth, onTable: things.cloche },
  'chain-reaction': { customers: paperChain },
  'late-opening': {
    outside: owl,
    live: live.paintWeariness,
    spell: { news: msg('Your feet ache'), sound: CUES.sigh },
  },
  'second-helpings': { onTable: things.emptyPlates },
  'freds-help': { fred: 'happy', standing: props.mopAndBucket },
  busker: { figures: live.busker, sounds: { ordered: CUES.accordion } },
  'dessert-trolley': { figures: live.trolley },
  'ordering-ahead': { standing: props.megaphone },
};
