import { gzipSync } from 'node:zlib';
import { exportPlayer, forgetPlayer, unfinishedRequests } from '@blunderdeck/coach';
import { slash } from '../definitions.ts';
import type { Feature } from '../feature.ts';
import { id } from '../layout/ids.ts';
import { button, file, type Part, row, type Screen, say, screen, text } from '../layout/screen.ts';
import { small } from '../layout/words.ts';
import { removePost } from '../review/posting.ts';

/** Discord takes 10 MiB a file and 25 a message, and an export has three files. */
const LARGEST_PLAIN_BYTES = 8 * 2 ** 20;

function exported({ name, text: content }: { name: string; text: string }): Part {
  return Buffer.byteLength(content) > LARGEST_PLAIN_BYTES
    ? file(`${name}.gz`, gzipSync(content))
    : file(name, content);
}

function forgetQuestion(): Screen {
  return screen(
    text(
      '**Delete everything about you?** That is your cards, attempts, games, linked accounts, streak and points, in every server, and any review still in the queue.',
      small('It cannot be undone. /export gives you a copy first.'),
    ),
    row(button('Delete everything', id('forget', 'yes'), 'danger'), button('Keep it', id('forget', 'no'))),
  );
}

export const privacy: Feature = {
  commands: [
    {
      definition: slash('export', 'All of your data, with your cards as PGN and for Anki'),
      placement: 'private',
      async run({ coach, reply, playerId }) {
        const files = await exportPlayer(coach, playerId);
        const forAnki =
          files.length > 1 && small('In Anki, choose File, then Import, and pick the text file.');
        await reply.show(
          screen(text('Here is everything that I keep about you.', forAnki), ...files.map(exported)),
        );
      },
    },
    {
      definition: slash('forget', 'Delete everything that Blunderdeck knows about you'),
      placement: 'private',
      async run({ reply }) {
        await reply.show(forgetQuestion());
      },
    },
  ],
  controls: {
    forget: {
      placement: 'in-place',
      async run(call, answer) {
        const { coach, reply, playerId } = call;
        if (answer !== 'yes') return void (await reply.show(say('Nothing was deleted.')));
        const unfinished = await unfinishedRequests(coach, playerId);
        await forgetPlayer(coach, playerId);
        await reply.show(say('Done. I no longer know anything about you.'));
        // Their progress bars would stand still for ever.
        for (const { key, address } of unfinished) await removePost(call, key, address?.post);
      },
    },
  },
};
