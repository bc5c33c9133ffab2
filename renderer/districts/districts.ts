import { FAMILY_IDS } from '../../shared/districts/content/families';
import { AUTOMATED_SKILL, SMALLEST_DISTRICT } from '../../shared/districts/content/numbers';
import { msg } from '../../shared/text/phrase';
import { drawCompassRose, drawInstruments, drawTeaBreak } from '../art/districts/desk';
import { imageUrl } from '../art/drawing';
import { part, setAttribute, setText, stamp } from '../ui/dom';
import { say } from '../ui/say';
import type { SystemScreen } from '../ui/system-screen';
import { mountTabs } from '../ui/tabs';
import './districts.css';
import html from './districts.html?raw';
import { mountFamilyPage } from './family-page';
import { createFamilyTab } from './family-tab';
import { mountModel } from './model';
import { showSpeed } from './trade';

const PROPS = { rose: drawCompassRose, instruments: drawInstruments, tea: drawTeaBreak };

export const DISTRICTS_SCREEN: SystemScreen<'districts'> = {
  title: msg('Districts'),
  size: 'full',
  mount(body, { request, ask }) {
    body.className = 'districts-screen';
    const root = body.appendChild(stamp(html));
    const find = (name: string) => part(root, `.districts__${name}`);
    for (const [name, draw] of Object.entries(PROPS))
      part(root, `.districts__${name}`, HTMLImageElement).src = imageUrl(draw());
    const tabs = FAMILY_IDS.map(createFamilyTab);
    find('families').append(...tabs.map(({ element }) => element));
    let chosen = request.family;
    const showTab = mountTabs(find('families'), (name) => {
      chosen = FAMILY_IDS.find((family) => family === name);
      ask({ screen: 'districts', family: chosen });
    });
    const drawModel = mountModel(find('model'));
    const drawPage = mountFamilyPage(find('page'));
    setText(
      find('rules'),
      say(
        '{smallest} or more working buildings of one family, side by side, are a district. Each scores a point. Four round a crossroads are a square, which scores the mean of their best workers’ skills; an automated building counts as {automated}.',
        { smallest: SMALLEST_DISTRICT, automated: AUTOMATED_SKILL },
      ),
    );

    return {
      update(view) {
        // Main picks the family to begin with, and must not pick again under the player's hand.
        if (!chosen) ask({ screen: 'districts', family: (chosen = view.chosen) });
        if (view.chosen !== chosen) return;
        showTab(chosen);
        setAttribute(find('page'), 'aria-labelledby', `districts-${chosen}`);
        setText(
          find('total'),
          say('The whole Kitchen: {change}', { change: showSpeed(view.kitchenPercent, 1) }),
        );
        for (const tab of tabs) tab.update(view);
        drawModel(view);
        drawPage(view);
      },
    };
  },
};
