import { afterEach, expect, it, vi } from 'vitest';
import { readGamepads } from '../../../renderer/cafe/input/gamepad';

afterEach(() => void vi.unstubAllGlobals());

it('reads a standard pad, and not the pedals beside it', () => {
  const pedals = { mapping: '', axes: [-1, -1], buttons: [{ pressed: true }] };
  const pad = { mapping: 'standard', axes: [0.5, 0], buttons: [{ pressed: false }, { pressed: true }] };
  vi.stubGlobal('navigator', { getGamepads: () => [pedals, null, pad] });
  expect(readGamepads()).toEqual({ heading: { x: 0.5, y: 0 }, pressed: ['back'] });
});
