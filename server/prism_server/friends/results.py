"""What the end of a race leaves: the score, and a notice for whoever sent the challenge or the duel."""

from prism_server.friends import duel_store, notice_store, rules, score_store, store
from prism_server.friends.records import Notice
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.races.rules import Race, RacesEnded


async def on_races_ended(tx: Tx, ended: RacesEnded) -> None:
    live = [race for race in ended.races if rules.is_live(race)]
    answers = {answer: race for race in ended.races if (answer := rules.answer_in(race))}
    first = await score_store.record_answers(tx, list(answers))
    # Or the score could be run up on a board that has been learnt.
    counted = [*live, *(answers[each] for each in first if not answers[each].friendly)]
    await score_store.count_wins(tx, [pair for race in counted for pair in rules.winners_and_losers(race)])

    now, senders = ended.at, [sender for _, sender, _ in answers]
    begun = {(duel.other, duel.player, duel.deal): duel for duel in await duel_store.begun_by(tx, senders, now)}
    duels = {answer: begun[answer] for answer in answers.keys() & begun.keys()}
    await duel_store.delete(tx, list(duels.values()))
    friends = await store.added(tx, [(sender, racer) for racer, sender, _ in first])
    stored, new = await notice_store.of_players(tx, senders, now), list[Notice]()
    for racer, sender, deal in first:
        race, duel = answers[racer, sender, deal], duels.get((racer, sender, deal))
        notice = _result(race, sender, racer, now, duel and duel.game)._replace(
            from_stranger=int(not friends.get((sender, racer)))
        )
        if not rules.is_one_too_many(notice, [*stored, *new]):
            new.append(notice)
        if race.answers == "duel":
            was_there = race.outcome_of(race.seats[0]) in ("won", "placed", "resigned")
            new.append(_result(race, racer, sender, now, duel and duel.game)._replace(is_read=int(was_there)))
    unwanted = await store.blocking(tx, [(notice.player, notice.other) for notice in new])
    await notice_store.put(tx, [notice for notice in new if (notice.player, notice.other) not in unwanted])


def _result(race: Race, player: str, other: str, now: int, duel_game: str | None) -> Notice:
    won = next((int(winner == player) for winner, _ in rules.winners_and_losers(race)), None)
    notice = Notice(player, other, "result", race.code, ids.random_id(), now, now + rules.NOTICE_MS)
    return notice._replace(race=race.code, game=duel_game, size=race.size, won=won, of_duel=int(race.answers == "duel"))
