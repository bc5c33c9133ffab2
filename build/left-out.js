// Takes the place of the libraries that vite.config.ts leaves out of main.
export const Ajv2020 = undefined;
export default undefined;
