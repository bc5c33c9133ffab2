import type { SiteId } from '../../../shared/branches/content/sites';
import { loadPremises } from '../../art/branches/sites';
import { drawing } from '../../art/drawing';
import type { FredMood } from '../../art/fred';
import {
  bakeryLife,
  bakeryWalls,
  drawFredAtWork,
  FREDS_PATCH,
  type BakeryContents,
} from '../../art/kitchen/bakery';
import { skyIn, type Daylight } from '../../art/kitchen/daylight';
import { HOME } from '../../art/kitchen/home';
import type { Premises } from '../../art/kitchen/premises';
import { ROOM, type Sky } from '../../art/kitchen/room';
import { part } from '../../ui/dom';
import { mountFlipbook } from '../painting/flipbook';
import { mountPainting } from '../painting/painting';
import { upgradeNamed } from '../parts/upgrade-named';

/** All that the scene shows, but for Fred's mood. */
interface Setting {
  site: SiteId;
  light: Daylight;
  owned: string[];
  contents: BakeryContents;
  /** Whether Fred has retired for good, and only comes down for the company. */
  isRetired: boolean;
}

const framed = (shapes: string) => drawing(ROOM.width, ROOM.height, shapes);

function clipTo(edge: NonNullable<Premises['glass']>): string {
  const corner = (x: number, y: number) => `${(x / ROOM.width) * 100}% ${(y / ROOM.height) * 100}%`;
  const right = edge.map(([x, y]) => corner(x, y));
  const left = edge.map(([x, y]) => corner(ROOM.width - x, y)).reverse();
  return `polygon(${[...right, ...left].join()})`;
}

/** The scene's three paintings, of whichever shop is in play. Each is repainted only when what it shows changes. */
export function mountLayers(bakery: HTMLElement) {
  /** Until a branch's art has loaded, the paintings stay as they are. */
  let loaded: { site: SiteId; premises: Premises } = { site: 'home', premises: HOME };
  let latest: Setting | undefined;
  let mood: FredMood = 'tired';

  const showWalls = mountPainting<Omit<Setting, 'contents' | 'isRetired'>>(
    part(bakery, '.bakery__walls'),
    ROOM,
    ({ light, owned }) =>
      framed(
        bakeryWalls(
          loaded.premises,
          light,
          owned.map((id) => upgradeNamed(id).picture),
        ),
      ),
  );
  const life = mountFlipbook<{ site: SiteId; sky: Sky; contents: BakeryContents }>(
    part(bakery, '.bakery__life'),
    ROOM,
    ({ sky, contents }, pose) => framed(bakeryLife(loaded.premises, sky, contents, pose)),
  );
  const fred = mountFlipbook<{ site: SiteId; feeling: FredMood; isRetired: boolean }>(
    part(bakery, '.bakery__fred'),
    FREDS_PATCH,
    ({ feeling, isRetired }, pose) => drawFredAtWork(loaded.premises, feeling, pose, isRetired),
  );

  function paint(): void {
    if (latest?.site !== loaded.site) return;
    const { site, light, owned, contents, isRetired } = latest;
    showWalls({ site, light, owned });
    life.show({ site, sky: skyIn(light), contents });
    fred.show({ site, feeling: mood, isRetired });
  }

  async function moveTo(site: SiteId): Promise<void> {
    const premises = await loadPremises(site);
    if (site !== latest?.site) return;
    loaded = { site, premises };
    bakery.style.setProperty('--counter-boards', premises.counterBoards ?? null);
    bakery.style.setProperty('--clear-glass', premises.glass ? clipTo(premises.glass) : null);
    paint();
  }

  return {
    premises: () => loaded.premises,
    show(setting: Setting): void {
      if (setting.site !== (latest?.site ?? 'home')) void moveTo(setting.site);
      latest = setting;
      paint();
    },
    showFred(feeling: FredMood): void {
      mood = feeling;
      if (latest?.site === loaded.site)
        fred.show({ site: loaded.site, feeling, isRetired: latest.isRetired });
    },
    beat(count: number): void {
      life.beat(count);
      fred.beat(count);
    },
  };
}
