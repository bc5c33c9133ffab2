import { expect, test } from 'vitest';
import { TABLES } from './ordinary-room';
import { marksOf } from './painted-floor';
import { testShift } from './test-cafe';

/** What is painted, in order, with the player put as `pose` says and a customer seated at the first table. */
function painted(pose) {
  const { seated, shift, view } = testShift();
  seated().table = 0;
  shift.customers.length = 1;
  Object.assign(shift.player, pose);
  return marksOf(view());
}

test('nearer things are painted over further ones, and a customer between chair and table', () => {
  const { x, y } = TABLES[0];
  const namesWithPlayerAt = (playerY) =>
    painted({ x, y: playerY })
      .filter(
        (sprite) =>
          sprite.x === x &&
          sprite.opacity === 1 &&
          ['apron', 'chair', 'constable', 'table'].includes(sprite.name),
      )
      .map(({ name }) => name);
  expect(namesWithPlayerAt(y - 50)).toEqual(['apron', 'chair', 'constable', 'table']);
  expect(namesWithPlayerAt(y + 50)).toEqual(['chair', 'constable', 'table', 'apron']);
});

test('a dish is carried on the side that the player faces', () => {
  const carried = (facing) => {
    const sprites = painted({ x: 600, y: 340, facing, tray: ['donut'] });
    const [dish, body] = ['donut', 'head'].map((wanted) =>
      sprites.findLastIndex(({ name, key }) => name === wanted && key !== 'donut ordered'),
    );
    return { side: Math.sign(sprites[dish].x - 600), inFront: dish > body };
  };
  expect(carried('left').side).toBe(-1);
  expect(carried('right').side).toBe(1);
  expect(carried('down')).toEqual({ side: 0, inFront: true });
  expect(carried('up').inFront).toBe(false);
});
