import { answerTo } from '../e2e/gestures.ts';
import type { World } from '../e2e/world.ts';
import type { Channel, Interaction, Message, Server, User } from '../stand-ins/discord/index.ts';
import type { Modal } from '../stand-ins/discord/schemas/modal.ts';

export interface Entry {
  title: string;
  shown: Message['current'] | Modal;
  isPrivate: boolean;
}

/** Messages as they stood at one moment, in order. */
export class Album {
  readonly entries: Entry[] = [];

  keep(title: string, message: Message): Message {
    console.error(title);
    this.entries.push({ title, shown: message.current, isPrivate: message.ephemeral });
    return message;
  }

  async keepAnswer(title: string, interaction: Interaction): Promise<Message> {
    return this.keep(title, await answerTo(interaction));
  }

  async keepForm(title: string, interaction: Interaction): Promise<void> {
    this.entries.push({ title, shown: await interaction.waitForForm(), isPrivate: true });
  }
}

/** What each scene plays on. They run in order, so a scene may use the cards that an earlier one made. */
export interface Stage {
  world: World;
  album: Album;
  club: Server;
  hall: Channel;
  alice: User;
}
