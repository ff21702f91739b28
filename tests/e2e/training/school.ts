import { coachingNews } from '@blunderdeck/coach';
import { exportPlayer } from '@blunderdeck/coach/testing';
import { expect } from 'vitest';
import type { Channel, Interaction, Message, Server, User } from '../../stand-ins/discord/index.ts';
import { answerTo } from '../gestures.ts';
import { enrol } from './coaching.ts';
import type { Lesson } from './lessons.ts';
import { practice } from './practice.ts';

interface School extends Record<'coach' | 'ann' | 'ben' | 'cy', User> {
  club: Server;
  hall: Channel;
  post?: Message;
}

/** The coach, alice, also manages the server. */
export async function school({ enrolled = true } = {}): Promise<School> {
  const { player: coach, club, hall } = await practice.newPlayer();
  const [ann, ben, cy] = [club.addMember('Ann Novák'), club.addMember('ben'), club.addMember('cy')];
  const post = enrolled ? await enrol(coach, hall, ann, ben, cy) : undefined;
  return { coach, club, hall, ann, ben, cy, post };
}

export async function said(interaction: Interaction): Promise<string> {
  return (await answerTo(interaction)).text;
}

export function idOf({ buttons }: Message, label: string): string {
  return buttons.find((each) => each.label === label)?.customId ?? expect.fail(`No button says ${label}.`);
}

export async function dataOf({ id }: User): Promise<unknown> {
  const [data] = await exportPlayer(practice.world.coach, { playerId: id });
  return JSON.parse(data?.text ?? '');
}

export function newsFor({ id }: User): ReturnType<typeof coachingNews> {
  return coachingNews(practice.world.coach, { playerId: id });
}

/** What the player is told beside their next command's answer, and then no more. */
export async function noticeAt(player: User, hall: Channel, words: string): Promise<Message> {
  const notice = await player.run(hall, '/help').waitFor(words);
  await expect.poll(() => newsFor(player)).toBeUndefined();
  return notice;
}

export async function chooseFromOwnReview(coach: User, hall: Channel, lesson: Lesson): Promise<Message> {
  const review = await coach
    .say(hall, practice.world.lichess.addGame(lesson).link)
    .waitForReply('Accuracy on the');
  const details = await answerTo(coach.click(review, 'Details'));
  return coach.click(details, 'Set a puzzle').waitFor('Puzzle 1 of');
}

export async function noted(coach: User, opener: Interaction, note: string): Promise<Message> {
  return answerTo(await coach.submit(opener, { 'Your note': note }));
}
