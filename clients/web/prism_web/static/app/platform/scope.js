import { on, request, requireOnline } from "./connection.js";

/** The lifetime of a view: what it listens to, times or waits for ends when it closes. */
export class Scope {
	open = true;
	/** @type {(() => unknown)[]} */
	cleanups = [];

	close() {
		this.open = false;
		for (const cleanup of this.cleanups.splice(0)) cleanup();
	}

	/** A scope that ends with this one, or sooner. */
	child() {
		const child = new Scope();
		this.cleanups.push(() => child.close());
		return child;
	}

	/** Never settles once the scope has closed, so a late reply cannot touch the next view. @type {Ask} */
	ask = (t, fields) =>
		new Promise((resolve, reject) =>
			request(t, fields, () => this.open).then(
				(reply) => this.open && resolve(reply),
				(error) => this.open && reject(error),
			),
		);

	/** For what a press asks for: it is refused offline, not kept for later. @type {Ask} */
	askNow = async (t, fields) => {
		await requireOnline();
		return this.ask(t, fields);
	};

	/** Ask now and after each reconnection, since the server forgets what a connection follows. @type {Keep} */
	keep = async (t, fields, onLaterRefusal) => {
		const reply = await this.ask(t, fields);
		this.on("welcome", () => this.ask(t, fields).catch(onLaterRefusal));
		return reply;
	};

	/** Draw the reply and every later state, but no push still on its way to the last view. @type {Follow} */
	follow = async (t, fields, draw) => {
		const reply = await this.keep(t, { ...fields, follow: true });
		this.on(t, draw);
		await draw(/** @type {any} */ (reply));
	};

	/** @type {Listen} */
	on = (t, listener) => {
		const stop = on(t, listener);
		this.cleanups.push(stop);
		return stop;
	};

	/** Hear an event of the window. @param {string} type @param {(event: any) => unknown} listener */
	listen(type, listener) {
		addEventListener(type, listener);
		this.cleanups.push(() => removeEventListener(type, listener));
	}

	/** Run now, and then every `ms`. @param {number} ms @param {() => unknown} tick */
	every(ms, tick) {
		const timer = setInterval(tick, ms);
		this.cleanups.push(() => clearInterval(timer));
		tick();
	}
}
