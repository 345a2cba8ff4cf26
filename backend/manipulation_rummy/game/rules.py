"""The fixed numbers of the game, and the house rules that a host may change."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

FEWEST_PLAYERS = 3
MOST_PLAYERS = 5
HAND_SIZE = 7

BotLevel: TypeAlias = Literal["easy", "normal", "hard"]


class Rules(BaseModel):
    """House rules. The defaults are the published game."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    target: Annotated[int, Field(ge=50, le=1000, multiple_of=5)] = 200
    rounds: Annotated[int, Field(ge=1, le=50)] | None = None
    strict: bool = False
    hints: bool = True
    turn_seconds: Annotated[int, Field(ge=30, le=600)] | None = None


RULE_LIMITS = {
    "target": "a multiple of 5 from 50 to 1000",
    "rounds": "null, or a whole number from 1 to 50",
    "strict": "true or false",
    "hints": "true or false",
    "turn_seconds": "null, or a whole number from 30 to 600",
}
