import { changeServer, type Server, type ServerChanges } from '@blunderdeck/coach';
import { Refusal } from '@blunderdeck/engine/game';
import type { ScaleName } from '@blunderdeck/engine/review';
import {
  type BaseInteraction,
  ChannelType,
  ComponentType,
  PermissionFlagsBits,
  SelectMenuDefaultValueType,
} from 'discord.js';
import { SERVERS_ONLY, slash, timeZoneOption } from '../definitions.ts';
import {
  lacking,
  missingPermissions,
  type Permission,
  THREAD_PERMISSIONS,
  TO_POST,
} from '../discord/channels.ts';
import { type Call, chosenIn, type Feature, type Runtime, requireServer } from '../feature.ts';
import { id } from '../layout/ids.ts';
import { menu, type Part, row, type Screen, screen, text } from '../layout/screen.ts';
import { literal, small } from '../layout/words.ts';
import { SCALE_CHOICES } from '../review/commands.ts';

const MOST_WATCHED = 25;
const MOST_WARNINGS = 8;
const BY_SITE = 'site';

const CHANGES: Record<string, (chosen: string[]) => ServerChanges> = {
  watched: (chosen) => ({ watchedChannelIds: chosen }),
  replies: ([chosen]) => ({ repliesInThread: chosen === 'thread' }),
  scale: ([chosen]) => ({ scale: chosen === BY_SITE ? null : (chosen as ScaleName) }),
  board: ([chosen]) => ({ boardChannelId: chosen ?? null }),
};

function channelMenu(
  setting: string,
  placeholder: string,
  chosen: string[],
  most: number,
  ...types: ChannelType[]
): Part {
  return row({
    type: ComponentType.ChannelSelect,
    custom_id: id('setup', setting),
    placeholder,
    min_values: 0,
    max_values: most,
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement, ...types],
    default_values: chosen.map((channelId) => ({ id: channelId, type: SelectMenuDefaultValueType.Channel })),
  });
}

function choiceMenu(setting: string, labels: Record<string, string>, chosen: string): Part {
  const options = Object.entries(labels).map(([value, label]) => ({
    label,
    value,
    default: value === chosen,
  }));
  return row(menu(id('setup', setting), 'Choose', options));
}

function warnings({ client, readsMessages }: Runtime, server: Server): string[] {
  const check = (channelId: string, wanted: Permission[]): string =>
    client.channels.cache.has(channelId)
      ? lacking(missingPermissions(client, channelId, wanted), channelId)
      : 'A channel that was chosen here has been deleted.';
  const toReview: Permission[] = [
    ...TO_POST,
    'AttachFiles',
    'ReadMessageHistory',
    ...(server.repliesInThread ? THREAD_PERMISSIONS : []),
  ];
  const found = [
    !readsMessages &&
      'I cannot read links in chat, as the Message Content intent is off. Mentions, DMs and `/review` work.',
    server.boardChannelId && check(server.boardChannelId, TO_POST),
    ...server.watchedChannelIds.map((channelId) => check(channelId, toReview)),
  ];
  return [...new Set(found)].flatMap((warning) => (warning ? `⚠️ ${warning}` : [])).slice(0, MOST_WARNINGS);
}

function setupScreen(runtime: Runtime, server: Server): Screen {
  const existing = (ids: (string | null)[]): string[] =>
    ids.filter((each) => each !== null).filter((each) => runtime.client.channels.cache.has(each));
  return screen(
    text(
      '### Set up Blunderdeck',
      small('Each choice is saved as you make it.'),
      ...warnings(runtime, server),
    ),
    text('**Channels to watch for game links**'),
    channelMenu(
      'watched',
      'Every channel that I can read',
      existing(server.watchedChannelIds),
      MOST_WATCHED,
      ChannelType.GuildForum,
    ),
    text('**Where reviews go**'),
    choiceMenu(
      'replies',
      { channel: 'In the channel', thread: 'In a thread' },
      server.repliesInThread ? 'thread' : 'channel',
    ),
    text('**Accuracy scale**'),
    choiceMenu(
      'scale',
      { [BY_SITE]: 'That of the site where the game was played', ...SCALE_CHOICES },
      server.scale ?? BY_SITE,
    ),
    text(
      '**Leaderboard channel**',
      small('I keep one message current there, and announce the winners each week.'),
    ),
    channelMenu('board', 'None', existing([server.boardChannelId]), 1),
    text(
      `**Time zone:** ${literal(server.timeZone.replaceAll('_', ' '))}`,
      small("The boards' weeks and months turn at its midnight. Change it with /setup timezone."),
    ),
  );
}

async function change(call: Call<BaseInteraction>, changes: ServerChanges): Promise<void> {
  const serverId = requireServer(call);
  // A server can open the command to anyone, and a role can be lost while the menus are still on screen.
  if (!call.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) {
    throw new Refusal('not-allowed', 'You need the Manage Server permission to set me up.');
  }
  await call.reply.show(setupScreen(call, await changeServer(call.coach, serverId, changes)));
}

export const setup: Feature = {
  commands: [
    {
      definition: {
        ...slash(
          'setup',
          "Choose Blunderdeck's channels, scale and leaderboard",
          timeZoneOption("The server's time zone: type a big city"),
        ),
        ...SERVERS_ONLY,
        default_member_permissions: String(PermissionFlagsBits.ManageGuild),
      },
      placement: 'private',
      run(call) {
        const timeZone = call.interaction.options.getString('timezone');
        return change(call, timeZone === null ? {} : { timeZone });
      },
    },
  ],
  controls: {
    setup: {
      placement: 'in-place',
      run: (call, setting = '') => change(call, CHANGES[setting]?.(chosenIn(call)) ?? {}),
    },
  },
};
