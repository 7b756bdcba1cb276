"""Games, players and ball-strike challenges from the MLB Stats API, as records with the lake's column names."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import Any

from sabermart.ingest.coverage import OWED_GAME_TYPES, SHORTENED
from sabermart.ingest.service import BadReply, Service

Record = dict[str, Any]

FIRST_CHALLENGE_SEASON = 2026
# A postponed or cancelled game is "Final" too, in every status field but this code.
PLAYED = ("F", "O")
DOMES = ("Dome", "Roof Closed")
BALL_STRIKE_REVIEW = "MJ"


def finished_games(api: Service, first: date, last: date) -> list[Record]:
    """Games of the kinds Savant has."""
    hydrate = "weather,officials,venue(fieldInfo),linescore"
    return _ask(api, f"/api/v1/schedule?sportId=1&startDate={first}&endDate={last}&hydrate={hydrate}", _games)


def players(api: Service, player_ids: Iterable[int]) -> list[Record]:
    path = f"/api/v1/people?personIds={','.join(map(str, player_ids))}"
    return _ask(api, path, lambda reply: map(_player, reply["people"]))


def challenges(api: Service, game_pk: int) -> list[Record]:
    return _ask(api, f"/api/v1.1/game/{game_pk}/feed/live", lambda feed: _challenges(game_pk, feed))


def _ask(api: Service, path: str, read: Callable[[Record], Iterable[Record]]) -> list[Record]:
    def attempt() -> list[Record]:
        body = api.get(path)
        try:
            return list(read(json.loads(body)))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise BadReply(f"{api.name} sent a reply that cannot be read ({error!r:.80})") from error

    return api.retrying(attempt)


def _games(schedule: Record) -> Iterator[Record]:
    for game in (game for day in schedule["dates"] for game in day["games"]):
        if game["status"]["codedGameState"] not in PLAYED or game["gameType"] not in (*OWED_GAME_TYPES, "S"):
            continue
        day = date.fromisoformat(game.get("resumedFromDate") or game["officialDate"])
        home, away = game["teams"]["home"], game["teams"]["away"]
        venue, weather = game.get("venue", {}), game.get("weather", {})
        umpires = {entry["officialType"]: entry["official"] for entry in game.get("officials", [])}
        is_shortened = game.get("linescore", {}).get("currentInning", 99) < game.get("scheduledInnings", 9)
        yield {
            "game_pk": int(game["gamePk"]),
            "season": day.year,
            "game_date": day,
            "game_type": game["gameType"],
            "status": SHORTENED if is_shortened else game["status"].get("detailedState"),
            "home_team_id": home["team"]["id"],
            "away_team_id": away["team"]["id"],
            "venue_id": venue.get("id"),
            "venue_name": venue.get("name"),
            "roof_type": venue.get("fieldInfo", {}).get("roofType"),
            "day_night": game.get("dayNight"),
            # An unrecorded temperature is absent, blank or "0".
            "temp_f": int(weather["temp"]) or None if str(weather.get("temp")).isdigit() else None,
            "is_dome": weather["condition"] in DOMES if "condition" in weather else None,
            "umpire_id": umpires.get("Home Plate", {}).get("id"),
            "umpire_name": umpires.get("Home Plate", {}).get("fullName"),
            "home_score": home.get("score"),
            "away_score": away.get("score"),
            "scheduled_innings": game.get("scheduledInnings"),
        }


def _player(person: Record) -> Record:
    height = re.match(r"(\d)' ?(\d+)", person.get("height", ""))
    return {
        "player_id": person["id"],
        "name": person.get("fullName"),
        "birth_date": person.get("birthDate"),
        "height_in": 12 * int(height[1]) + int(height[2]) if height else None,
        "bats": person.get("batSide", {}).get("code"),
        "throws": person.get("pitchHand", {}).get("code"),
        "primary_position": person.get("primaryPosition", {}).get("abbreviation"),
    }


def _challenges(game_pk: int, feed: Record) -> Iterator[Record]:
    plays = feed["liveData"]["plays"]["allPlays"]
    if not plays:
        raise ValueError("no plays")
    for play in plays:
        # Savant numbers automatic balls and strikes as pitches. The feed's own pitchNumber skips them.
        slots = [event for event in play["playEvents"] if event.get("isPitch") or _is_automatic_call(event)]
        reviews = {number: _review(event) for number, event in enumerate(slots, start=1) if event.get("isPitch")}
        if reviews:
            # The challenge of a last pitch can sit on the play.
            reviews[max(reviews)] = reviews[max(reviews)] or _review(play)
        for number, review in reviews.items():
            if review:
                yield {
                    "game_pk": game_pk,
                    "at_bat_number": play["about"]["atBatIndex"] + 1,
                    "pitch_number": number,
                    "is_overturned": bool(review.get("isOverturned")),
                    "challenge_team_id": review.get("challengeTeamId"),
                    "challenger_id": review.get("player", {}).get("id"),
                    "challenger_name": review.get("player", {}).get("fullName"),
                }


def _is_automatic_call(event: Record) -> bool:
    return event.get("type") == "no_pitch" and any(
        event["details"].get(call) for call in ("call", "isBall", "isStrike")
    )


def _review(holder: Record) -> Record | None:
    first = holder.get("reviewDetails", {})
    reviews = [first, *first.get("additionalReviews", [])]
    return next((review for review in reviews if review.get("reviewType") == BALL_STRIKE_REVIEW), None)
