// Keeps the program's folder /kept in IndexedDB; see docs/browser.md.
//
// Each tab writes its working copies under names of its own. It deletes a record only if the
// record is still as this tab read it, so no tab can cost another a game.
import { tell } from "./program.js";

/** @typedef {{ path: string, bytes: Uint8Array, time: number, stamp: number }} Stored */

const root = "/kept";
const store = "files";
const ownKey = "hexapawn-working-copies";

/** @param {string} path */
const isWorkingCopy = (path) => /\/(working|class)\/[^/]+$/.test(path);
/** @param {string} path */
const suffixOf = (path) => path.slice(path.lastIndexOf("."));

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("hexapawn", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(store, { keyPath: "path" });
    resultOf(request).then(resolve, reject);
    setTimeout(reject, 10_000); // Some browsers never answer.
  });
}

/** The working copies of tabs that are open, where the browser can tell. */
async function pathsInUse() {
  try {
    return ((await navigator.locks.query()).held ?? []).map((lock) => lock.name);
  } catch {
    return [];
  }
}

/** Those that this tab had before it was reloaded. */
function ownPaths() {
  try {
    return (sessionStorage.getItem(ownKey) ?? "").split(" ");
  } catch {
    return [];
  }
}

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Stored[]} */
  #found = [];
  /** @type {Set<string>} */
  #ofOthers = new Set();
  /** What the database holds, as far as this tab knows.
   * @type {Map<string, { node: FileNode, stamp: number }>} */
  #known = new Map();
  /** Files that only show what another open tab has.
   * @type {WeakSet<FileNode>} */
  #borrowed = new WeakSet();
  /** @type {Set<string>} */
  #own = new Set();
  /** @type {Files | undefined} */
  #files;
  #retry = 0;
  state = "works";

  async load() {
    try {
      this.#database = await openDatabase();
      const all = this.#database.transaction(store).objectStore(store).getAll();
      const [found, inUse] = await Promise.all([resultOf(all), pathsInUse()]);
      this.#found = this.#choose(found, inUse);
    } catch {
      this.state = "refused";
    }
  }

  /**
   * The program goes on with the newest working copy of each kind, and puts the others under
   * Recover. So this tab's own count as newest, and those of open tabs are left out unless they are.
   * @param {Stored[]} found
   * @param {(string | undefined)[]} inUse
   */
  #choose(found, inUse) {
    const own = ownPaths();
    /** @type {Map<string, Stored>} */
    const newest = new Map();
    for (const record of found.filter(({ path }) => isWorkingCopy(path))) {
      if (own.includes(record.path)) {
        record.time = Date.now();
      } else if (inUse.includes(record.path)) {
        this.#ofOthers.add(record.path);
      }
      if (record.time > (newest.get(suffixOf(record.path))?.time ?? 0)) {
        newest.set(suffixOf(record.path), record);
      }
    }
    return found.filter(
      (record) => !this.#ofOthers.has(record.path) || newest.get(suffixOf(record.path)) === record,
    );
  }

  /** @param {Files} files */
  fill(files) {
    this.#files = files;
    files.mkdirTree(root);
    for (const record of this.#found.splice(0)) {
      this.#place(files, record);
    }
    addEventListener("focus", () => this.#catchUp(files).catch(() => undefined));
  }

  /**
   * @param {Files} files
   * @param {Stored} record
   */
  #place(files, { path, bytes, time, stamp }) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes, { canOwn: true });
    files.utime(path, time, time);
    const { node } = files.lookupPath(path);
    if (this.#ofOthers.has(path)) {
      this.#borrowed.add(node);
    } else {
      this.#known.set(path, { node, stamp });
    }
  }

  /**
   * Takes over the settings and the files under Recover that other tabs have written meanwhile.
   * @param {Files} files
   */
  async #catchUp(files) {
    if (!this.#database || this.state !== "works") {
      return;
    }
    const records = this.#database.transaction(store).objectStore(store);
    for (const path of (await resultOf(records.getAllKeys())).map(String)) {
      const known = this.#known.get(path);
      if (!isWorkingCopy(path) && (!known || path.endsWith(".ini"))) {
        const record = await resultOf(records.get(path));
        if (record && this.#known.get(path) === known && record.stamp !== known?.stamp) {
          this.#place(files, record);
        }
      }
    }
  }

  /**
   * @param {Files} files
   * @param {string} folder
   * @returns {[string, FileNode][]}
   */
  #filesIn(files, folder) {
    return Object.entries(files.lookupPath(folder).node.contents).flatMap(([name, node]) => {
      if (files.isDir(node.mode)) {
        return this.#filesIn(files, `${folder}/${name}`);
      }
      return /\.(lock|rmlock|tmp)$/.test(name) ? [] : [[`${folder}/${name}`, node]];
    });
  }

  /** Stores all that has changed, or nothing. With an open database, it starts at once. */
  async keep() {
    const files = this.#files;
    if (!files) {
      return;
    }
    clearTimeout(this.#retry);
    try {
      if (!this.#database) {
        this.#database = await openDatabase();
      }
      if (await this.#write(files, this.#database)) {
        this.#report("works");
      }
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (!isFull) {
        this.#database?.close();
        this.#database = undefined;
      }
      this.#report(isFull ? "full" : "refused");
      this.#retry = setTimeout(() => this.keep(), 10_000);
    }
  }

  /**
   * False if there was nothing to write.
   * @param {Files} files
   * @param {IDBDatabase} database
   */
  async #write(files, database) {
    const present = new Map(this.#filesIn(files, root));
    // The program replaces a file whenever it writes one.
    const changed = [...present].filter(
      ([path, node]) => this.#known.get(path)?.node !== node && !this.#borrowed.has(node),
    );
    const gone = [...this.#known].filter(([path]) => !present.has(path));
    if (changed.length + gone.length === 0) {
      return false;
    }
    const transaction = database.transaction(store, "readwrite");
    const records = transaction.objectStore(store);
    const stamp = Math.random();
    for (const [path, node] of changed) {
      records.put({ path, bytes: files.readFile(path), time: node.timestamp, stamp });
    }
    for (const [path, known] of gone) {
      const request = records.get(path);
      request.onsuccess = () => request.result?.stamp === known.stamp && records.delete(path);
    }
    if (gone.length === 0) {
      transaction.commit(); // It then goes through even if the page closes now.
    }
    this.#claim(changed.map(([path]) => path).filter(isWorkingCopy));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    changed.forEach(([path, node]) => this.#known.set(path, { node, stamp }));
    gone.forEach(([path]) => this.#known.delete(path));
    return true;
  }

  /**
   * Marks working copies as this tab's. Nothing is lost where a browser does not allow that.
   * @param {string[]} paths
   */
  #claim(paths) {
    for (const path of paths.filter((each) => !this.#own.has(each))) {
      this.#own.add(path);
      navigator.locks?.request(path, () => new Promise(() => undefined)).catch(() => undefined);
      try {
        sessionStorage.setItem(ownKey, [...this.#own].join(" "));
      } catch {
        // A reload then brings the newest work of any tab.
      }
    }
  }

  /** @param {string} state */
  #report(state) {
    this.state = state;
    tell("storage", { text: state });
  }
}
