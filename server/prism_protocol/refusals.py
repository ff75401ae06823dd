"""Every refusal, with its code and its English message. A member's name in lower case is its `reason` on the wire.

Programs and translations rely on the reasons and on the names of their params: add new ones, and rename none.
"""

from enum import Enum, unique

from prism_protocol.errors import ErrorCode, RefusedError


@unique
class Refusal(Enum):
    """One exact cause for saying no: `raise Refusal.GROUP_FULL.error(most=200)`."""

    # Frames
    NOT_JSON = "bad_frame", "The frame is not valid JSON."
    NOT_MSGPACK = "bad_frame", "The frame is not valid binary MessagePack."
    NOT_A_MAP = "bad_frame", "A frame must be one map."
    BAD_ID = "bad_frame", "`id` must be a 64-bit integer."
    UNKNOWN_REQUEST = "bad_frame", "`t` does not name a request."
    MISSING_FIELD = "bad_frame", "The request needs a value for “{field}”."
    BAD_FIELD = "bad_frame", "The value given for “{field}” is not valid."
    BAD_FIELD_NAME = "bad_frame", "The names of a frame's fields must be text."
    TOO_MANY_REQUESTS = "rate_limited", "Too many requests at once. Slow down a little."
    # Not `busy`, since sending it again would fail again. Released clients would discard a frame with a new code.
    INTERNAL_ERROR = "internal_error", "The server failed on that request. This is a bug, and it has been logged."

    # Parts of the server that are behind or away
    STORAGE_BUSY = "busy", "The server's storage is busy. Try again in a moment."
    SOLVER_BUSY = "busy", "The server's solver is busy. Try again in a moment."
    REDIS_BUSY = "busy", "The server's Redis is busy. Try again in a moment."
    LEADERBOARD_BUSY = "busy", "The server's leaderboard is busy. Try again in a moment."
    LIVE_LIST_BUSY = "busy", "The server's live list is busy. Try again in a moment."

    # Players
    HELLO_FIRST = "hello_first", "Say hello first."
    UNKNOWN_TOKEN = "bad_token", "This server does not know that token."
    BAD_DEVICE_CODE = "bad_token", "That code is wrong, used or expired. Make a new one."
    SIGNED_OUT = "bad_token", "This device has been signed out."
    BANNED = "forbidden", "This player has been banned from the server."
    NO_SUCH_PLAYER = "not_found", "There is no such player."
    JUST_DELETED = "not_found", "The player or game that this concerns has just been deleted."
    TOO_MANY_GUESTS = "rate_limited", "Too many new players have come from your address. Try again later."
    TOO_MANY_CODE_TRIES = "rate_limited", "Too many codes have been tried from your address. Try again later."
    TOO_MANY_QR_CODES = "rate_limited", "You have asked for a great many QR codes. Wait a little."

    # Ways in
    BAD_KEY = "bad_token", "That recovery key is wrong, or a newer one has replaced it."
    BAD_KEY_LENGTH = "bad_token", "A recovery key has {needed} letters and digits, and this one has {length}."
    LAST_WAY_IN = "forbidden", "This device may be your only way in. Make a recovery key first."
    PASSKEYS_NEED_HTTPS = "forbidden", "Passkeys work only in a browser, at an https:// address that has a name."
    PASSKEY_CHALLENGE_GONE = "bad_token", "That try with a passkey is used or expired. Try again."
    UNKNOWN_PASSKEY = "bad_token", "This server does not know that passkey. It may have been removed."
    BAD_PASSKEY = "bad_token", "That passkey could not be checked. It works only at the address where it was added."
    PASSKEY_TAKEN = "forbidden", "That passkey has been added already."
    TOO_MANY_PASSKEYS = "forbidden", "You can have {most} passkeys. Remove one first."

    # Names
    NAME_TAKEN = "bad_name", "Another player has that name, or one that differs from it only in case."
    NAME_TOO_LONG = "bad_name", "A name has at most {most} characters, and this one has {length}."
    NAME_BLANK = "bad_name", "A name needs at least one visible character."
    NAME_HAS_CONTROL = "bad_name", "A name cannot hold control or direction characters, and {character} is one."
    NAME_HAS_INVISIBLE = "bad_name", "A name cannot hold invisible characters, and {character} is one."
    NAME_STACKS_MARKS = "bad_name", "A name cannot stack more than {most} marks on one letter."
    NAME_LOOKS_TAKEN = "bad_name", "That looks too much like another player's name."
    NAME_IS_LABEL = "bad_name", "That looks like one of the game's own labels. Choose another name."
    NAME_BLOCKED = "bad_name", "That name has a word that this server does not allow."
    NAME_LOCKED = "forbidden", "A moderator chose your name, and only a moderator can change it."

    # Boards that players supply
    BOARD_BLANK = "bad_board", "The board is blank. Write it like ABCA/BBCA/CABC/-/-."
    TUBE_BLANK = "bad_board", "Tube {tube} is blank. Write - for an empty tube."
    NO_BALLS = "bad_board", "The board has no balls."
    TOO_MANY_TUBES = "bad_board", "The board has {count} tubes; the most is {most}."
    TOO_MANY_BALLS = "bad_board", "Tube {tube} has {count} balls, but a tube holds {most}."
    NOT_A_BALL = "bad_board", "Tube {tube} holds {character}, but balls are the capital letters A to {last}."
    WRONG_BALL_COUNTS = "bad_board", "Each colour needs {needed} balls, but the board has {counts}."
    ALREADY_SORTED = "bad_board", "That board is already sorted."
    UNSORTABLE = "bad_board", "That board cannot be sorted."
    NEEDS_A_TUBE = "bad_board", "That board cannot be sorted as it is, but one more empty tube would do."
    TOO_HARD = "too_hard", "That position is too hard to prove within this server's limits."
    SOLVER_SHARE_SPENT = "rate_limited", "Your boards have had their share of the solver. Wait a little."

    # Boards as people write them
    NO_BALLS_WRITTEN = (
        "bad_board",
        "There are no balls here. Write a tube a line, bottom first, like: red, blue, green, red",
    )
    TOO_MUCH_TEXT = (
        "bad_board",
        "There is far more text here than a board takes. Give one board, with a short title at most.",
    )
    MISCOUNTED = "bad_board", "Each colour needs {needed} balls, but {faults}."
    COLOUR_TWICE = (
        "bad_board",
        "Each colour needs {needed} balls, but {faults}. Note that letter case does not tell colours apart.",
    )
    STRAY_WORD = (
        "bad_board",
        "{word} has {count} (tube {tube}), so it is no colour. If an empty tube is meant, write - for it.",
    )
    TUBE_OVERFULL = (
        "bad_board",
        "Tube {tube} has {count} balls ({balls}), but a tube holds {most}. "
        "Write one tube a line, with commas between the balls if their names have spaces.",
    )
    NOT_A_COLOUR = "bad_board", "Tube {tube} holds {word}, which cannot be the name of a colour."
    TOO_MANY_COLOURS = "bad_board", "The board has {count} colours; the most is {most}."
    GAP_IN_TUBE = (
        "bad_board",
        "Tube {tube} has an empty place under a ball ({word}). If that is a hidden ball, nothing can be proven.",
    )
    UPSIDE_DOWN = (
        "bad_board",
        "Tube {tube} has an empty place under a ball ({word}), as if it were upside down.",
    )
    SAYS_TOP_FIRST = "bad_board", "The text says {words}, but it was to be read bottom first."
    SAYS_FLOOR_FIRST = "bad_board", "The text says {words}, but it was to be read top first."
    OUT_OF_ORDER = "bad_board", "The tubes are numbered out of order: {number} stands where tube {tube} should be."
    BRACKET_NOT_CLOSED = "bad_board", "A '{bracket}' is never closed. Is the end of the board missing?"
    NESTED_TOO_DEEP = "bad_board", "The brackets are nested far deeper than a board's."
    KEY_TWICE = "bad_board", "The JSON has {key} twice."
    SEVERAL_BOARDS = "bad_board", "This holds several levels: {count} in all."
    NO_SUCH_LEVEL = "bad_board", "There is no level {level} here. The last is {count}."
    MORE_THAN_TUBES = "bad_board", "The JSON list holds more than tubes, such as {words}."
    NOT_A_TUBE = "bad_board", "Tube {tube} is not a list of colour names or numbers."
    OTHER_HEIGHT = "bad_board", "This board has tubes that hold {height}. Only tubes of {most} are supported."
    HIDDEN_BALLS = (
        "bad_board",
        "Tube {tube} has hidden balls ({word}). The fewest pours can only be proven when every ball is known.",
    )
    ROWS_OR_COLUMNS = "bad_board", "The tubes could be the rows or the columns, since both give a board."
    NOT_COLUMNS = "bad_board", "Tubes drawn as columns need four rows of equal length, with - for an empty place."
    COLUMNS_UPSIDE_DOWN = "bad_board", "These columns have empty places under balls, as if they were upside down."
    COLUMNS_WHICH_END = "bad_board", "The tubes are columns, but the first row could be their top or their bottom."
    HEADING_OR_TUBES = (
        "bad_board",
        "The lines {lines} may be a heading, or tubes. Delete them, or part their balls as in the other lines.",
    )
    EMPTY_OR_COLOUR = "bad_board", "{word} in tube {tube} could be a colour or an empty place."
    SPARES_UNCLEAR = "bad_board", "{words} is not a tube, but may say how many spare tubes there are."
    BLANK_ROWS = (
        "bad_board",
        "Blank rows or columns may be empty tubes or only gaps, so {count} spare tubes would be a guess.",
    )
    TOO_FEW_SPARES = "bad_board", "With its balls as they lie, this board has {least} or more spare tubes."
    BOARDS_TOO_FAST = "rate_limited", "You have had a great many boards read or solved. Wait a little."

    # Games
    SEVERAL_BOARDS_NAMED = "bad_frame", "Choose only one of a size, a day, a level and a board of your own."
    NO_SUCH_GAME = "not_found", "There is no such game."
    NOT_YOUR_GAME = "forbidden", "That game is another player's."
    GAME_PRIVATE = "forbidden", "That game is private."
    RUN_UNFINISHED = "forbidden", "An attempt can be reviewed once it is finished."
    TOO_MANY_ACTIONS = "forbidden", "A game holds at most {most:,} actions."
    TOO_MANY_OPEN_GAMES = (
        "rate_limited",
        "You have begun {most} games in the last hour without finishing them. Go on with one.",
    )
    WRONG_SEQ = "stale_seq", "The game is at step {seq}, so the next is {next}."
    AFTER_REFUSED_STEP = "stale_seq", "Step {seq} was refused, so this one is too. Resume the game."
    GAME_WON = "game_over", "The board is sorted. Reset to play it again."
    TIME_UP = "game_over", "Time is up."
    PLAYED_ONCE = "game_over", "The board is sorted. To play it again, open its review."
    NOTHING_TO_UNDO = "nothing_to_undo", "There is no pour to take back."

    # Reviews and drills
    NOT_A_LEVEL = "not_found", "There is no level {level}. They go from 1 to {most}."
    LEVEL_NOT_SORTED = "bad_frame", "Those pours do not sort that level."
    NO_SUCH_STEP = "not_found", "That attempt has no such step."
    REVIEW_BLIND = "forbidden", "You can still compete on that board, so its balls are hidden."
    DRILL_GONE = "not_found", "That drill is no longer open. Go on to the next."
    DRILLS_TOO_FAST = "rate_limited", "You have asked for a great many drills. Wait a little."

    # Pours; the messages count tubes from 1
    NO_SUCH_TUBE = "illegal_pour", "There is no such tube: they are numbered 1 to {count}."
    SAME_TUBE = "illegal_pour", "Tube {src} cannot be poured into itself."
    SOURCE_EMPTY = "illegal_pour", "Tube {src} is empty."
    TARGET_FULL = "illegal_pour", "Tube {dst} is full."
    SINGLE_COLOUR = "illegal_pour", "Tube {src} holds a single colour, so it may not go into an empty tube."
    COLOURS_DIFFER = "illegal_pour", "Tubes {src} and {dst} have different colours on top."

    # Days
    BAD_DAY = "bad_frame", "A day is a real date, written YYYY-MM-DD."
    DAY_IN_FUTURE = "not_found", "That day has not come yet."
    DAY_TOO_EARLY = "not_found", "There are no dailies before {first}."
    DAILY_UNFINISHED = "forbidden", "That is your daily board, and it can still be ranked. Finish it first."
    DAILY_POSITION = (
        "forbidden",
        "Your daily board leads to that position, and can still be ranked. Finish it first.",
    )

    # Races
    NO_SUCH_RACE = "not_found", "There is no race with that code."
    NO_SEAT = "forbidden", "You have no seat in this race."
    RACE_FULL = "forbidden", "Every seat is taken. You can watch the race."
    NOT_INVITED = "forbidden", "This rematch is for those who raced before. You can watch it."
    NOT_HOST = "forbidden", "Only the host can start the race."
    NOBODY_READY = "forbidden", "Nobody else is ready yet."
    NOT_HOST_TO_FREE_SEAT = "forbidden", "Only the host can free a seat."
    NOT_HOST_TO_ADD_BOT = "forbidden", "Only the host can add a bot."
    NO_SEAT_FOR_BOT = "forbidden", "There is no room for another bot."
    RACE_BEGUN = "forbidden", "This race has already begun."
    RACE_NOT_BEGUN = "forbidden", "The race has not begun. Leave the lobby instead."
    RACE_OVER = "game_over", "This race is over."
    YOUR_RACE_OVER = "game_over", "Your race is already over."
    STILL_RACING = "forbidden", "You are still in race {race}. Finish it or resign first."
    REMATCH_TOO_EARLY = "forbidden", "A rematch comes after a race that you have finished or resigned."
    JUST_MATCHED = "forbidden", "You have just been matched."
    NO_GHOST_YET = "forbidden", "That game has no replay until it is finished."
    MARKED_GHOST = "forbidden", "A bot's game, or a held or removed result, cannot be raced as a replay."
    EVENT_GHOST = "forbidden", "A game from an event cannot be raced as a replay."
    LEVEL_GHOST = "forbidden", "A level has no clock, so it cannot be raced."
    RUSH_GHOST = "forbidden", "A board from a Rush cannot be raced."
    HEAD_START_GHOST = "forbidden", "An attempt with a head start cannot be raced as a replay."
    NO_HINTS_IN_RACE = "forbidden", "There are no hints while the race runs."
    BOARD_OF_YOUR_RACE = "forbidden", "That is the board of your race, which is still running."
    TOO_MANY_RACES = "rate_limited", "You have opened a great many races. Wait a minute."

    # Events
    NO_SUCH_EVENT = "not_found", "There is no event with that code."
    BAD_ROUND_COUNT = "bad_frame", "An event has 1 to {most} rounds, and this one has {count}."
    BAD_ROUND = "bad_frame", "Round {round} must be easy, medium, hard, expert or daily."
    DAILY_TWICE = "bad_frame", "Only one round can be on today's board."
    BAD_ROUND_TIME = "bad_frame", "A round lasts from {least} to {most} seconds."
    BAD_BREAK_TIME = "bad_frame", "A break lasts from {least} to {most} seconds."
    START_IN_PAST = "bad_frame", "That start time has already passed."
    START_TOO_FAR = "bad_frame", "An event can be set for at most {days} days ahead."
    REPEAT_NEEDS_START = "bad_frame", "An event that repeats needs a start time."
    BAD_TIME_ZONE = "bad_frame", "That is not the name of a time zone, such as Europe/Paris."
    TOO_MANY_EVENTS = "forbidden", "You can host {most} unfinished events. End one first."
    EVENTS_TOO_FAST = "rate_limited", "You have made a great many events. Wait a minute."
    TOO_MANY_EVENT_CODES = "rate_limited", "Too many wrong codes have been tried. Wait a minute."
    NOT_EVENT_HOST = "forbidden", "Only a host of the event can do that."
    TOO_MANY_HOSTS = "forbidden", "An event can have {most} hosts."
    BAD_HOST_KEY = "forbidden", "That host link is wrong, used or expired. Make a new one."
    EVENT_FULL = "forbidden", "This event is full: it has {most:,} players. You can watch it."
    EVENT_LOCKED = "forbidden", "The host has locked this event. You can watch it."
    REMOVED_FROM_EVENT = "forbidden", "The host has removed you from this event."
    NICKNAME_TAKEN = "bad_name", "Someone in this event has that nickname, or one that looks like it. Choose another."
    NICKNAME_LOCKED = "forbidden", "A moderator has locked that player's name, so a host cannot change it."
    NOT_IN_EVENT = "not_found", "That player is not in this event."
    EVENT_OVER = "game_over", "This event is over."
    EVENT_BEGUN = "forbidden", "This event has begun, so its start cannot change."
    EVENT_NOT_REPEATING = "forbidden", "Only an event that repeats can skip a start."
    EVENT_NOT_OVER = "forbidden", "An event can be run again once it is over."
    ROUND_NOT_OVER = "forbidden", "That round has not ended yet."
    EVENT_NOT_SCHEDULED = "forbidden", "This event has no start time to put in a calendar."
    NO_HINTS_IN_EVENT = "forbidden", "There are no hints while the round runs."
    BOARD_OF_AN_EVENT = "forbidden", "That is the board of an event's round, which is still running."
    WATCHING_TOO_MANY_EVENTS = "rate_limited", "One connection can follow {most} events. Stop watching one first."

    # Watching
    WATCH_ONE_THING = "bad_frame", "Choose exactly one of a game, a race, a player and an event to watch."
    PROFILE_OF_ONE = "bad_frame", "Give either a player's id or their name."
    PLAYER_PRIVATE = "forbidden", "That player's games are private."
    WATCHING_TOO_MANY_GAMES = "rate_limited", "One connection can watch {most} live games. Stop watching one first."
    WATCHING_TOO_MANY_RACES = "rate_limited", "One connection can watch {most} live races. Stop watching one first."

    # Friends
    NOT_YOURSELF = "forbidden", "That player is you."
    NOT_FRIENDS = "forbidden", "That player is not your friend."
    YOU_BLOCKED_THEM = "forbidden", "You have blocked that player. Unblock them first."
    TOO_MANY_FRIENDS = "forbidden", "You can have {most} friends, counting those you have asked. Remove one first."
    TOO_MANY_BLOCKS = "forbidden", "You can block {most} players. Unblock one first."
    TOO_MANY_FRIEND_REQUESTS = "rate_limited", "You have asked a great many players. Wait a minute."
    ASKED_BY_TOO_MANY = "rate_limited", "That player has had too many requests today. Send them your link instead."
    REMATCH_IS_CLOSED = "forbidden", "A rematch is only for those who raced before."
    DUEL_UNANSWERED = "forbidden", "Your last duel is still waiting for their answer."
    DUEL_OVER = "game_over", "This duel is over, or is somebody else's."
    NO_HELP_IN_DUEL = "forbidden", "There are no hints or practice on the board of a duel that you have yet to play."

    # Rush
    NO_SUCH_RUSH = "not_found", "There is no such Rush."
    NO_RUSH_YET = "not_found", "You have not played a Rush yet."
    NO_HELP_IN_RUSH = "forbidden", "While your Rush runs, there are no hints, solutions or practice on such a board."
    RUSHES_TOO_FAST = "rate_limited", "You have begun a great many Rushes. Wait a little."

    # Groups
    NO_SUCH_GROUP = "not_found", "There is no group with that code. Its link may have been replaced."
    NOT_IN_GROUP = "not_found", "You are in no group with that code."
    TOO_MANY_GROUPS = "forbidden", "You can be in {most} groups. Leave one first."
    GROUP_FULL = "forbidden", "That group is full: it has {most} members."
    REMOVED_FROM_GROUP = "forbidden", "You were removed from that group. Only its owner can let you back in."
    NOT_GROUP_OWNER = "forbidden", "Only the group's owner can do that."
    GROUP_HAS_NO_OWNER = "forbidden", "That group was made before groups had owners, so nobody can do that."
    NO_SUCH_MEMBER = "not_found", "That player is not in the group."
    OWNER_REMOVES_SELF = "forbidden", "You cannot remove yourself. Leave the group instead."
    SEASON_NEEDS_TWO_DAYS = "bad_frame", "A season needs both a first day and a last day."
    SEASON_BACKWARDS = "bad_frame", "A season cannot end before it begins."
    SEASON_TOO_LONG = "bad_frame", "A season has at most {most} days, and this one has {length:,}."

    # Reports and moderation
    NAME_ONE_SUBJECT = "bad_frame", "Give either a player or a game."
    NOTE_TOO_LONG = "bad_frame", "A note has at most {most} characters, and this one has {length}."
    NOT_A_RESULT = "not_found", "That game is not a ranked daily, a race's finish or a Rush."
    REPORT_OF_SELF = "forbidden", "You cannot report yourself."
    TOO_MANY_REPORTS = "forbidden", "You can make {most} reports a day. Try again tomorrow."
    TOO_MANY_REPORTS_FROM_ADDRESS = "forbidden", "Too many reports have come from your address. Try again later."
    NOT_HELD = "forbidden", "That result is neither held nor removed."
    NOT_MODERATOR = "forbidden", "Only a moderator can do that."
    ABOUT_A_MODERATOR = "forbidden", "That concerns a moderator, so only the operator can do it."
    ACTION_NEEDS = "bad_frame", "That action is about a {subject}. Name one, and nothing else."
    ACTION_NEEDS_EVENT = "bad_frame", "That action is about an event. Name one, and a player only to hide a nickname."
    EVENT_HAS_NO_HOST = "forbidden", "That event has no host, so only the operator can change it."
    NOT_RANKED = "forbidden", "Only a ranked daily or a Rush can be removed. A race's finish can be held."
    ALREADY_DONE = "forbidden", "That has been done already."
    NO_SUCH_ENTRY = "not_found", "The log has no such entry."
    CANNOT_UNDO = "forbidden", "That entry cannot be undone."
    UNDO_LATER_FIRST = "forbidden", "That has been changed again since. Undo the later entry first."

    def __init__(self, code: ErrorCode, template: str) -> None:
        self.code: ErrorCode = code
        self.template = template
        self.reason = self.name.lower()

    def error(self, **params: int | str) -> RefusedError:
        return RefusedError(self.code, self.template.format(**params), self.reason, params)
