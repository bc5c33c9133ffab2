import { BACK_WALL, ROOM } from '../../../../shared/cafe/content/room';
import { STEPS_PER_SECOND } from '../../../../shared/cafe/content/timing';
import type { Facing } from '../../../../shared/cafe/movement';
import { asAmount } from '../../../../shared/text/phrase';
import { glazingBar as glazingBarShapes } from '../../../art/cafe/appliances';
import { BUSKER_LOOK } from '../../../art/cafe/attire';
import { dustbin } from '../../../art/cafe/clutter';
import { DISH_ART } from '../../../art/cafe/dishes';
import { person } from '../../../art/cafe/person';
import { mirrorBall, trolley as trolleyShapes, umbrella } from '../../../art/cafe/props';
import { paperBag } from '../../../art/cafe/table-things';
import { dust, loyaltyCard, spotlight as spotlightShapes, sweatDrop } from '../../../art/cafe/tokens';
import { WINDOW } from '../../../art/cafe/walls';
import { PAINT } from '../../../art/palette';
import { PROPS, token } from '../cast';
import type { Figure } from '../figures';
import { hop } from '../layout';
import type { Marks } from '../marks';
import type { Scene } from '../scene';
import type { Sprite } from '../sprites';

/** The moving parts of twists and events. */

const { blueberry, butter, cream, leaf, mint, sky, strawberry } = PAINT;
const SPOTLIGHTS = [strawberry, butter, mint, blueberry].map(([, colour]): Sprite => ({
  key: `spotlight ${colour}`,
  box: [-80, -40, 160, 80],
  draw: () => spotlightShapes(colour),
}));
/** Where the trolley is, from the player who pushes it. */
const PUSHED: Record<Facing, [number, number]> = {
  down: [0, 44],
  up: [-52, -4],
  left: [-58, 16],
  right: [58, 16],
};

const SPRITES = {
  bin: { key: 'secondBin', box: [-34, -78, 74, 90], draw: () => dustbin(leaf) },
  glazingBar: { key: 'glazingBar', box: [-58, -80, 120, 96], draw: () => glazingBarShapes },
  umbrella: { key: 'umbrella', box: [-42, -34, 84, 92], draw: () => umbrella },
  bag: { key: 'bag', box: [-16, -35, 32, 38], draw: () => paperBag },
  mirrorBall: { key: 'mirrorBall', box: [-22, -62, 50, 84], draw: () => mirrorBall },
  dust: token('dust', dust),
  sweat: token('sweat', sweatDrop),
} satisfies Record<string, Sprite>;

/** From 0 to 1, over and over. Under reduced motion it stays at `head`. */
function cycle({ shift, bounce }: Scene, seconds: number, head = 0.5): number {
  return ((shift.steps * bounce) / (seconds * STEPS_PER_SECOND) + head) % 1;
}

function standing(marks: Marks, sprite: Sprite, x: number, y: number): Figure {
  return { depth: y, paint: () => marks.sprite(sprite, x, y) };
}

export function secondBin(marks: Marks, { plan }: Scene): Figure[] {
  return plan.bins.filter(({ y }) => y !== BACK_WALL).map(({ x, y }) => standing(marks, SPRITES.bin, x, y));
}

export function glazingBar(marks: Marks, { plan: { glazer } }: Scene): Figure[] {
  return glazer ? [standing(marks, SPRITES.glazingBar, glazer.x, glazer.y)] : [];
}

export function busker(marks: Marks, scene: Scene): Figure[] {
  if (!scene.plan.busker) return [];
  const { x, y } = scene.plan.busker;
  const stride = cycle(scene, 1.2) < 0.5 ? 1 : 2;
  const draw = () => person(BUSKER_LOOK, { facing: 'down', stride, mood: 'chewing', carrying: true });
  const paint = () => {
    marks.sprite({ key: `busker ${stride}`, actor: 'busker', box: [-46, -128, 92, 138], draw }, x, y);
    const rise = cycle(scene, 2);
    marks.faded(Math.sin(rise * Math.PI), () =>
      marks.sprite(PROPS.musicNote, x - 36 - rise * 14, y - 44 - rise * 50),
    );
  };
  return [{ depth: y, paint }];
}

export function trolley(marks: Marks, { shift: { player }, rules }: Scene): Figure[] {
  const [across, down] = PUSHED[player.facing];
  const draw = () => trolleyShapes(rules.onHand.map((dish) => DISH_ART[dish]));
  const sprite: Sprite = { key: 'trolley', box: [-40, -56, 80, 68], draw };
  return [standing(marks, sprite, player.x + across, Math.min(player.y + down, ROOM.height))];
}

export function paintSkid(marks: Marks, { shift: { player } }: Scene): void {
  if (player.skidding)
    for (const side of [-1, 1]) marks.sprite(SPRITES.dust, player.x + side * 30, player.y - 4);
}

export function paintTableNumbers(marks: Marks, { plan }: Scene): void {
  plan.tables.forEach(({ x, y }, table) => {
    marks.box(x - 13, y + 17, 26, 24, 5, blueberry[2]);
    marks.words(asAmount(table + 1), x, y + 30, 18, cream[0]);
  });
}

export function partyLights(marks: Marks, scene: Scene): Figure[] {
  if (!scene.shift.happyHour) return [];
  return SPOTLIGHTS.map((spotlight, light) => {
    const turn = cycle(scene, 12, light / SPOTLIGHTS.length) * 2 * Math.PI;
    const paint = () => marks.sprite(spotlight, 640 + Math.cos(turn) * 400, 490 + Math.sin(turn) * 120);
    return { depth: 0, paint };
  });
}

export function paintCarrierBags(marks: Marks, { shift, plan }: Scene): void {
  for (const { x, y, phase, walkedOut } of shift.customers) {
    if (phase === 'leaving' && !walkedOut && y > plan.floor.top) marks.sprite(SPRITES.bag, x + 22, y - 2);
  }
}

export function paintDance(marks: Marks, scene: Scene): void {
  marks.sprite(SPRITES.mirrorBall, 818, 58);
  const rise = cycle(scene, 0.8);
  for (const { x, y, dancing } of scene.shift.customers) {
    if (dancing) for (const side of [-1, 1]) marks.sprite(PROPS.musicNote, x + side * 42, y - 70 - rise * 24);
  }
}

export function paintLoyaltyCards(marks: Marks, { shift }: Scene): void {
  for (const { x, y, stride, stamps = 0 } of shift.customers) {
    const card = { ...token(`card ${stamps}`, ''), draw: () => loyaltyCard(stamps) };
    if (stride === 0) marks.sprite(card, x + 44, y - 64);
  }
}

export function paintWeariness(marks: Marks, scene: Scene): void {
  const { tired, player } = scene.shift;
  const fall = cycle(scene, 1) * 16;
  if (tired)
    for (const side of [-1, 1]) marks.sprite(SPRITES.sweat, player.x + side * 38, player.y - 96 + fall);
}

/** Drops run down the window, and everybody on their feet has an umbrella up. */
export function paintRain(marks: Marks, scene: Scene): void {
  const { shift, plan, bounce } = scene;
  for (const drop of [0, 1, 2, 3]) {
    const fall = cycle(scene, 1.1 + drop * 0.2, drop * 0.27);
    marks.box(WINDOW.x - 19 + drop * 12, WINDOW.y - 98 + fall * 76, 3, 9, 2, sky[0], false);
  }
  for (const { x, y, stride, steps, dancing, walkedOut } of shift.customers) {
    if (stride > 0 && !dancing && !walkedOut && y > plan.floor.top)
      marks.sprite(SPRITES.umbrella, x - 26, y - 104 - hop(stride, steps) * bounce);
  }
}
