"""Pre-endgames: every move with every draw from a bag of one or two tiles, solved for who wins."""

from collections.abc import Iterator
from functools import partial

from lexiconia.engine import moves
from lexiconia.engine.compiled_game import lead_of
from lexiconia.engine.kernels import layout
from lexiconia.engine.search.context import UNLIMITED, Search
from lexiconia.engine.search.exact_values import TO_THE_END, after, search_to
from lexiconia.engine.search.pre_endgame_draws import Draw, Ending, Tally
from lexiconia.engine.search.results import Findings

# Before anything is proved, this many times as many moves as will be shown get a quick estimate.
_SHORTLISTED = 4
_ALWAYS_JUDGED = 10  # So many moves get a first guess, however short the time.
_DEEPEST_GUESS = 2
_SHARE_FOR_GUESSING = 0.25  # Of the time.
# In a round, the nth move that is still open may visit 1/n of the round's positions for each draw.
_FIRST_ROUND, _GROWTH, _FEWEST_NODES = 4000, 3, 400


def solve_pre_endgame(
    search: Search,
    state: layout.GameState,
    draws: list[Draw],
    *,
    count: int,
    own: list[layout.Move],
) -> Findings:
    """Judge all moves, and give the `count` best and the `own` ones."""
    others = moves.ranked_without(search.compiled, search.weights, state, own)
    contest = _Contest(
        search,
        own=[Tally(move, state, draws) for move in own],
        others=[Tally(move, state, draws) for move in others],
        draws=draws,
        count=count,
    )
    search_to(search, draws[0].state, depth=0)  # Loads the kernels.
    search.start_clock()
    return contest.run()


class _Contest:
    """The moves of a pre-endgame, as they are guessed at, proved and ruled out."""

    def __init__(
        self,
        search: Search,
        *,
        own: list[Tally],
        others: list[Tally],
        draws: list[Draw],
        count: int,
    ) -> None:
        self._search = search
        self._own = own
        self._tallies = own + others  # The most promising first, once they have been ranked.
        self._draws = draws
        self._count = count
        self._best_proved: list[float] = []  # The wins of the best `count` moves that are proved.
        self._wins_to_reach = 0.0
        self._left_open = 0  # In this round.

    def run(self) -> Findings:
        with self._search.first_part(_SHARE_FOR_GUESSING):
            self._guess_at_shortlist()
        self._prove_in_rounds()
        shown = self._shown()
        self._finish(shown)
        judged = [tally.judged() for tally in sorted(shown, key=Tally.rank)]
        return Findings(judged, unsettled=sum(map(self._contends, self._tallies)))

    def _guess_at_shortlist(self) -> None:
        """Look ever deeper at ever fewer of the moves with the highest equity, and at the pass."""
        live = self._tallies[: len(self._own) + _SHORTLISTED * self._count]
        if self._tallies[-1] not in live:
            live.append(self._tallies[-1])
        for number, tally in enumerate(live):
            if number < len(self._own) + _ALWAYS_JUDGED or not self._search.is_over:
                self._guess([tally], depth=0)
        for depth in range(1, _DEEPEST_GUESS + 1):
            if not self._guess(live, depth):
                break
            live = sorted(live, key=Tally.rank)[: max(self._count, len(live) // 2)]

    def _guess(self, tallies: list[Tally], depth: int) -> bool:
        """Take moves to one depth with all draws, and say whether there was time for that."""
        cases = [(tally, draw) for tally in tallies for draw in self._draws]
        work = partial(self._ending, depth=depth)
        endings = self._search.each(lambda case: work(*case), cases, shares_state=True)
        is_complete = None not in endings
        for (tally, draw), ending in zip(cases, endings, strict=True):
            if ending and (ending.proved or is_complete):  # Guesses are compared at one depth only.
                tally.note(draw, ending)
        return is_complete

    def _ending(self, tally: Tally, draw: Draw, *, depth: int) -> Ending | None:
        if depth and self._search.is_over:
            return None
        later = after(self._search, draw.state, tally.move)
        lead = lead_of(later, draw.state.turn)
        if later.over:
            return Ending(lead, proved=True)
        reply = search_to(self._search, later, depth=depth)
        return Ending(lead - reply.value, reply.exact) if reply else None

    def _prove_in_rounds(self) -> None:
        """Give the most promising moves the most effort, and all of them more in each round."""
        nodes = _FIRST_ROUND
        while not self._search.is_over:
            self._rank()
            contenders = [tally for tally in self._tallies if self._contends(tally)]
            if not contenders:
                return
            self._left_open = 0
            work = partial(self._prove_in_turn, iter(contenders), nodes)
            self._search.each(work, range(self._search.solving_threads), shares_state=True)
            nodes = min(nodes * _GROWTH, UNLIMITED)

    def _prove_in_turn(self, contenders: Iterator[Tally], nodes: int, _thread: int) -> None:
        """Prove moves from a list that the threads share, while enough positions are left."""
        for tally in contenders:
            part = nodes // (self._left_open + 1)
            if part < _FEWEST_NODES or self._search.is_over:
                return
            for draw in tally.open_draws():
                if self._contends(tally):
                    self._prove(tally, draw, part)
            self._take_as_leader(tally)
            self._left_open += self._contends(tally)

    def _prove(self, tally: Tally, draw: Draw, nodes: int = UNLIMITED) -> None:
        """Try to prove who wins. If that fails, the draw has at least a guess."""
        if self._search.is_over:
            return
        later = after(self._search, draw.state, tally.move)
        lead = lead_of(later, draw.state.turn)
        if later.over:
            tally.note(draw, Ending(lead, proved=True))
            return
        window = (lead - 1, lead + 1)
        if reply := search_to(self._search, later, depth=TO_THE_END, window=window, nodes=nodes):
            tally.note_proof(draw, lead - reply.value)
        elif draw not in tally.endings and (ending := self._ending(tally, draw, depth=0)):
            tally.note(draw, ending)

    def _contends(self, tally: Tally) -> bool:
        """Whether a move has open draws, with which it could reach the leader and be shown."""
        most = tally.most_wins
        if most == tally.least_wins or most < self._wins_to_reach:
            return False
        return len(self._best_proved) < self._count or most > self._best_proved[-1]

    def _take_as_leader(self, tally: Tally) -> None:
        """Let a move's proved wins rule out weaker moves, unless the proof knew the bag's order."""
        if tally.empties_the_bag:
            self._wins_to_reach = max(self._wins_to_reach, tally.least_wins)
            if not tally.open_draws():
                wins = [*self._best_proved, tally.least_wins]
                self._best_proved = sorted(wins, reverse=True)[: self._count]

    def _rank(self) -> None:
        """Sort the moves that have been looked at, and keep the rest behind them by equity."""
        seen = sorted((tally for tally in self._tallies if tally.endings), key=Tally.rank)
        self._tallies = seen + [tally for tally in self._tallies if not tally.endings]
        self._best_proved = []
        for tally in seen:
            self._take_as_leader(tally)

    def _shown(self) -> list[Tally]:
        self._rank()
        best = [tally for tally in self._tallies[: self._count] if tally.endings]
        return best + [tally for tally in self._own if tally not in best]

    def _finish(self, shown: list[Tally]) -> None:
        """With the time that is left, settle the draws of the moves that were ruled out early."""
        self._guess([tally for tally in shown if len(tally.endings) < len(self._draws)], depth=0)
        cases = [(tally, draw) for tally in shown for draw in tally.open_draws()]
        self._search.each(lambda case: self._prove(*case), cases, shares_state=True)
        self._guess(shown, _DEEPEST_GUESS)  # For their spreads.
