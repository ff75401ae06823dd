"""Replies printed once."""

from prism_cli import account_words, coach_words, player_words, tables, words
from prism_cli.plain import drawing
from prism_cli.plain.console import say, say_link, say_table
from prism_cli.session import Session
from prism_protocol.replies import Account, Group, Leaderboard, Live, PastGame, Profile, Review, Stats


def say_leaderboard(page: Leaderboard) -> None:
    say(f"Leaderboard: {words.leaderboard_title(page)}")
    table = tables.leaderboard(page)
    if page.board == "day":
        table = tables.with_column(table, "Game", [row.game or words.DASH for row in tables.leaderboard_rows(page)])
    if table.rows:
        say_table(table)
    if counts := [f"{label}: {players}" for label, players in tables.distribution(page) if players]:
        say(f"Moves against par  {'  '.join(counts)}")
    say(words.my_standing(page))


def say_stats(stats: Stats) -> None:
    say(*(f"{label} {value}" for label, value in tables.totals(stats)))
    if stats.sizes:
        say_table(tables.sizes(stats))
    for day in stats.days[-7:]:
        best = f"{words.count(day.best_moves, 'move')}, {words.against_par(day.best_moves - day.par)}"
        say(f"Best on {day.day}: {best}, {words.clock(day.best_time_ms)}")
    if days := sorted(tables.calendar(stats).items())[-7:]:
        say(f"Days played: {', '.join(f'{day} {state}' for day, state in days)}")


def say_profile(profile: Profile) -> None:
    say(f"Player {words.named(profile.player)}", f"Id {profile.player.id}")
    if profile.totals is None:
        say(player_words.PRIVATE)
        return
    say(player_words.totals(profile.totals), player_words.playing(profile))
    if profile.results:
        say_table(tables.with_column(player_words.results(profile), "Game", [each.game for each in profile.results]))


def say_history(games: list[PastGame]) -> None:
    if games:
        say_table(tables.with_column(tables.history(games), "Game", [game.game for game in games]))
    else:
        say("No games yet.")


def say_live(live: Live) -> None:
    if targets := tables.live_targets(live):
        say_table(tables.with_column(tables.live(live), "To watch", targets))
    else:
        say("Nobody is playing now.")


def say_review(review: Review, *, steps: bool = False) -> None:
    board = words.board_name(review.size, review.day)
    say(
        f"Review: {words.named(review.player, review.mark)}, {board}, run {review.run + 1} of {review.runs}",
        words.review_summary(review),
    )
    say(words.review_mistakes(review))
    say(*([f"Board {review.deal}", *drawing.board(review.deal)] if review.deal else [words.BLIND]))
    table = tables.steps(review)
    if steps:
        for step, (time, action, moves, fewest, verdict) in zip(review.steps, table.rows, strict=True):
            say(f"{time}  {action}  Moves {moves}  Fewest {fewest}  {verdict}".rstrip())
            say(*(drawing.board(step.tubes) if step.tubes else []))
    else:
        say_table(table)
    reasons = coach_words.reasons(review)
    for number, (index, reason) in enumerate(reasons.items(), 1):
        say(f"Mistake {number}, on move {review.steps[index].moves}: {reason}")
    if reasons:
        run = f" --run {review.run + 1}" if review.run else ""
        say(f"To play on from before one: prism review {review.game}{run} --try-again NUMBER")
    say(f"Perfect line: {', '.join(map(words.pour, review.perfect))}" if review.perfect else None)
    say(*(words.daily_review(review.daily) if review.daily else []))


def say_account(account: Account) -> None:
    say(
        f"Name {words.named(account.player)}",
        f"Id {account.player.id}",
        f"Rating {account.rating} after {words.count(account.rated_races, 'rated race')}",
        f"Games {'private' if account.private else 'public'}",
        f"Devices {account.devices}",
    )
    if (account.has_results or account.in_charge) and not account.recoverable:
        say("You have no recovery key. `prism account key` makes one.")
    if account.held:
        say(*(f"{account_words.held(each)} Game {each.game}" for each in account.held))
        may_ask = any(each.look == "not_asked" for each in account.held)
        say(account_words.HELD_MEANS + " `prism account appeal` asks for a look." * may_ask)


def say_group(session: Session, group: Group) -> None:
    link = session.share_link("group", group.group, by=session.client.player.id)
    say_link(f"{group.name}, {words.count(group.members, 'member')}: {link}", session.link_warning)
