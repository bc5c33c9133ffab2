import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { expect, it } from 'vitest';
import { packagingProblems } from '../../../build/packaging-problems.js';
import { windowsSigning } from '../../../build/windows-signing.js';

const ACCOUNT = {
  AZURE_SIGNING_ENDPOINT: 'https://signing.invalid',
  AZURE_SIGNING_ACCOUNT: 'account',
  AZURE_SIGNING_PROFILE: 'profile',
  AZURE_SIGNING_PUBLISHER: 'publisher',
};

it('signs nothing when the secrets are empty', () => {
  expect(windowsSigning({ AZURE_SIGNING_ACCOUNT: '' })).toEqual({});
});

it('refuses half an account', () => {
  expect(() => windowsSigning({ ...ACCOUNT, AZURE_SIGNING_PROFILE: '' })).toThrow(
    /needs AZURE_SIGNING_PROFILE\./,
  );
});

it('gives settings that the builder accepts', async () => {
  const config = await getConfig(process.cwd(), null, windowsSigning(ACCOUNT));
  expect(config.win.azureSignOptions.certificateProfileName).toBe('profile');
  expect(await packagingProblems(config)).toEqual([]);
});
