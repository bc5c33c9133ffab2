import { expect, it } from 'vitest';
import { nameOfKey } from '../../../renderer/ui/key-names';

it.each([
  ['US', 'KeyB', 'b', 'b'],
  ['Caps Lock', 'KeyB', 'B', 'b'],
  ['Russian', 'KeyB', 'и', 'b'],
  ['Greek', 'KeyW', 'ς', 'w'],
  ['Arabic', 'KeyB', 'لا', 'b'],
  ['Thai, with a vowel sign', 'KeyB', 'ิ', 'b'],
  ['Hebrew', 'KeyW', "'", 'w'],
  ['Korean', 'KeyD', 'ㅇ', 'd'],
  ['AZERTY', 'KeyZ', 'w', 'w'],
  ['AZERTY', 'KeyW', 'z', 'z'],
  ['AZERTY', 'KeyM', ',', ','],
  ['AZERTY', 'Digit2', 'é', '2'],
  ['AZERTY', 'Digit6', '-', '-'],
  ['Czech', 'Digit1', '+', '1'],
  ['Dvorak', 'KeyN', 'b', 'b'],
  ['Dvorak', 'KeyW', ',', ','],
  ['Turkish F', 'KeyU', 'ğ', 'ğ'],
  ['any layout', 'Escape', 'Escape', 'escape'],
  ['any layout', 'Numpad1', '1', '1'],
])('%s: %s, which types %s, is %s', (_layout, code, key, name) => {
  expect(nameOfKey({ code, key, shiftKey: false })).toBe(name);
});

it.each([
  ['US', 'Digit1', '!', '!'],
  ['AZERTY', 'Digit1', '1', '1'],
  ['Russian', 'Digit7', '?', '?'],
  ['Arabic', 'Slash', '؟', '?'],
])('%s: Shift and %s, which types %s, is %s', (_layout, code, key, name) => {
  expect(nameOfKey({ code, key, shiftKey: true })).toBe(name);
});
