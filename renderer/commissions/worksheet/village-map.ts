import { findAt, type Lot } from '../../../shared/town/lots';
import { landscapeArea, townArea } from '../../art/town/landscape';
import { LOT, SLOPE } from '../../art/town/projection';
import { mountBuildings } from '../../town/map/buildings';
import { createCamera } from '../../town/map/camera';
import { mountEdges } from '../../town/map/edges';
import { hiddenLots, mountGaps } from '../../town/map/gaps';
import { cover, lotUnder, squareAround } from '../../town/map/layout';
import { mountLots } from '../../town/map/lots';
import { followPointer } from '../../town/map/pointer';
import { floatTag, mountTags } from '../../town/map/tags';
import '../../town/map/town-map.css';
import { showSigned } from '../../town/words';
import { part, setShown, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import type { Sheet } from '../controls';
import { countrysideUrl, darkTheme, terrainUrl } from '../pictures';
import { describeLot, sceneOf } from './scene';
import html from './village-map.html?raw';

/** Of the room that the Town leaves for a tower on its farthest lot. A village's map is short of height. */
const SPARE_SKY = 50;

interface Listener {
  isAiming: () => boolean;
  point: (lot: Lot | null) => void;
  pick: (lot: Lot | null) => void;
  /** Whether a drag from this lot carries a building. */
  lift: (lot: Lot | null) => boolean;
}

/** A village, put together from the parts of the Town's own map. */
export function mountVillageMap(parent: HTMLElement, listener: Listener) {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.town-map__${name}`);
  const [countryside, terrain] = root.querySelectorAll('img');
  let sheet: Sheet | undefined;
  let size = 0;
  let landing: { piece: number; change: number } | undefined;
  root.style.setProperty('--lot', `${LOT}px`);
  root.style.setProperty('--slope', `${SLOPE}`);

  const camera = createCamera(find('viewport'), find('world'), (scale) => {
    find('world').style.setProperty('--scale', `${scale}`);
    tags.thinOut();
  });
  const tags = mountTags(find('tags'));
  const drawEdges = mountEdges(find('edges'));
  const drawGaps = mountGaps(find('gaps'));
  const buildings = mountBuildings(find('buildings'));
  const lots = mountLots(part(root, '.lots'), {
    onPick: listener.pick,
    onFocus(lot, byKeyboard) {
      cover(find('focus'), squareAround(lot, 0, size));
      if (byKeyboard) point(lot);
    },
    describe: (lot) => sheet && describeLot(sheet, lot),
  });
  const carry = followPointer(find('viewport'), camera, {
    ...listener,
    point,
    drop: listener.pick,
    pickBeyond: () => false,
    groundAt: (spot) => lotUnder(spot, size),
    buildingAt: (spot) => (listener.isAiming() ? null : buildings.under(spot)),
    // A building is aimed at the ground, so that lots behind towers can be reached.
    lotAt: (spot) => (listener.isAiming() ? null : buildings.under(spot)) ?? lotUnder(spot, size),
  });
  find('viewport').addEventListener('keydown', (event) => {
    const lot = lots.walk(event.key);
    if (!lot) return;
    event.preventDefault();
    point(lot);
  });

  function point(lot: Lot | null): void {
    setShown(find('cursor'), lot !== null);
    if (lot) cover(find('cursor'), squareAround(lot, 0, size));
    drawEdges(size, lot);
    listener.point(lot);
  }

  function drawLand({ village, puzzle }: Sheet): void {
    if (!countryside || !terrain) return;
    setPicture(countryside, countrysideUrl(puzzle.size, darkTheme.matches));
    setPicture(terrain, terrainUrl(village, darkTheme.matches));
    if (size === puzzle.size) return;
    size = puzzle.size;
    cover(countryside, landscapeArea(size));
    cover(terrain, townArea(size));
    const area = townArea(size);
    camera.frame({ ...area, top: area.top + SPARE_SKY, height: area.height - SPARE_SKY });
    drawEdges(size, null);
  }

  function showLanding({ now }: Sheet): void {
    const building = now.buildings.find(({ piece }) => piece === landing?.piece);
    if (!landing || !building) return;
    buildings.land(building.id);
    if (landing.change !== 0) floatTag(find('floating'), building, showSigned(landing.change));
    landing = undefined;
  }

  return {
    carry,
    focusLot: lots.focus,
    update(next: Sheet): void {
      sheet = next;
      const scene = sceneOf(next);
      drawLand(next);
      lots.update(scene);
      buildings.update(scene);
      drawGaps(
        hiddenLots(size, scene.drawn).filter((lot) => findAt(next.puzzle.tiles, lot)?.terrain === 'lot'),
      );
      tags.update(scene.tags);
      setShown(find('range'), scene.subject !== null);
      if (scene.subject) cover(find('range'), squareAround(scene.subject, scene.subject.range, size));
      showLanding(next);
    },
    /** Bounces a building that has been put down. */
    land(piece: number, change: number): void {
      landing = { piece, change };
      if (sheet) showLanding(sheet);
    },
  };
}
