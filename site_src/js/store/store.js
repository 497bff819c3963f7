// @ts-check
// What this browser keeps for the player. Each entry is JSON with a `version`.

const PREFIX = "paravent.";

export class Store {
  /**
   * @param {() => Storage} storage Even reaching it throws, where storage is blocked.
   * @param {(error: unknown) => void} refused
   */
  constructor(storage, refused) {
    this.storage = storage;
    this.refused = refused;
  }

  /** @param {string} name */
  readText(name) {
    try {
      return this.storage().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {number} version
   */
  read(name, version) {
    try {
      const stored = JSON.parse(this.readText(name) ?? "null");
      return stored?.version === version ? stored : null;
    } catch {
      return null;
    }
  }

  /**
   * Gives false when the browser will not keep it.
   * @param {string} name
   * @param {string} text
   */
  writeText(name, text) {
    try {
      this.storage().setItem(PREFIX + name, text);
      return true;
    } catch (error) {
      this.refused(error);
      return false;
    }
  }

  /**
   * @param {string} name
   * @param {{ version: number }} data
   */
  write(name, data) {
    return this.writeText(name, JSON.stringify(data));
  }
}
