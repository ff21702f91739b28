import { checkToken, missingIntentAdvice } from '../service/discord-advice.ts';
import type { Settings } from '../settings.ts';
import type { Finding } from './finding.ts';

export async function checkDiscord(settings: Settings): Promise<Finding[]> {
  const { application } = await checkToken(settings);
  return [
    {
      subject: 'Token',
      state: 'ok',
      text: `It is ${application.name}'s. Its invite link:\n${application.inviteUrl}`,
    },
    application.readsMessages
      ? { subject: 'Intents', state: 'ok', text: 'Message Content is on.' }
      : { subject: 'Intents', state: 'warning', text: missingIntentAdvice(application) },
  ];
}
