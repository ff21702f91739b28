export { api } from './app.ts';
export { loadClient } from './client-files.ts';
export { startWeb, type WebServer } from './serve.ts';
