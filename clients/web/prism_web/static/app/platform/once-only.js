// Generated from the protocol's message types by `make generate`. Do not edit.

/** Unsafe to send again: always, or with any of these fields. @type {Record<string, true | string[]>} */
export const ONCE_ONLY = {
	passkey_add: true,
	try_again: true,
	event_create: true,
	mod_act: true,
	mod_undo: true,
	play: ["size", "day", "deal"],
	race_create: true,
	race_start: true,
	race_leave: true,
	race_free_seat: true,
	race_resign: true,
	race_ghost: true,
	race_bot: true,
	race_add_bot: true,
	delete_me: true,
	group_create: true,
	group_replace_link: true,
	group_hand_over: true,
	group_leave: true,
};
