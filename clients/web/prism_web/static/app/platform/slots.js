// How a view lets higher features add to it without naming them.
import { isDown } from "./connection.js";
import { fromRelease } from "./upgrades.js";

/** @template {unknown[]} Given, Part */
export class Slot {
	/** @type {((...given: Given) => Promise<Part>)[]} */
	parts = [];

	/** The module is fetched when the slot is first filled. @template {string} Name @param {() => Promise<Record<Name, (...given: Given) => Part | Promise<Part>>>} load @param {Name} name */
	add(load, name) {
		this.parts.push(async (...given) => (await fromRelease(load()))[name](...given));
	}

	/** What each feature adds, the lowest first. @param {Given} given */
	fill(...given) {
		return Promise.all(this.parts.map((part) => part(...given)));
	}

	/** For a view that goes on without its parts, and without a network. @param {Given} given @returns {Promise<Part[]>} */
	fillIfOnline(...given) {
		return this.fill(...given).catch((error) => (isDown() ? [] : Promise.reject(error)));
	}
}
