// Brings a reviewer's answers and actions to the server. Until they are there, this browser keeps
// them in a draft, of which each window has its own.

const PAUSE = 400; // milliseconds after the last key
const RETRY = 3000;

export class Saver {
  actions = {}; // what was clicked, and is not stored yet
  changes = 0;
  stored = 0; // how many of the changes the server has
  number = 0;
  page = crypto.randomUUID();
  queue = Promise.resolve();

  // `view` gives the answers on the page, and shows what became of them.
  constructor({ work, seen, draft }, view) {
    Object.assign(this, { work, seen, draft, view });
    const drafts = withStorage(Object.keys)?.filter((key) => key.startsWith(draft)) ?? [];
    const own = withStorage(() => sessionStorage.getItem(draft)); // of this window's last page
    this.otherDrafts = drafts.sort((a, b) => (b === own) - (a === own));
  }

  get key() {
    return `${this.draft}:${this.page}`;
  }

  get isSaved() {
    return this.stored === this.changes;
  }

  // Gives whether the draft could be written.
  changed(actions = {}) {
    this.actions = { ...this.actions, ...actions };
    this.changes += 1;
    this.view.saving();
    this.later(PAUSE);
    return this.writeDraft();
  }

  writeDraft() {
    const draft = { seen: this.seen, actions: this.actions, ...this.view.draft() };
    return withStorage((storage) => {
      storage.setItem(this.key, JSON.stringify(draft));
      sessionStorage.setItem(this.draft, this.key);
      return true;
    });
  }

  // Takes over the next draft that was there when this page opened. Gives whether there was one.
  takeDraft() {
    while (this.otherDrafts.length) {
      const key = this.otherDrafts.shift();
      const draft = withStorage((storage) => JSON.parse(storage.getItem(key)));
      if (draft) {
        this.page = crypto.randomUUID(); // the draft has not seen what this page has saved
        this.seen = draft.seen;
        this.view.fill(draft);
        if (this.changed(draft.actions)) {
          localStorage.removeItem(key);
        }
        this.save();
        return true;
      }
    }
    return false;
  }

  drop(...names) {
    for (const name of names) {
      delete this.actions[name];
    }
  }

  later(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), milliseconds);
  }

  // One request at a time.
  save() {
    clearTimeout(this.timer);
    this.queue = this.queue.then(() => this.send());
    return this.queue;
  }

  async send() {
    if (this.isSaved) {
      return;
    }
    const { changes, work, page, seen } = this;
    const actions = { ...this.actions };
    this.number += 1;
    const sent = { ...this.view.answers(), work, page, seen, number: this.number, ...actions };
    const { status, reply } = await post(sent);
    if (status === 200) {
      this.done(changes, actions, reply);
    } else if (status === 409) {
      this.view.conflict(reply);
    } else if (status === 400 && (actions.finish || "decide" in actions)) {
      this.view.refused(reply.message);
    } else {
      this.view.failed(reply.message);
      if (status >= 500) {
        this.later(RETRY);
      }
    }
  }

  done(changes, actions, reply) {
    this.stored = changes;
    this.seen = reply.version;
    this.drop(...Object.keys(actions).filter((name) => actions[name] === this.actions[name]));
    if ("decide" in this.actions && "decide" in actions) {
      this.actions.decided = reply.decided; // a second click follows the first
    }
    this.view.saved(reply, actions);
    if (!this.isSaved) {
      this.writeDraft();
      return;
    }
    withStorage((storage) => storage.removeItem(this.key));
    if (!this.takeDraft()) {
      this.view.allSaved();
    }
  }
}

async function post(sent) {
  try {
    const response = await fetch(location.pathname, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(sent),
      signal: AbortSignal.timeout(10 * RETRY),
    });
    if (response.status === 413) {
      return { status: 413, reply: { message: "The notes or remarks are far too long." } };
    }
    return { status: response.status, reply: await response.json() };
  } catch {
    return { status: 503, reply: { message: "The server does not answer." } };
  }
}

// The browser's settings may forbid it, or it may be full.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
