"""What the server says about itself."""

from importlib import metadata

from django.conf import settings

from api import names
from api.accounts import blocking, tokens
from api.http.endpoint import Endpoint, operation
from api.http.parsing import MAX_BODY_BYTES
from api.views.matches import MAX_WAIT_SECONDS
from api.webhooks.subscriptions import MAX_WEBHOOKS
from events.jobs import simulations
from events.jobs.tournaments import registration
from events.log.archive import MAX_ARCHIVE_BYTES
from events.log.format import FORMAT
from events.log.times import Stamp, stamp
from events.now import now_ms
from events.services import archives
from games.core.documents import MAX_DEPTH, MAX_PACK_BYTES
from games.core.records import Record

VERSION = metadata.version("menagerie")


class Limits(Record, frozen=True):
    """The server's limits. Counts are for each player, or each address without a token. 0 means no limit."""

    body_bytes: int
    pack_bytes: int
    archive_bytes: int
    nesting: int
    name_length: int
    wait_seconds: int
    requests_per_minute: int
    registrations_per_hour: int
    open_matches: int
    open_match_seconds: int
    invitations_per_pair: int
    seeks: int
    seek_seconds: int
    streams: int
    tokens: int
    seat_tokens: int
    blocks: int
    webhooks: int
    packs: int
    imports: int
    active_jobs: int
    simulation_matches: int
    tournament_entrants: int
    tournament_matches: int


class ServerInfo(Record, frozen=True):
    """What the server says about itself.

    `public_key` is the Ed25519 key that signs this server's archives, in hex.
    """

    version: str
    log_format: int
    time: Stamp
    public_key: str
    registration_open: bool
    limits: Limits


class Server(Endpoint):
    @operation("get_server", tag="server", answer=ServerInfo, scope="any", seat_bound=True)
    def get(self) -> ServerInfo:
        """Read the server's version, limits and public key"""
        limits = Limits(
            body_bytes=MAX_BODY_BYTES,
            pack_bytes=MAX_PACK_BYTES,
            archive_bytes=MAX_ARCHIVE_BYTES,
            nesting=MAX_DEPTH,
            name_length=names.MAX_NAME_LENGTH,
            wait_seconds=MAX_WAIT_SECONDS,
            requests_per_minute=settings.RATE_LIMIT,
            registrations_per_hour=settings.REGISTRATIONS_PER_HOUR,
            open_matches=settings.MAX_OPEN_MATCHES,
            open_match_seconds=settings.OPEN_MATCH_SECONDS,
            invitations_per_pair=settings.MAX_INVITATIONS,
            seeks=settings.MAX_SEEKS,
            seek_seconds=settings.SEEK_SECONDS,
            streams=settings.MAX_STREAMS,
            tokens=tokens.MAX_TOKENS,
            seat_tokens=tokens.MAX_SEAT_TOKENS,
            blocks=blocking.MAX_BLOCKS,
            webhooks=MAX_WEBHOOKS,
            packs=settings.MAX_PACKS,
            imports=settings.MAX_IMPORTS,
            active_jobs=settings.MAX_ACTIVE_JOBS,
            simulation_matches=simulations.MOST_MATCHES,
            tournament_entrants=registration.MOST_ENTRANTS,
            tournament_matches=registration.MOST_MATCHES,
        )
        return ServerInfo(
            VERSION, FORMAT, stamp(now_ms()), archives.public_key(), settings.REGISTRATION_OPEN, limits
        )
