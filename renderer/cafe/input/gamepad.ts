import type { Point } from '../../../shared/cafe/content/room';
import { clamp } from '../../../shared/cafe/movement';

/** Places in the standard layout. */
const BUTTONS = { use: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
export type Button = keyof typeof BUTTONS;
const DEAD_ZONE = 0.25;
/** A stick tilted this far counts as the D-pad, for menus. */
const FLICK = 0.6;

export interface GamepadReading {
  heading: Point;
  /** Gone down since the last reading. */
  pressed: Button[];
}

let wereDown: Button[] = [];

/** Only those in the standard layout. A wheel or a set of pedals rests at full tilt, and would walk the player away. */
export function connectedGamepads(): Gamepad[] {
  return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
}

/** Every connected pad, read as one. */
export function readGamepads(): GamepadReading {
  const pads = connectedGamepads();
  const isDown = (button: Button) => pads.some((pad) => pad.buttons[BUTTONS[button]]?.pressed);
  const tilt = (axis: number, less: Button, more: Button) => {
    const stick = pads.map((pad) => pad.axes[axis] ?? 0).find((value) => Math.abs(value) > DEAD_ZONE) ?? 0;
    return clamp(stick + Number(isDown(more)) - Number(isDown(less)), -1, 1);
  };
  const heading = { x: tilt(0, 'left', 'right'), y: tilt(1, 'up', 'down') };
  const flicks: Partial<Record<Button, number>> = {
    left: -heading.x,
    right: heading.x,
    up: -heading.y,
    down: heading.y,
  };

  const down = (Object.keys(BUTTONS) as Button[]).filter(
    (button) => isDown(button) || (flicks[button] ?? 0) > FLICK,
  );
  const pressed = down.filter((button) => !wereDown.includes(button));
  wereDown = down;
  return { heading, pressed };
}
