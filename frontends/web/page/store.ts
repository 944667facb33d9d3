// One game's entries in the browser's database. engine/browser_storage.hpp says what they are.
//
// Two tabs must not overwrite each other, so the database names its owner. A tab becomes the owner
// in the same transaction in which it reads the entries, and each write first checks that it still
// is. The newest tab therefore goes on from the last turn of any other, and the other stops.

import type { Bytes, Entry } from "./protocol";

const table = "entries";
const ownerKey = "owner";

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("the database failed"));
    };
  });
}

function completion(transaction: IDBTransaction): Promise<boolean> {
  return new Promise((resolve) => {
    transaction.oncomplete = transaction.onabort = ({ type }) => {
      resolve(type === "complete");
    };
  });
}

export class Store {
  /** Another tab has taken the game over. */
  onTaken: () => void = () => undefined;
  /** Is told after each write whether it succeeded. */
  onWritten: (succeeded: boolean) => void = () => undefined;

  /** Changes stay here until they are in the database, so one that fails is tried again. */
  private readonly unwritten = new Map<string, Entry>();
  private lastWrite: Promise<unknown> = Promise.resolve();
  private readonly owner = crypto.getRandomValues(new Uint32Array(4)).join();
  private readonly tabs: BroadcastChannel;

  private constructor(private readonly database: IDBDatabase) {
    // A write would find this out too, but only after a turn had been played in vain.
    this.tabs = new BroadcastChannel(database.name);
    this.tabs.onmessage = () => {
      this.write([]);
    };
  }

  /** Throws if the browser refuses storage. */
  static async open(name: string): Promise<{ store: Store; entries: Entry[] }> {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(table);
    const store = new Store(await result(opening));
    const entries = store.database.transaction(table, "readwrite").objectStore(table);
    const [keys, values] = await Promise.all([
      result(entries.getAllKeys()),
      result(entries.getAll() as IDBRequest<Bytes[]>),
      result(entries.put(store.owner, ownerKey)),
    ]);
    store.tabs.postMessage("opened");
    const all = values.map((bytes, i) => ({ key: keys[i] as string, bytes }));
    return { store, entries: all.filter(({ key }) => key !== ownerKey) };
  }

  write(changes: Entry[]): void {
    for (const change of changes) this.unwritten.set(change.key, change);
    this.lastWrite = this.writeIfOwner([...this.unwritten.values()])
      .catch(() => false)
      .then(this.onWritten);
  }

  /** Settles when the writes so far have succeeded or failed. */
  async settled(): Promise<void> {
    await this.lastWrite;
  }

  private async writeIfOwner(changes: Entry[]): Promise<boolean> {
    const transaction = this.database.transaction(table, "readwrite");
    const completed = completion(transaction);
    const entries = transaction.objectStore(table);
    if ((await result(entries.get(ownerKey))) !== this.owner) {
      this.onTaken();
      return true;
    }
    for (const { key, bytes } of changes) {
      if (bytes) entries.put(bytes, key);
      else entries.delete(key);
    }
    transaction.commit();
    if (!(await completed)) return false;
    for (const change of changes) {
      if (this.unwritten.get(change.key) === change) this.unwritten.delete(change.key);
    }
    return true;
  }
}
