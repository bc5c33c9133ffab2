/** Returns a function that lists every tone that the page has handed to WebAudio since. */
export async function listenToTones(page) {
  await page.evaluate(() => {
    window.tones = [];
    const start = Reflect.get(OscillatorNode.prototype, 'start');
    OscillatorNode.prototype.start = function (at) {
      window.tones.push({ hertz: Math.round(this.frequency.value), at });
      start.call(this, at);
    };
  });
  return () => page.evaluate(() => window.tones);
}

export const pitchesOf = (sound) =>
  sound.filter(({ voice }) => voice !== 'noise').map(({ hertz }) => Math.round(hertz));
