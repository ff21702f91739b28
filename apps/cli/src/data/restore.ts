import { restoreBackup } from '@blunderdeck/coach';
import { coachOptions } from '../coach-options.ts';
import type { Settings } from '../settings.ts';
import { print, say } from '../terminal/output.ts';
import { contentsText } from './contents.ts';

export async function run(settings: Settings, file: string, { replace = false }): Promise<void> {
  const contents = await restoreBackup(coachOptions(settings, 'restore'), file, {
    replace,
    onOldDataSaved: (copy) => say(`The data that is being replaced is saved in ${copy}`),
  });
  print(`Restored ${contentsText(contents)}, as of ${contents.createdAt.toISOString()}.`);
}
