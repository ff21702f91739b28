import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Frame, Locator, Page } from 'playwright-core';

const DEVICES = {
  phone: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof DEVICES;
type Point = { x: number; y: number };

const PATIENCE_MS = 45_000;
const DRAG_STEPS = 4;

/** Someone's browser, used as they would: by touch on a phone, and by mouse at a desktop. */
export class Tab {
  readonly page: Page;
  readonly device: Device;
  /** Uncaught errors, and whatever the content policy has blocked. */
  readonly faults: string[] = [];
  /** The app's document: the page's own, or the frame of an Activity. */
  frame: Frame;

  constructor(page: Page, device: Device) {
    this.page = page;
    this.device = device;
    this.frame = page.mainFrame();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(`${error.stack}`));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        this.faults.push(message.text());
    });
  }

  static async open(browser: Browser, device: Device, options: BrowserContextOptions = {}): Promise<Tab> {
    const context = await browser.newContext({ ...DEVICES[device], ...options });
    return new Tab(await context.newPage(), device);
  }

  control(name: string | RegExp): Locator {
    const options = { name, exact: true };
    return this.frame.getByRole('button', options).or(this.frame.getByRole('link', options)).first();
  }

  async press(target: string | RegExp | Locator): Promise<void> {
    const control = typeof target === 'string' || target instanceof RegExp ? this.control(target) : target;
    await (this.device === 'phone' ? control.tap() : control.click());
  }

  async sees(words: string | RegExp): Promise<void> {
    await this.frame
      .getByText(words)
      .first()
      .waitFor()
      .catch(async (cause) => {
        throw new Error(
          `Never saw ${words}. The page says:\n${await this.text()}\n${this.faults.join('\n')}`,
          { cause },
        );
      });
  }

  text(): Promise<string> {
    return this.frame.locator('body').innerText();
  }

  /** The position, as a screen reader is told it. */
  async position(): Promise<string> {
    return (
      (await this.frame
        .getByRole('img', { name: /^Chess board/ })
        .first()
        .getAttribute('aria-label')) ?? ''
    );
  }

  /** The men that are drawn, such as `white king e1`, once they have stopped moving. */
  async men(): Promise<string[]> {
    await this.frame.locator('piece.anim, piece.fading').first().waitFor({ state: 'detached' });
    return this.frame.evaluate(
      "[...document.querySelectorAll('cg-board piece:not(.ghost)')].map((man) => man.cgPiece + ' ' + man.cgKey)",
    );
  }

  async #centreOf(square: string): Promise<Point> {
    const board = this.frame.locator('cg-board').first();
    await board.scrollIntoViewIfNeeded();
    const box = await board.boundingBox();
    if (!box) throw new Error('No board is shown.');
    const isFlipped = (await this.frame.locator('.orientation-black').count()) > 0;
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    const [left, top] = isFlipped ? [7 - file, rank] : [file, 7 - rank];
    return { x: box.x + ((left + 0.5) * box.width) / 8, y: box.y + ((top + 0.5) * box.height) / 8 };
  }

  async tapSquare(square: string): Promise<void> {
    const { x, y } = await this.#centreOf(square);
    await (this.device === 'phone' ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Taps a man until its dots show: the opponent's move may still be under way. */
  async pickUp(square: string): Promise<void> {
    const dots = this.frame.locator('square.move-dest:visible').first();
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
      await this.tapSquare(square);
      if (
        await dots.waitFor({ timeout: 400 }).then(
          () => true,
          () => false,
        )
      )
        return;
    }
    throw new Error(`The man on ${square} cannot be moved.`);
  }

  async tapMove(uci: string): Promise<void> {
    await this.pickUp(uci.slice(0, 2));
    await this.tapSquare(uci.slice(2, 4));
  }

  async dragMove(uci: string): Promise<void> {
    await this.pickUp(uci.slice(0, 2));
    const [from, to] = [await this.#centreOf(uci.slice(0, 2)), await this.#centreOf(uci.slice(2, 4))];
    const touch = this.device === 'phone' && (await this.page.context().newCDPSession(this.page));
    const { mouse } = this.page;
    if (touch) await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    else await mouse.move(from.x, from.y).then(() => mouse.down());
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const [x, y] = [
        from.x + ((to.x - from.x) * step) / DRAG_STEPS,
        from.y + ((to.y - from.y) * step) / DRAG_STEPS,
      ];
      await (touch
        ? touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y }] })
        : mouse.move(x, y));
      await sleep(20);
    }
    await (touch
      ? touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
      : mouse.up());
  }

  /** What axe finds, and whether the page is wider than its window. */
  async flaws(): Promise<string[]> {
    if (!(await this.frame.evaluate("'axe' in window"))) await this.frame.evaluate(axe.source);
    const { violations } = await this.frame.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'] })",
    );
    const overflows = await this.frame.evaluate(
      `document.documentElement.scrollWidth > ${this.page.viewportSize()?.width}`,
    );
    return [
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
      ...(overflows ? ['It scrolls sideways.'] : []),
    ];
  }
}
