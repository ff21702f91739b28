import { againstRelease } from './against-release.ts';
import { timeCommandLine } from './cli.ts';
import { timeClub } from './club.ts';
import { DISCORD } from './discord/tour.ts';
import { WEB } from './web/tour.ts';

const PARTS = ['discord', 'web', 'cli', 'release'];

const named = process.argv.slice(2);
if (named.some((part) => !PARTS.includes(part))) {
  console.error(`Usage: pnpm run bench:timing [${PARTS.join('] [')}]`);
  process.exit(2);
}
const parts = new Set(named.length > 0 ? named : PARTS);

const frontEnds = Object.entries({ discord: DISCORD, web: WEB }).flatMap(([part, frontEnd]) =>
  parts.has(part) ? frontEnd : [],
);
const met = (await timeClub(frontEnds)).map((sheet) => sheet.report());
if (parts.has('cli')) met.push((await timeCommandLine()).report());
if (parts.has('release')) met.push(await againstRelease());
process.exit(met.every(Boolean) ? 0 : 1);
