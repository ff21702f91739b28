import { once } from 'node:events';
import {
  Client,
  type ClientOptions,
  Events,
  GatewayIntentBits,
  type Interaction,
  Partials,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import { type Discord, type DiscordOptions, type Server, startDiscord, type User } from './index.ts';

// For the stand-in's own tests: a real client that does only what each test tells it to.

export const INTENTS = [
  GatewayIntentBits.Guilds,
  GatewayIntentBits.GuildMessages,
  GatewayIntentBits.DirectMessages,
];

const everywhere = { integration_types: [0, 1], contexts: [0, 1, 2] };
const COMMANDS = [
  { name: 'ping', description: 'Ping', ...everywhere },
  { name: 'setup', description: 'Set up', default_member_permissions: '32', contexts: [0] },
  { name: 'Review this', type: 3 },
  {
    name: 'daily',
    description: 'Daily',
    options: [
      {
        type: 1,
        name: 'set',
        description: 'Set',
        options: [
          { type: 4, name: 'hour', description: 'Hour', required: true, min_value: 0, max_value: 23 },
          { type: 3, name: 'zone', description: 'Zone', autocomplete: true },
          { type: 3, name: 'size', description: 'Size', choices: [{ name: 'Small', value: 's' }] },
          { type: 11, name: 'file', description: 'File' },
          { type: 7, name: 'where', description: 'Where' },
          { type: 6, name: 'who', description: 'Who' },
        ],
      },
    ],
  },
];

interface Stage {
  discord: Discord;
  client: Client;
  club: Server;
  alice: User;
  advance: (ms: number) => void;
  /** The next interaction that the client receives. */
  received: () => Promise<Interaction>;
}

export function newClient(discord: Discord, options: Partial<ClientOptions> = {}): Client {
  const client = new Client({
    intents: [...INTENTS, GatewayIntentBits.MessageContent],
    partials: [Partials.Channel],
    rest: { api: discord.apiUrl },
    ...options,
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function setUp(
  options: DiscordOptions = {},
  clientOptions?: Partial<ClientOptions>,
): Promise<Stage> {
  let time = Date.UTC(2026, 5, 1);
  const discord = await startDiscord({ now: () => new Date(time), ...options });
  onTestFinished(() => discord.close());
  const club = discord.addServer('Club');
  const client = newClient(discord, clientOptions);
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.rest.put(`/applications/${discord.bot.id}/commands`, { body: COMMANDS });
  await discord.ready();
  return {
    discord,
    client,
    club,
    alice: club.addMember('alice'),
    advance: (ms) => {
      time += ms;
    },
    received: async () => (await once(client, Events.InteractionCreate))[0],
  };
}
