import type { Lot } from '../../../shared/town/lots';
import { townName } from '../../../shared/town/words/names';
import { lotName } from '../../../shared/town/words/lots';
import { withLandmarks } from '../../art/landmarks/plots';
import { townArea } from '../../art/town/landscape';
import { LOT, SLOPE } from '../../art/town/projection';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { say, sayValue } from '../../ui/say';
import { currentSettings } from '../../ui/settings';
import { attachTip } from '../../ui/tip';
import type { Controls } from '../controls';
import { mountPins } from '../homes/pins';
import { aimOf, chosenBuilding, type Situation } from '../mode';
import { hangSigns } from '../pictures';
import { mountBuildings } from './buildings';
import { createCamera } from './camera';
import { mountDrifters } from './drifters';
import { mountEdges } from './edges';
import { hiddenLots, mountGaps } from './gaps';
import { mountGround } from './ground';
import { mountLandmarks } from './landmarks';
import { cover, lotUnder, middleOf, putAt, squareAround } from './layout';
import { mountLots } from './lots';
import { mountMarks } from './marks';
import { mountOverlayBar } from './overlay-bar';
import { withReading } from './overlays';
import { followPointer } from './pointer';
import { sceneOf, settingOf, withLotsLit, type Scene, type Setting } from './scene';
import { floatTag, mountTags } from './tags';
import './town-map.css';
import html from './town-map.html?raw';
import { watchForChange } from './watch';

const ZOOM_STEP = 1.4;
const ZOOM_KEYS: Record<string, number | undefined> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
  '0': 0,
};

export interface MapListener {
  point: (lot: Lot | null) => void;
  pick: (lot: Lot | null) => void;
  /** Whether a drag from this lot carries a building. */
  lift: (lot: Lot | null, zoomed: boolean) => boolean;
  drop: (lot: Lot | null) => void;
  /** An arrow key reached this lot. */
  walk: (lot: Lot) => void;
}

export type TownMap = ReturnType<typeof mountMap>;

export function mountMap(parent: HTMLElement, controls: Controls, listener: MapListener) {
  const root = parent.appendChild(hangSigns(stamp(html)));
  // Kept, since each search would pass a full town's thousand elements.
  const parts: Record<string, HTMLElement> = {};
  const find = (name: string) => (parts[name] ??= part(root, `.town-map__${name}`));
  const [viewport, check, sign] = [find('viewport'), find('check'), find('sign')];
  let mapSize = 0;
  let hasLandmarks = false;
  let aiming = false;
  let pinned: Lot | null = null;
  let lit: readonly Lot[] | null = null;
  let shown: Situation | undefined;
  let setting: Setting;
  // A view comes every second and a preview at every lot, so each part is drawn only when its own sources change.
  const [isOtherTown, isOtherScene, areOtherMarks] = [watchForChange(), watchForChange(), watchForChange()];
  root.style.setProperty('--lot', `${LOT}px`);
  root.style.setProperty('--slope', `${SLOPE}`);

  const camera = createCamera(viewport, find('world'), (scale, zoom) => {
    find('world').style.setProperty('--scale', `${scale}`);
    buildings.seenAt(scale);
    tags.thinOut();
    for (const tool of ['farther', 'whole']) setEnabled(find(tool), zoom > 1);
  });
  const drawGround = mountGround(find('land'));
  const drifters = mountDrifters(find('drifters'));
  const tags = mountTags(find('tags'));
  const drawResidents = mountPins(find('residents'));
  const drawEdges = mountEdges(find('edges'));
  const drawGaps = mountGaps(find('gaps'));
  const drawMarks = mountMarks(find('marks'));
  const readOverlay = mountOverlayBar(root, redraw);
  const buildings = mountBuildings(find('buildings'));
  const landmarks = mountLandmarks(find('behind'), find('in-front'));
  const lots = mountLots(part(root, '.lots'), {
    onPick: listener.pick,
    onFocus(lot, byKeyboard) {
      cover(find('focus'), squareAround(lot, 0, mapSize));
      if (!byKeyboard) return;
      camera.reveal(middleOf(lot));
      listener.point(lot);
    },
  });
  const carry = followPointer(viewport, camera, {
    ...listener,
    lift: (lot) => listener.lift(lot, camera.isZoomed()),
    pickBeyond(spot) {
      const isIdle = shown?.mode.doing === 'looking' || shown?.mode.doing === 'inspecting';
      const landmark = isIdle ? landmarks.under(spot) : undefined;
      if (landmark) controls.openScreen({ screen: 'landmarks', landmark });
      return landmark !== undefined;
    },
    groundAt: (spot) => lotUnder(spot, mapSize),
    buildingAt(spot) {
      if (!aiming) return buildings.under(spot);
      return pinned && buildings.covers(pinned, spot) ? pinned : null;
    },
    // A building is aimed at the ground, so that lots behind towers can be reached.
    lotAt: (spot) => (aiming ? null : buildings.under(spot)) ?? lotUnder(spot, mapSize),
  });

  viewport.addEventListener('keydown', (event) => {
    const lot = lots.walk(event.key);
    if (!lot) return;
    event.preventDefault();
    listener.walk(lot);
  });
  onPress(check, controls.confirm);
  onPress(find('districts'), () => controls.openScreen({ screen: 'districts' }));
  onPress(find('landmarks'), () => controls.openScreen({ screen: 'landmarks' }));
  onPress(sign, () => controls.open('naming'));
  onPress(find('picture'), controls.savePicture);
  onPress(find('closer'), () => camera.zoomBy(ZOOM_STEP));
  onPress(find('farther'), () => camera.zoomBy(1 / ZOOM_STEP));
  onPress(find('whole'), () => camera.zoomBy(0));
  for (const tool of find('tools').querySelectorAll('button')) {
    attachTip(tool, () => ({ lines: [tool.ariaLabel ?? ''] }), 'left');
  }

  function drawSetting(): void {
    if (setting.mapSize !== mapSize || setting.landmarks.length > 0 !== hasLandmarks) {
      [mapSize, hasLandmarks] = [setting.mapSize, setting.landmarks.length > 0];
      camera.frame(hasLandmarks ? withLandmarks(townArea(mapSize), mapSize) : townArea(mapSize));
      drifters.moor(mapSize);
    }
    drawGround(setting);
    landmarks.update(setting.landmarks, mapSize);
  }

  function drawScene(scene: Scene): void {
    lots.update(scene);
    buildings.update(scene);
    drawGaps(shown?.mode.doing === 'visiting' ? [] : hiddenLots(mapSize, scene.drawn));
    tags.update(scene.tags);
    setShown(find('range'), scene.subject !== null);
    if (scene.subject) cover(find('range'), squareAround(scene.subject, scene.subject.range, mapSize));
  }

  function redraw(): void {
    if (shown) update(shown);
  }

  function update(situation: Situation): void {
    const { view, mode, pointed, details, preview, ratings, homes } = situation;
    shown = situation;
    drawResidents(situation);
    const name = sayValue(townName(view));
    const visit = mode.doing === 'visiting' ? mode.visit : null;
    const standing = JSON.stringify(situation.landmarks?.standing);
    if (isOtherTown(view.revision, visit, standing, situation.districts !== null, currentSettings())) {
      setting = settingOf(situation);
      drawSetting();
    }
    aiming = 'pinned' in mode;
    const atHome = visit === null;
    const focus = aimOf(mode, pointed) ?? pointed ?? chosenBuilding(view, mode) ?? null;
    const reading = readOverlay(setting, situation, focus);
    if (areOtherMarks(reading?.marks)) drawMarks(reading?.marks ?? []);
    root.classList.toggle('town-map--aiming', aiming);
    root.classList.toggle('town-map--marked', (reading?.marks?.length ?? 0) > 0);
    // While a building is aimed, the scene waits for the preview of the new lot.
    const followed = aiming && preview ? [mode.doing] : [mode, pointed, reading];
    if (isOtherScene(setting, details, preview, ratings, homes, lit, reading?.marks, ...followed)) {
      const scene = sceneOf(setting, situation);
      drawScene(withLotsLit(reading ? withReading(scene, reading) : scene, lit));
    }
    drawEdges(mapSize, focus);
    setShown(find('cursor'), pointed !== null);
    if (pointed) cover(find('cursor'), squareAround(pointed, 0, mapSize));

    pinned = 'pinned' in mode ? mode.pinned : null;
    setShown(check, pinned !== null);
    if (pinned) {
      const lot = lotName(pinned);
      putAt(check, middleOf(pinned));
      setAttribute(
        check,
        'aria-label',
        mode.doing === 'placing'
          ? say('Confirm: build on {lot}', { lot })
          : say('Confirm: move to {lot}', { lot }),
      );
    }
    setShown(find('districts'), atHome && situation.districts !== null);
    setShown(find('landmarks'), atHome && situation.landmarks !== null);
    // The bell's reach matters only to someone choosing a lot.
    const earshot = aiming ? (situation.landmarks?.earshot ?? 0) * LOT : 0;
    setShown(find('earshot'), earshot > 0);
    cover(find('earshot'), { left: 0, top: 0, width: earshot, height: earshot });
    setText(find('name'), visit === null ? name : sayValue(townName(visit)));
    setAttribute(sign, 'inert', atHome ? null : '');
    for (const tool of ['pencil', 'picture']) setShown(find(tool), atHome);
  }

  return {
    update,
    carry,
    /** Picks out these lots, and fades every other building, until it is given null. */
    lightUp(next: readonly Lot[] | null): void {
      if (next?.map(lotName).join() === lit?.map(lotName).join()) return;
      lit = next;
      redraw();
    },
    land: buildings.land,
    beat: drifters.beat,
    float: (lot: Lot, text: string, delay?: number) => floatTag(find('floating'), lot, text, delay),
    /** Zoomed in, a lot near the edge of the view would have its check mark beyond it. */
    focusCheck({ x, y }: Lot): void {
      camera.reveal(middleOf({ x: x + 0.5, y: y + 0.5 }));
      check.focus({ preventScroll: true });
    },
    focusLot: lots.focus,
    focusedLot: lots.focused,
    reveal: (lot: Lot) => camera.reveal(middleOf(lot)),
    zoomByKey(key: string): void {
      const factor = ZOOM_KEYS[key];
      if (factor !== undefined) camera.zoomBy(factor);
    },
  };
}
