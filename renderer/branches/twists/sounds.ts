import { note, puff, type Sound } from '../../audio/sound';

export const PICKED_UP: Sound = [note('G4', { glideTo: 'D5', length: 0.09, volume: 0.35 })];
export const PUT_DOWN: Sound = [puff(380, { glideTo: 200, length: 0.07, volume: 0.5 })];
