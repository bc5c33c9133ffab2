export * from '../forms';
