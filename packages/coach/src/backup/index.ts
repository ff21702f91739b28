export { type BackupContents, hasDatabase, streamBackup } from '@blunderdeck/db';
export { latestDailyBackup, startDailyBackups } from './daily.ts';
export { backUpDatabase, backupName, saveBackupFile } from './files.ts';
export { restoreBackup } from './restore.ts';
