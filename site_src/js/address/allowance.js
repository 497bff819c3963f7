// @ts-check
// Safari throws once a page has changed its address 100 times in 30 seconds, and Material needs some of those.

const BURST = 25;
const REFILL_MS = 750;

export class Allowance {
  spentUntil = 0;

  /**
   * Spends one change and gives 0, or gives the time to wait for one.
   * @param {number} now
   */
  take(now) {
    const wait = Math.max(0, this.spentUntil - (BURST - 1) * REFILL_MS - now);
    if (!wait) this.spentUntil = Math.max(this.spentUntil, now) + REFILL_MS;
    return wait;
  }
}
