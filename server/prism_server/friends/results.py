"""What the end of a race leaves: the score, and a notice for whoever sent the challenge or the duel."""

from prism_server.friends import duel_store, notice_store, rules, score_store, store
from prism_server.friends.records import Notice
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.races.rules import Race, RacesEnded


async def on_races_ended(tx: Tx, ended: RacesEnded) -> None:
    live = [race for race in ended.races if rules.is_live(race)]
    answers = {answer: race for race in ended.races if (answer := rules.answer_in(race))}
    blocks = await store.blocking(tx, [(sender, racer) for racer, sender, _ in answers])
    # Only a first try, or the score could be run up on a board that has been learnt.
    first = await score_store.record_answers(tx, [each for each in answers if (each[1], each[0]) not in blocks])
    counted = [*live, *(answers[each] for each in first)]
    await score_store.count_wins(tx, [pair for race in counted for pair in rules.winners_and_losers(race)])

    now, senders = ended.at, [sender for _, sender, _ in answers]
    duels = await duel_store.begun_by(tx, senders, now)
    await duel_store.delete(tx, [duel for duel in duels if (duel.other, duel.player, duel.deal) in answers])
    friends = await store.added(tx, [(sender, racer) for racer, sender, _ in first])
    stored, new = await notice_store.of_players(tx, senders, now), list[Notice]()
    for racer, sender, deal in first:
        race = answers[racer, sender, deal]
        notice = _result(race, sender, racer, now)._replace(from_stranger=int(not friends.get((sender, racer))))
        if not rules.is_one_too_many(notice, [*stored, *new]):
            new.append(notice)
        if race.answers == "duel":
            was_there = race.outcome_of(race.seats[0]) in ("won", "placed", "resigned")
            new.append(_result(race, racer, sender, now)._replace(is_read=int(was_there)))
    unwanted = await store.blocking(tx, [(notice.player, notice.other) for notice in new])
    await notice_store.put(tx, [notice for notice in new if (notice.player, notice.other) not in unwanted])


def _result(race: Race, player: str, other: str, now: int) -> Notice:
    won = next((int(winner == player) for winner, _ in rules.winners_and_losers(race)), None)
    notice = Notice(player, other, "result", race.code, ids.random_id(), now, now + rules.NOTICE_MS)
    return notice._replace(
        race=race.code, game=race.seats[0].game, size=race.size, won=won, of_duel=int(race.answers == "duel")
    )
