export { type BackupContents, checkBackup } from './format.ts';
export { hasDatabase, holdsData, isServingOthers } from './inspect.ts';
export { loadBackup } from './load.ts';
export { streamBackup } from './save.ts';
