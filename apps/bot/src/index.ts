export { type Bot, startBot } from './bot.ts';
export { type Application, describeApplication } from './discord/application.ts';
