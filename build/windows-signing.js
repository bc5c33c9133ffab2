import { SetupProblem } from './launcher/problem.js';

const VARIABLES = {
  endpoint: 'AZURE_SIGNING_ENDPOINT',
  codeSigningAccountName: 'AZURE_SIGNING_ACCOUNT',
  certificateProfileName: 'AZURE_SIGNING_PROFILE',
  publisherName: 'AZURE_SIGNING_PUBLISHER',
};

/**
 * The builder's settings for Azure Trusted Signing, if the variables name an account.
 * @param {NodeJS.ProcessEnv} variables
 * @returns {import('electron-builder').Configuration}
 */
export function windowsSigning(variables) {
  const missing = Object.values(VARIABLES).filter((name) => !variables[name]);
  if (missing.length === Object.keys(VARIABLES).length) return {};
  if (missing.length > 0) throw new SetupProblem(`Signing for Windows also needs ${missing.join(', ')}.`);
  const options = Object.entries(VARIABLES).map(([option, name]) => [option, variables[name]]);
  return { win: { azureSignOptions: Object.fromEntries(options) } };
}
