import { claimName, playersIn, unclaimName } from '@blunderdeck/coach';
import { counted } from '@blunderdeck/present';
import { type Feature, oneChosenIn } from '../feature.ts';
import { id, seat, seatValue } from '../layout/ids.ts';
import { button, MOST_OPTIONS, menu, row, say, screen, text } from '../layout/screen.ts';
import { nameOf, shortened } from '../layout/words.ts';

/** Claims all of one's games in a summary at once. */
export const ownGames: Feature = {
  controls: {
    'ask-name': {
      placement: 'private',
      async run({ coach, reply, actor }, requestId) {
        const options = (await playersIn(coach, actor, requestId))
          .slice(0, MOST_OPTIONS)
          .map(({ name, seats }) => ({
            label: shortened(name),
            description: counted(seats.length, 'game'),
            value: seatValue(seats[0]),
          }));
        await reply.show(
          screen(
            text('Which player are you?'),
            row(menu(id('claim-name', requestId), 'Choose your name', options)),
          ),
        );
      },
    },
    'claim-name': {
      placement: 'in-place',
      async run(call, requestId) {
        const chosen = oneChosenIn(call, seat);
        const { name, seats } = await claimName(call.coach, call.actor, requestId, chosen);
        await call.reply.show(
          screen(
            text(
              `You played **${counted(seats.length, 'game')}** as ${nameOf(name)}. Your errors are becoming puzzles, and \`/puzzle\` serves them.`,
            ),
            row(button('Undo', id('unclaim-name', requestId, chosen))),
          ),
        );
      },
    },
    'unclaim-name': {
      placement: 'in-place',
      async run({ coach, reply, actor }, requestId, chosen) {
        await unclaimName(coach, actor, requestId, chosen);
        await reply.show(say("Undone. Those games' puzzles have left your deck."));
      },
    },
  },
};
