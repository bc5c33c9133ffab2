// Takes the place of the libraries that vite.config.ts leaves out of main, under the names that electron-store imports.
export class Ajv2020 {}
export default {};
