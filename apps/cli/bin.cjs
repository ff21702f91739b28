#!/usr/bin/env node
// Plain old JavaScript, so that any Node.js gets as far as saying which one is needed.
const NEEDED = 24;

if (Number.parseInt(process.versions.node, 10) < NEEDED) {
  console.error(
    `Blunderdeck needs Node.js ${NEEDED} or newer, and this is ${process.version}. Get it from https://nodejs.org.`,
  );
  process.exitCode = 1;
} else {
  require('node:module').enableCompileCache();
  import('../../dist/lib/js/main.mjs');
}
