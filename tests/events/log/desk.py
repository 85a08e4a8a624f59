"""A match on the engine alone, with no database, and with a clock that the test moves."""

import json
from hashlib import sha256

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from events.log import archive, referee
from events.log.canonical import canonical, digest
from events.log.commands import DeclineTakeback, OfferTakeback, Start
from events.log.fold import advance
from events.log.format import LogHeader, Person
from events.log.table import Terms
from events.log.times import ms_of, stamp
from games.core.chance import FastChance

KEY = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))
NOON = "2026-01-01T12:00:00.000Z"


class Desk:
    def __init__(self, game, seats=2, options=None, seed="desk", start=True, **header_fields):
        server_seed, pack = sha256(seed.encode()).digest(), game.default_pack()
        fields = {
            "format": 1,
            "match": "desk",
            "game": game.id,
            "rules_version": game.rules_version,
            "pack": digest(pack),
            "options": msgspec.to_builtins(options or game.options_type()),
            "seats": seats,
            "commitment": sha256(server_seed).hexdigest(),
            "created_at": NOON,
            "creator": "p0",
            "seating": tuple(Person(f"p{seat}") for seat in range(seats)),
            "clock": None,
            "visibility": "unlisted",
            "rated": False,
            "seeded": False,
        }
        self.game, self.now, self.entries = game, ms_of(NOON), []
        self.terms = Terms(LogHeader(**fields | header_fields), game, pack, server_seed)
        self.tables = [self.terms.opening()]
        if start:
            self.send(None, Start())

    @property
    def table(self):
        return self.tables[-1]

    def table_at(self, seq):
        return self.tables[seq]

    def entries_after(self, seq, most=None):
        return self.entries[seq : None if most is None else seq + most]

    def send(self, seat, command, after_seconds=0, **options):
        self.now += int(after_seconds * 1000)
        entry = referee.decide(
            self.terms, self.table, self, seat=seat, command=command, at=stamp(self.now), **options
        )
        self.tables.append(advance(self.terms, self.table, entry, self.table_at))
        self.entries.append(entry)
        return entry

    def move(self, seat=None, index=0, **options):
        seat = self.table.to_act[0] if seat is None else seat
        return self.send(seat, self.game.legal(self.table.state, seat)[index], **options)

    def pad_to(self, entries):
        """Makes one move in a match of two seats, and then declines to take it back until the log is that long."""
        seat = self.move().seat
        while self.table.seq < entries:
            self.send(seat, OfferTakeback())
            self.send(1 - seat, DeclineTakeback())
        return self

    def play_out(self, seed=0):
        chance = FastChance(seed)
        while not self.table.over:
            if self.table.to_act:
                seat = chance.pick(self.table.to_act)
                self.send(seat, chance.pick(self.game.legal(self.table.state, seat)), after_seconds=1)
            else:
                self.send(None, self.game.server_command(self.table.state))
        return self

    def archive(self):
        """Signed, as parsed JSON."""
        texts = [canonical(part).decode() for part in (self.terms.header, self.terms.pack, *self.entries)]
        signature = archive.sign(KEY, self.table.hash)
        return json.loads(archive.assemble(texts[0], texts[1], self.terms.seed.hex(), texts[2:], signature))
