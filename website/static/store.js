// Keeps the player's files in IndexedDB. Every write counts up a version, so a tab that is out of date cannot write.

/** Another tab has changed the files since this one read them. */
export class ChangedElsewhere extends Error {}

const TABLES = ["files", "settings"];

const result = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/** A transaction has no error if it was we who ended it. */
const finished = (transaction) =>
  new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error ?? new ChangedElsewhere()) }));

export class Store {
  #database;
  #version;

  /** Several sites may share one host, so each has a store of its own name. This gives the files and the cookies. */
  async open(name) {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => TABLES.forEach((table) => opening.result.createObjectStore(table));
    this.#database = await result(opening);
    const transaction = this.#database.transaction(TABLES);
    const [files, settings] = TABLES.map((table) => transaction.objectStore(table));
    const reads = [files.getAllKeys(), files.getAll(), settings.get("cookies"), settings.get("version")];
    const [names, contents, cookies = "[]", version = 0] = await Promise.all(reads.map(result));
    this.#version = version;
    return { files: new Map(names.map((each, index) => [each, contents[index]])), cookies };
  }

  /** `changes` maps each name to its bytes and time, or to nothing if the file is gone. All are on the disk when this ends, or none. */
  async write(changes) {
    const transaction = this.#database.transaction(TABLES, "readwrite", { durability: "strict" });
    const [files, settings] = TABLES.map((table) => transaction.objectStore(table));
    const stored = settings.get("version");
    stored.onsuccess = () => {
      if ((stored.result ?? 0) !== this.#version) return transaction.abort();
      for (const [name, file] of changes) {
        if (file) files.put(file, name);
        else files.delete(name);
      }
      settings.put(this.#version + 1, "version");
    };
    await finished(transaction);
    this.#version++;
  }

  async writeCookies(cookies) {
    const transaction = this.#database.transaction("settings", "readwrite");
    transaction.objectStore("settings").put(cookies, "cookies");
    await finished(transaction);
  }
}
