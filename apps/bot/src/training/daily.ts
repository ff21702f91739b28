import { DAILY_CAP, type DailyChanges, dailySettings, setDaily } from '@blunderdeck/coach';
import type { BaseInteraction } from 'discord.js';
import { choiceOption, numberOption, slash, switchOption, timeZoneOption } from '../definitions.ts';
import type { Call, Feature } from '../feature.ts';
import { closedDirectScreen, greetingScreen, settingsScreen } from './daily-screens.ts';
import { sendDirect, sendSitting } from './direct.ts';

/** Turning it on sends a DM at once, so that closed DMs are found while the player is here to mend them. */
async function change(call: Call<BaseInteraction>, changes: DailyChanges): Promise<void> {
  const { coach, playerId, reply, interaction } = call;
  const { settings, turnedOn, sitting } = await setDaily(coach, playerId, changes);
  const reach = async (): Promise<boolean> =>
    sitting
      ? sendSitting(call, playerId, sitting)
      : (await sendDirect(call, playerId, greetingScreen(settings), {
          key: `greeting:${interaction.id}`,
        })) !== undefined;
  const reached =
    !turnedOn ||
    (await reach().catch((err) => {
      // Discord's trouble, not closed DMs: the setting stands.
      coach.log.warn({ err }, 'could not send the first DM');
      return true;
    }));
  if (!reached) await setDaily(coach, playerId, { state: 'paused' });
  await reply.show(reached ? settingsScreen(settings) : closedDirectScreen());
}

export const daily: Feature = {
  commands: [
    {
      definition: slash(
        'daily',
        'Get your puzzles by DM each day, or change when and how many',
        numberOption('hour', 'The hour of your day, from 0 to 23', 0, 23),
        timeZoneOption('Type a big city near you'),
        numberOption('cap', 'The most puzzles in a day', DAILY_CAP.min, DAILY_CAP.max),
        switchOption('mistakes', 'Also make puzzles of mistakes, not only of blunders and misses'),
        choiceOption('status', 'Turn the DMs on, pause them or stop them', {
          on: 'On',
          paused: 'Paused',
          off: 'Off',
        }),
      ),
      placement: 'private',
      run(call) {
        const { options } = call.interaction;
        const hour = options.getInteger('hour') ?? undefined;
        // Changing only the zone or the cap is no consent to DMs.
        const asksForThem = hour !== undefined || options.data.length === 0;
        return change(call, {
          state:
            (options.getString('status') as DailyChanges['state'] | null) ?? (asksForThem ? 'on' : undefined),
          hour,
          timeZone: options.getString('timezone') ?? undefined,
          cap: options.getInteger('cap') ?? undefined,
          mistakes: options.getBoolean('mistakes') ?? undefined,
        });
      },
    },
  ],
  controls: {
    daily: {
      placement: 'private',
      async run(call, state) {
        const known = await dailySettings(call.coach, call.playerId);
        // With no zone to go by, the one hour known to suit the player is this one.
        const neverChose =
          state === 'on' && known?.timeZone === 'UTC' && known.dailyState === 'off' && !known.directChannelId;
        await change(call, {
          state: state as DailyChanges['state'],
          hour: neverChose ? call.coach.now().getUTCHours() : undefined,
        });
      },
    },
  },
};
