"""Puts the document together. `menagerie spectacular` and /api/schema both use this."""

from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.plumbing import ComponentRegistry

from api.http import problems
from api.openapi import errors, webhooks
from api.openapi.components import Components
from api.openapi.dialect import Schema
from api.views.server import VERSION
from games import registry

DESCRIPTION = """\
A referee for creature-themed tabletop games, on a log that anyone can verify.

To play: register with `POST /api/v1/players`, and give the token to **Authorize**. Create a match, then send \
one of its `legal` commands until it is over. Every game works this way.

- A schema that belongs to one game has the game's id in front of its name. Matches are told apart by `game`, \
and commands and events by `type`.
- Every error is a problem (RFC 9457) with a stable `code`. Each response lists its codes in `x-problem-codes`.
- An unknown field in a request is an error. A later release may add fields, events and games to its answers.
"""

_TOKEN = {"type": "http", "scheme": "bearer", "description": "`POST /api/v1/players` gives you a token."}
#: The order in which a newcomer needs them. Any other tag follows.
_FIRST_TAGS = ["players", "games", "matches", "streams", "webhooks", "replay", "audit", "packs"]


class Registry(ComponentRegistry):
    """drf-spectacular hands this to each operation. Our schemas come from structs, not serializers."""

    def __init__(self) -> None:
        super().__init__()
        self.components = Components(registry.all_games())

    def build(self, extra_components: Any) -> Schema:
        self.components.of_answer(problems.Problem)
        schemas = self.components.all()
        schemas["Problem"]["properties"]["code"]["enum"] = list(problems.STATUSES)
        return {
            "securitySchemes": {"token": _TOKEN},
            "responses": errors.shared_responses(),
            "schemas": schemas,
        }


class Generator(SchemaGenerator):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self.registry: Registry = Registry()

    def get_schema(self, request: Any = None, public: bool = True) -> Schema:
        hooks = webhooks.described(self.registry.components)
        document: Schema = super().get_schema(request, public)  # type: ignore[no-untyped-call]
        used = {tag for path in document["paths"].values() for one in path.values() for tag in one["tags"]}
        tags = [tag for tag in dict.fromkeys([*_FIRST_TAGS, *sorted(used)]) if tag in used]
        return {
            "openapi": "3.1.0",
            "info": {"title": "Menagerie", "version": VERSION, "description": DESCRIPTION},
            "tags": [{"name": tag} for tag in tags],
            "paths": document["paths"],
            "webhooks": hooks,
            "components": document["components"],
        }
