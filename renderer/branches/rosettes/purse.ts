import type { PrivilegeId } from '../../../shared/branches/content/privileges';
import type { RosettesView } from '../../../shared/branches/rosettes/view';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { create, onPress, part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { tokenUrl } from '../parts/pictures';
import './purse.css';
import html from './purse.html?raw';

type Errands = Record<'confirm' | 'undo' | 'instruct', () => void>;

/** The rosettes in hand, and what becomes of the draft. */
export function mountPurse(
  root: HTMLElement,
  errands: Errands,
): (view: RosettesView, draft: PrivilegeId[]) => void {
  const purse = root.appendChild(stamp(html));
  const find = (name: string) => part(purse, `.purse__${name}`);
  let latest: RosettesView | undefined;
  setPicture(part(purse, 'img', HTMLImageElement), tokenUrl('rosette'));
  for (const [name, errand] of Object.entries(errands)) onPress(find(name), errand);
  find('count').tabIndex = 0;
  attachTip(find('count'), () => ({
    title: say('Where rosettes come from'),
    lines: latest ? describeEarning(latest).map((line) => say(line)) : [],
  }));

  return (view, draft) => {
    const { spare, earned, held, whyNot, mayRearrange, retireRule, favourites } = (latest = view);
    const adding = draft.filter((id) => !held.includes(id)).length;
    const givingBack = held.filter((id) => !draft.includes(id)).length;
    if (!find('earning').hasChildNodes())
      find('earning').append(...describeEarning(view).map((line) => create('li', '', say(line))));
    const isChanged = adding + givingBack > 0;
    setText(
      find('spare'),
      spare < 0 ? say('{count} too few', { count: -spare }) : say('{count} to spend', { count: spare }),
    );
    setText(
      find('earned'),
      say('{count, plural, one {# rosette} other {# rosettes}} earned in all', { count: earned }),
    );
    setText(find('verdict'), say(whyNot ?? describeDraft(adding, givingBack, earned)));
    purse.classList.toggle('purse--refused', whyNot !== null);
    setEnabled(find('undo'), isChanged);
    setEnabled(find('confirm'), isChanged && !whyNot);
    setText(
      find('taking-back'),
      mayRearrange
        ? say('You may take any back now, for nothing, and then not until Fred retires or a branch opens.')
        : say('You may add more now, and take some back once Fred retires or a branch opens.'),
    );
    setShown(find('instruct'), retireRule !== null || favourites !== null);
    find('instruct').classList.toggle('button--gold', retireRule?.percent === null);
  };
}

function describeDraft(adding: number, givingBack: number, earned: number): Phrase {
  if (earned === 0) return msg('The first rosettes come with this shop’s ribbon.');
  if (givingBack > 0) {
    return msg(
      'This gives back {givingBack, plural, one {# privilege} other {# privileges}}, and buys {adding, plural, =0 {none} other {#}}.',
      { adding, givingBack },
    );
  }
  return adding > 0
    ? msg('This buys {adding, plural, one {# privilege} other {# privileges}}.', { adding })
    : msg('Pick from the tree. Nothing is spent until you confirm.');
}

function describeEarning({ earning }: RosettesView): Phrase[] {
  return [
    msg('{count} for opening a new branch.', { count: earning.opening }),
    msg('{count} for each shop’s ribbon.', { count: earning.ribbon }),
    msg('1 for each ×{factor} beyond it, up to {most} a shop.', {
      factor: earning.beyondEvery,
      most: earning.mostBeyond,
    }),
    msg('{count} for each pair of twists won, after the first.', { count: earning.pair }),
  ];
}
