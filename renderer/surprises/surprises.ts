import type { GameEvent } from '../../shared/game/events';
import type { GameView } from '../../shared/game/view';
import { QUIET_FOR, type SurpriseId } from '../../shared/surprises/content/surprises';
import type { SurprisesScenery } from '../../shared/surprises/scenery';
import { daylightAt } from '../art/kitchen/daylight';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { topDialog } from '../ui/dom';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { mountNook, type Nook } from './nook';
import { NOOKS, SPOTS, type NookId, type SpotId } from './nooks';
import { outlookAt } from './outlook';
import { followPokingKeys } from './poking-keys';
import type { Moment, Skit } from './surprise';
import { answerToPoke, reactionTo, sightsAt, type WithId } from './table';

/** A skit stays for this long, and longer for each letter that there is to read. */
const SKIT_MS = 2500;
const MS_A_LETTER = 55;
/** A pause this long ends a run of clicks. */
const PAUSE_MS = 2000;
/** The count starts again from here, which every row's `every` divides. */
const POKES_KEPT = 252;

const isNook = (name = ''): name is NookId => name in NOOKS;

/**
 * Plays the small surprises in every `data-nook` on the page. It keeps no timer: things come and go with
 * the views, and move with the beat.
 */
export function mountSurprises(first: GameView) {
  const mounted = new WeakMap<HTMLElement, Nook>();
  const showing = new Map<NookId, { root: HTMLElement; nook: Nook }>();
  const turns = new Map<SurpriseId, number>();
  const beingTold = new Set<SurpriseId>();
  let scenery: SurprisesScenery | null = null;
  let { screen } = first;
  let playing: { nook: Nook; until: number } | undefined;
  let isAirless = false;
  let pokes: SpotId[] = [];
  let clicks = { running: 0, at: 0 };
  let pressedAt = performance.now();

  for (const type of ['pointerdown', 'keydown'])
    document.addEventListener(type, () => (pressedAt = performance.now()), { capture: true });
  followPokingKeys(() => !isInShift());

  /** Or on its receipt. */
  function isInShift(): boolean {
    return screen.place === 'cafe' && screen.view.menu?.receipt !== null;
  }

  function momentOf({ played, now }: SurprisesScenery): Moment {
    const kitchen = screen.place === 'kitchen' ? screen.view : undefined;
    const items = kitchen?.career
      ? [kitchen.core.autoClickers, kitchen.core.multipliers, kitchen.career.oven, ...kitchen.career.machines]
      : [];
    const time = new Date(now);
    return {
      ...outlookAt(played),
      hour: time.getHours(),
      minute: time.getMinutes(),
      daylight: daylightAt(now),
      isAirless,
      isFredAsleep: showing.get('kitchen')?.root.dataset.fred === 'asleep',
      idleFor: performance.now() - pressedAt,
      clicksRunning: clicks.running,
      pokes,
      owned: Object.fromEntries(items.map(({ id, count }) => [id, count])),
    };
  }

  /** Straight to the bridge: the player asked for nothing, so is shown neither a wait nor a refusal. */
  function noteFound(id: SurpriseId): void {
    if (scenery?.found.includes(id) || beingTold.has(id)) return;
    beingTold.add(id);
    void window.bridge
      .request('command', { place: 'surprises', action: { type: 'find', id } })
      .finally(() => beingTold.delete(id));
  }

  function endSkit(): void {
    playing?.nook.clear();
    playing = undefined;
  }

  function play(skit: WithId<Skit> | undefined, where: NookId, moment: Moment): void {
    const nook = showing.get(where)?.nook;
    if (!skit || !nook) return;
    const turn = turns.get(skit.id) ?? 0;
    const lines = skit.lines?.(moment) ?? [];
    const line = lines[turn % lines.length];
    const words = line ? say(line) : '';
    turns.set(skit.id, turn + 1);
    endSkit();
    playing = { nook, until: performance.now() + SKIT_MS + words.length * MS_A_LETTER };
    if (skit.picture) nook.showPicture(skit.picture(moment, turn), skit);
    if (skit.sound) playSound(skit.sound(turn));
    if (skit.voice) {
      nook.showWords(words, skit.voice);
      announce(words);
    } else if (skit.icon) {
      showToast({ text: words, picture: skit.icon() });
    }
    noteFound(skit.id);
  }

  function poke(spot: SpotId): void {
    if (!scenery) return;
    pokes = [...(pokes.length < POKES_KEPT ? pokes : []), spot];
    const moment = momentOf(scenery);
    play(answerToPoke(moment), SPOTS[spot][0], moment);
  }

  function findNooks(): void {
    showing.clear();
    for (const root of document.querySelectorAll<HTMLElement>('[data-nook]')) {
      const id = root.dataset.nook;
      if (!isNook(id)) continue;
      const nook = mounted.get(root) ?? mountNook(root, id, poke);
      mounted.set(root, nook);
      showing.set(id, { root, nook });
      if (scenery && scenery.played >= QUIET_FOR) nook.nameSpots();
      nook.setOpen(scenery !== null && !isInShift());
    }
  }

  return {
    update(view: GameView): void {
      const wasInShift = showing.size > 0 && isInShift();
      [scenery, screen] = [view.scenery.surprises, view.screen];
      isAirless = view.scenery.branches?.site === 'moon';
      // A shift brings sixty views a second, and has no surprises.
      if (wasInShift && isInShift()) return;
      findNooks();
      if (playing && performance.now() > playing.until) endSkit();
      const kitchen = showing.get('kitchen')?.nook;
      if (!scenery || !kitchen) return;
      const moment = momentOf(scenery);
      const sights = scenery.played < QUIET_FOR ? [] : sightsAt(moment);
      kitchen.showSights(sights, moment);
      if (!topDialog()) for (const { id } of sights) noteFound(id);
    },
    react({ place, event }: GameEvent): void {
      if (place !== 'kitchen' || !scenery || scenery.played < QUIET_FOR) return;
      if (event.type === 'clicked') {
        const at = performance.now();
        clicks = { running: at - clicks.at < PAUSE_MS ? clicks.running + 1 : 1, at };
      }
      const moment = momentOf(scenery);
      play(reactionTo(event, moment), 'kitchen', moment);
    },
    /** In step with the machines, whose beat redraws the whole scene anyway. */
    beat(count: number): void {
      if (count % 2 === 1) showing.get('kitchen')?.nook.step(Math.ceil(count / 2));
    },
  };
}
