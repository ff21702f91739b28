import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal } from '@blunderdeck/chess';
import {
  type Coach,
  endSharesIn,
  joinServer,
  leaveServer,
  noticeDeletedMessages,
  rememberContact,
  startDeliveries,
  syncServers,
  withdrawPuzzlesFrom,
} from '@blunderdeck/coach';
import { Client, Events, GatewayIntentBits, Options, Partials, REST, Routes, Status } from 'discord.js';
import { handleMessage } from './chat.ts';
import { deliver } from './deliver.ts';
import {
  type Application,
  type Credentials,
  describeApplication,
  restOptions,
} from './discord/application.ts';
import { finalClose, paceLogin } from './discord/gateway.ts';
import type { Runtime } from './feature.ts';
import { DEFINITIONS, handleInteraction } from './router.ts';
import { memberCheckQueue } from './server/membership.ts';
import { offerBoard } from './web/button.ts';
import { chatFor } from './web/chat.ts';
import { entryPoints } from './web/entry-point.ts';

const STOP_GRACE_MS = 1500;
const CACHED_PEOPLE = 100;

export interface BotOptions extends Credentials {
  coach: Coach;
  /** Adds the Open board buttons. */
  web?: { publicUrl: string; hasClientSecret: boolean };
}

export interface Bot {
  application: Application;
  /** For the web board. */
  chat: ReturnType<typeof chatFor>;
  isConnected(): boolean;
  /** Those still at work on an interaction or an event. */
  handlers: ReadonlySet<Promise<void>>;
  /** Resolves if Discord closes the connection for good. Only a new start can mend that. */
  lost: Promise<Refusal>;
  stop(): Promise<void>;
}

function createClient({ readsMessages }: Application, apiUrl?: string): Client {
  const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;
  const people = {
    maxSize: CACHED_PEOPLE,
    keepOverLimit: (cached: { id: string; client: Client }) => cached.id === cached.client.user?.id,
  };
  return new Client({
    shards: 'auto',
    intents: [Guilds, GuildMessages, DirectMessages, ...(readsMessages ? [MessageContent] : [])],
    partials: [Partials.Channel, Partials.Message],
    // Nobody's messages are kept, and memory does not grow with the number of players.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: people,
      GuildMemberManager: people,
    }),
    // Under Discord's 50, because its second and ours do not start together.
    rest: { ...restOptions(apiUrl), globalRequestsPerSecond: 45 },
  });
}

/** Gives the handlers that are still running. */
function listen(runtime: Runtime, apiUrl?: string): Set<Promise<void>> {
  const { client, coach } = runtime;
  // Answers to interactions are outside Discord's global limit, so they must not queue behind it.
  const webhooks = new REST({
    ...restOptions(apiUrl),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    handlerSweepInterval: 60_000,
  });
  const running = new Set<Promise<void>>();
  const track = (work: Promise<void>): void => {
    const tracked = work
      .catch((err) => coach.log.error({ err }, 'could not handle an event'))
      .finally(() => running.delete(tracked));
    running.add(tracked);
  };
  client.on(Events.InteractionCreate, (interaction) =>
    track(handleInteraction(runtime, webhooks, interaction)),
  );
  client.on(Events.MessageCreate, (message) => track(handleMessage(runtime, message)));
  client.on(Events.GuildCreate, ({ id }) => track(joinServer(coach, id)));
  client.on(Events.GuildDelete, ({ id }) => track(leaveServer(coach, id)));
  client.on(
    Events.MessageDelete,
    ({ id, guildId }) => guildId && track(noticeDeletedMessages(coach, guildId, [id])),
  );
  client.on(Events.MessageBulkDelete, (messages, { guildId }) =>
    track(noticeDeletedMessages(coach, guildId, [...messages.keys()])),
  );
  client.on(Events.MessageDelete, ({ id }) => track(endSharesIn(coach, 'messageId', [id])));
  client.on(Events.MessageBulkDelete, (messages) =>
    track(endSharesIn(coach, 'messageId', [...messages.keys()])),
  );
  for (const event of [Events.ChannelDelete, Events.ThreadDelete] as const)
    client.on(event, ({ id }: { id: string }) => track(endSharesIn(coach, 'channelId', [id])));
  for (const event of [Events.ChannelDelete, Events.ThreadDelete] as const)
    client.on(
      event,
      ({ id, guildId }: { id: string; guildId?: string }) =>
        guildId && track(withdrawPuzzlesFrom(coach, guildId, 'channelId', [id])),
    );
  client.on(Events.Error, (err) => coach.log.error({ err }, 'Discord client error'));
  client.on(Events.ShardError, (err) => coach.log.warn({ err }, 'Discord gateway error'));
  return running;
}

/** Registers the commands, connects, and starts the deliveries. The clock and the workers are the caller's to start. */
export async function startBot({ coach, web, ...credentials }: BotOptions): Promise<Bot> {
  const application = await describeApplication(credentials);
  await rememberContact(coach, `https://discord.com/application-directory/${application.id}`);
  await paceLogin(credentials, coach.log);
  const client = createClient(application, credentials.apiUrl);
  // No event is heard before the client is ready.
  const runtime: Runtime = {
    coach,
    client: client as Client<true>,
    readsMessages: application.readsMessages,
    waiting: new Map(),
    memberChecks: memberCheckQueue(),
    web: web && {
      publicUrl: web.publicUrl,
      isActivity: web.hasClientSecret && application.hasActivities,
      destinations: new Map(),
    },
  };
  offerBoard(web !== undefined);
  const running = listen(runtime, credentials.apiUrl);
  const lost = finalClose(client);
  try {
    await Promise.race([
      lost.then((refusal) => Promise.reject(refusal)),
      Promise.all([once(client, Events.ClientReady), client.login(credentials.token)]),
    ]);
    await client.rest.put(Routes.applicationCommands(application.id), {
      body: [...DEFINITIONS, ...(await entryPoints(client.rest, application.id))],
    });
    await syncServers(coach, [...client.guilds.cache.keys()]);
    const stopDeliveries = await startDeliveries(coach, (delivery, maybeSent) =>
      deliver(runtime, delivery, maybeSent),
    );
    return {
      application,
      chat: chatFor(runtime),
      lost,
      handlers: running,
      isConnected: () => client.isReady() && client.ws.shards.every((shard) => shard.status === Status.Ready),
      async stop() {
        const handlers = Promise.race([
          Promise.all(running),
          sleep(STOP_GRACE_MS, undefined, { ref: false }),
        ]);
        await Promise.all([stopDeliveries(), handlers]);
        await client.destroy();
      },
    };
  } catch (error) {
    await client.destroy();
    throw error;
  }
}
