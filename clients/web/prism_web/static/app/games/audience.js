// How many people watch what I watch.
import { on } from "../platform/connection.js";
import { tr } from "../platform/messages.js";

/** It is pushed only when it changes, so it outlives a view. @type {Audience | undefined} */
let latest;
on("audience", (audience) => {
	latest = audience;
});

/** @param {number} n */
export const watcherCount = (n) => (n ? tr("{n, plural, one {# watcher} other {# watchers}}", { n }) : "");

/** Or "", until it is known. @param {Game} game */
export const audienceOf = ({ game, race }) =>
	latest && (latest.of === game || latest.of === race) ? watcherCount(latest.watchers) : "";
